package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.internal.Pool;
import dev.lucerna.math.BoxView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The calls that gathered instances are dealt to. An instance joins the last call if it can. Where that seldom works,
 * because the state or the kind of primitive keeps changing, it joins the first one after all that it {@link Overlaps}.
 */
final class CallList {
    private static final int MOST_CALLS = 512;

    /** With fewer instances than this between changes, finding out where they lie costs less than the calls do. */
    private static final int INSTANCES_PER_CHANGE = 8;

    private static final int FEWEST_TO_JUDGE_BY = 32;

    private final StageStates states;
    private final Pool<Call> pool = new Pool<>(Call::new, idle -> {});
    private final List<Call> calls = new ArrayList<>();
    private final Overlaps overlaps = new Overlaps();
    private final ScreenBox box = new ScreenBox();

    /** For each family, the number of its last call, if that call is still the family's. */
    private int[] lastOfFamily = {};

    /** Whether the box has the projection of the leaf. */
    private boolean looking;

    private boolean regrouping;
    private int changes;

    /** What the leaf that is being added asks for, and the call that its last instance has joined. */
    private @Nullable RenderLeaf leaf;

    private int family;
    private @Nullable Call joined;

    /** Instances with the state of a leaf, from one arena. */
    static final class Call {
        final Commands commands = new Commands();

        @Nullable
        RenderLeaf leaf;

        @Nullable
        Arena arena;

        int corners;
        boolean colored;
        private boolean ignoresColor;
        private int number;
        private int family;
        private @Nullable Call earlierOfFamily;

        /** Returns whether it can draw a kind of mesh under its own state. */
        boolean takes(Arena.Kind kind) {
            return arena == kind.arena() && corners == kind.corners() && (colored == kind.colored() || ignoresColor);
        }
    }

    CallList(StageStates states) {
        this.states = states;
    }

    int size() {
        return calls.size();
    }

    Call get(int number) {
        return calls.get(number);
    }

    boolean isFull() {
        return calls.size() == MOST_CALLS;
    }

    /** Returns whether to ask for the {@link #earliest} call. A user's program may put vertices anywhere. */
    boolean isRegrouping() {
        return regrouping && !states.hasUsersProgram(requireNonNull(leaf));
    }

    /** Goes on to the instances of a leaf. They may share calls with any of their family under the same projection. */
    void begin(RenderLeaf next, int nextFamily) {
        if (leaf != null && !next.space().sharesProjectionWith(leaf.space())) {
            overlaps.addEverywhere(calls.size());
            joined = null;
            looking = false;
        }
        leaf = next;
        family = nextFamily;
    }

    /** Returns the last call, which is a new one if need be, for instances that may lie anywhere. */
    Call last(Arena.Kind kind) {
        Call call = calls.isEmpty() ? null : calls.get(calls.size() - 1);
        if (call == null || joined == null || !takes(call, kind)) {
            call = open(kind);
        }
        overlaps.addEverywhere(call.number);
        return join(call, kind);
    }

    /** Returns the earliest call that can draw an instance of the leaf without changing the picture. */
    Call earliest(Arena.Kind kind, BoxView local, Matrix4dc modelView) {
        RenderLeaf current = requireNonNull(leaf);
        if (!looking) {
            box.lookThrough(current.space());
            looking = true;
        }
        double margin = states.margin(current, kind.corners());
        if (!box.set(local, modelView, margin, states.isSolid(current)) || !Overlaps.isSmall(box)) {
            return last(kind);
        }
        int first = overlaps.lastCallMet(box);
        Call found = null;
        for (Call call = lastOfFamily(); call != null && call.number >= first; call = call.earlierOfFamily) {
            found = takes(call, kind) ? call : found;
        }
        found = found == null ? open(kind) : found;
        overlaps.add(box, found.number);
        return join(found, kind);
    }

    /** Drops the calls, and expects the next instances to change about as often as these have. */
    void clear(int instances) {
        if (instances >= FEWEST_TO_JUDGE_BY) {
            regrouping = changes * INSTANCES_PER_CHANGE > instances;
        }
        changes = 0;
        calls.clear();
        pool.reset();
        overlaps.clear();
        looking = false;
        joined = null;
    }

    /** A mesh with no colours takes one from the state's material, not from the instance's. */
    private boolean takes(Call call, Arena.Kind kind) {
        return call.family == family
                && call.takes(kind)
                && (call.colored
                        || call.ignoresColor
                        || states.material(requireNonNull(leaf)) == states.material(requireNonNull(call.leaf)));
    }

    private Call join(Call call, Arena.Kind kind) {
        if (call != joined) {
            // Coming to a family for the first time takes a call in any order.
            boolean returning = call.commands.size() > 0 || call.earlierOfFamily != null;
            changes += returning && joined != null && !takes(joined, kind) ? 1 : 0;
            joined = call;
        }
        return call;
    }

    private @Nullable Call lastOfFamily() {
        int number = family < lastOfFamily.length ? lastOfFamily[family] : calls.size();
        return number < calls.size() && calls.get(number).family == family ? calls.get(number) : null;
    }

    private Call open(Arena.Kind kind) {
        Call call = pool.take();
        call.commands.clear();
        call.leaf = leaf;
        call.arena = kind.arena();
        call.corners = kind.corners();
        call.ignoresColor = states.ignoresVertexColor(requireNonNull(leaf));
        call.colored = kind.colored() && !call.ignoresColor;
        call.number = calls.size();
        call.family = family;
        call.earlierOfFamily = lastOfFamily();
        if (family >= lastOfFamily.length) {
            lastOfFamily = Arrays.copyOf(lastOfFamily, 2 * family + 1);
        }
        lastOfFamily[family] = call.number;
        calls.add(call);
        return call;
    }
}
