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
    private final Resources<Program, Share> shares = new Resources<>(program -> new Share(), this::end, this::bytesOf);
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
        Share share = shares.of(program);
        if (share.shared == null || (share.followedIn != frame && !share.shared.text.equals(program.text()))) {
            Shared next = findOrLink(program);
            next.shares++;
            end(share);
            share.shared = next;
        }
        share.followedIn = frame;
        return share.shared.objects;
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

    private Shared findOrLink(Program program) {
        Shared shared = byText.get(program.text());
        if (shared == null) {
            shared = new Shared(program.text(), new GlProgram(program, builtIns, core));
            count++;
            if (shared.objects.mayBeShared()) {
                byText.put(shared.text, shared);
            }
        }
        return shared;
    }

    private void end(Share share) {
        Shared shared = share.shared;
        if (shared != null && --shared.shares == 0) {
            byText.remove(shared.text, shared);
            shared.objects.close();
            count--;
        }
    }

    private long bytesOf(Program program) {
        return byText.containsKey(program.text()) ? 1 : BYTES_PER_PROGRAM;
    }
}
