package dev.lucerna.gl;

import dev.lucerna.internal.Resources;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.state.Program;
import dev.lucerna.state.ProgramText;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects for each {@link Program} of a context. Those with the same text share them, since a model that
 * is loaded many times brings as many copies of its program, and linking one takes milliseconds.
 */
final class UsersPrograms {
    /** About what Mesa takes for a small one. */
    private static final int BYTES_PER_PROGRAM = 384 << 10;

    private final BuiltInUniforms builtIns;
    private final boolean core;
    private final Map<ProgramText, Shared> byText = new HashMap<>();
    private final Resources<Program, Share> shares = new Resources<>(program -> new Share(), this::end, program -> 1);
    private int count;
    private long frame;

    private static final class Shared {
        final ProgramText text;
        final GlProgram objects;
        int shares;

        Shared(ProgramText text, GlProgram objects) {
            this.text = text;
            this.objects = objects;
        }
    }

    /** What one program uses, which is null until it has been linked. */
    private static final class Share {
        @Nullable
        Shared shared;

        long followedIn = -1;
    }

    UsersPrograms(BuiltInUniforms builtIns, boolean core) {
        this.builtIns = builtIns;
        this.core = core;
    }

    void beginFrame(FrameStamp stamp) {
        frame++;
        shares.beginFrame(stamp.getFrameNumber());
    }

    /** Returns a program's objects, linking it if need be. An edit after its first use in a frame has to wait. */
    GlProgram of(Program program) {
        return follow(program).objects;
    }

    /** Returns objects that a program has to itself from now on, since the user's own calls may set them up. */
    GlProgram takeAside(Program program) {
        Shared shared = follow(program);
        if (shared.shares > 1) {
            shared = change(shares.of(program), link(program));
        }
        byText.remove(shared.text, shared);
        return shared.objects;
    }

    /** Returns how many have been linked and are still open. */
    int count() {
        return count;
    }

    void release(Program program) {
        shares.release(program);
    }

    void close() {
        shares.closeAll();
    }

    private Shared follow(Program program) {
        Share share = shares.of(program);
        Shared shared = share.shared;
        if (shared == null || (share.followedIn != frame && !shared.text.equals(program.text()))) {
            shared = change(share, findOrLink(program));
        }
        share.followedIn = frame;
        return shared;
    }

    private Shared findOrLink(Program program) {
        return byText.computeIfAbsent(program.text(), text -> link(program));
    }

    private Shared link(Program program) {
        var shared = new Shared(program.text(), new GlProgram(program, builtIns, core));
        shares.charge(BYTES_PER_PROGRAM);
        count++;
        return shared;
    }

    private Shared change(Share share, Shared next) {
        next.shares++;
        end(share);
        share.shared = next;
        return next;
    }

    private void end(Share share) {
        Shared shared = share.shared;
        if (shared != null && --shared.shares == 0) {
            byText.remove(shared.text, shared);
            shared.objects.close();
            count--;
        }
    }
}
