package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.internal.Pool;
import dev.lucerna.scene.Geometry;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The calls that gathered instances are dealt to. An instance joins the last call if it can. Where that seldom works,
 * because the state or the program keeps changing, it joins the first one after all that it {@link Overlaps}.
 */
final class CallList {
    private static final int MOST_CALLS = 512;

    /** With fewer instances than this for each return, finding out where they lie costs less than the calls do. */
    private static final int INSTANCES_PER_RETURN = 8;

    /** The same for a return to a merged leaf, which has little left to gain. */
    private static final int INSTANCES_PER_MERGED_RETURN = 2;

    private static final int FEWEST_TO_JUDGE_BY = 32;
    private static final int FEW_CHAINS = 8;

    private final Pipeline pipeline;
    private final StageStates states;
    private final Skin skin;
    private final Pool<InstanceCall> pool = new Pool<>(InstanceCall::new, idle -> {});
    private final List<InstanceCall> calls = new ArrayList<>();
    private final Overlaps overlaps = new Overlaps();
    private final ScreenBox box = new ScreenBox();

    /** A <em>chain</em> is the calls of a family that have about one skin. These are the last calls, by its hash. */
    private final int[] lastNumbers = new int[8 * MOST_CALLS];

    /**
     * What the returns have cost, in instances. In one, an instance goes back to a chain, and could not have joined
     * the call of the one before it.
     */
    private int costOfReturns;

    private @Nullable InstanceCall lastJoined;
    private boolean regrouping;

    /** The leaf that is being added. */
    private @Nullable RenderLeaf leaf;

    private int family;

    CallList(Pipeline pipeline, StageStates states, Skin skin) {
        this.pipeline = pipeline;
        this.states = states;
        this.skin = skin;
    }

    int size() {
        return calls.size();
    }

    InstanceCall get(int number) {
        return calls.get(number);
    }

    boolean isFull() {
        return calls.size() == MOST_CALLS;
    }

    RenderLeaf leaf() {
        return requireNonNull(leaf);
    }

    /** Returns whether to ask for the {@link #earliest} call. */
    boolean isRegrouping() {
        return regrouping && !states.leavesBoxes(leaf());
    }

    /** Goes on to the instances of a leaf. They may share calls with any of their family under the same projection. */
    void begin(RenderLeaf next, int nextFamily) {
        if (leaf != null && !next.space().sharesProjectionWith(leaf.space())) {
            overlaps.raiseFloor(calls.size());
            box.forgetLens();
        }
        leaf = next;
        family = nextFamily;
    }

    /** Returns the last call, which is a new one if need be, for instances that may lie anywhere. */
    InstanceCall last(Arena.Kind kind) {
        int number = calls.size() - 1;
        InstanceCall call = number >= overlaps.floor() ? calls.get(number) : null;
        if (call == null || !suitsApartFromPrimitives(call, kind) || !tryToSwitch(call, kind)) {
            call = open(kind);
        }
        overlaps.raiseFloor(call.number);
        return join(call, kind);
    }

    /** Has the last call take the primitives of a kind, or returns false if that would take another program. */
    boolean tryToSwitch(InstanceCall call, Arena.Kind kind) {
        if (call.mode() != kind.mode() && !changesProgram(call, kind)) {
            call.changeTo(kind.mode());
        }
        return call.mode() == kind.mode();
    }

    /** Returns the earliest call that can draw an instance of the leaf without changing the picture. */
    InstanceCall earliest(Arena.Kind kind, Geometry geometry, Matrix4dc modelView) {
        if (!box.set(geometry, kind.mode().corners(), modelView, leaf(), states.isSolid(leaf()))
                || !Overlaps.isSmall(box)) {
            return last(kind);
        }
        int first = overlaps.lastCallMet(box);
        InstanceCall found = startOfSearch(first);
        while (found != null && (found.number < first || !suits(found, kind))) {
            found = found.laterOfChain;
        }
        found = found == null ? open(kind) : found;
        overlaps.add(box, found.number);
        return join(found, kind);
    }

    /** Drops the calls, and expects the next instances to be mixed about as these were. */
    void clear(int instances) {
        if (instances >= FEWEST_TO_JUDGE_BY) {
            regrouping = costOfReturns > instances;
        }
        costOfReturns = 0;
        lastJoined = null;
        calls.clear();
        pool.reset();
        overlaps.clear();
        box.forgetLens();
    }

    private boolean suits(InstanceCall call, Arena.Kind kind) {
        return call.mode() == kind.mode() && suitsApartFromPrimitives(call, kind);
    }

    private boolean suitsApartFromPrimitives(InstanceCall call, Arena.Kind kind) {
        return call.family == family
                && call.takesApartFromMode(kind, leaf(), states)
                && call.takes(skin)
                && call.allows(leaf(), states);
    }

    private InstanceCall join(InstanceCall call, Arena.Kind kind) {
        if (call != lastJoined) {
            InstanceCall first = requireNonNull(call.firstOfChain);
            boolean isNew = call.commands.size() == 0 && (first == call || !first.allows(leaf(), states));
            if (!isNew && lastJoined != null && isDearToLeave(lastJoined, kind)) {
                costOfReturns +=
                        leaf().isMerged() && !leaf().isSorted() ? INSTANCES_PER_MERGED_RETURN : INSTANCES_PER_RETURN;
            }
            lastJoined = call;
        }
        return call;
    }

    /** A call that changes only the kind of primitive costs less than finding out where an instance lies. */
    private boolean isDearToLeave(InstanceCall call, Arena.Kind kind) {
        return !suitsApartFromPrimitives(call, kind) || changesProgram(call, kind);
    }

    private boolean changesProgram(InstanceCall call, Arena.Kind kind) {
        boolean points = call.mode() == PrimitiveMode.POINTS || kind.mode() == PrimitiveMode.POINTS;
        return call.mode() != kind.mode() && pipeline.changesProgramWithPrimitives(leaf().state(), points);
    }

    /** Returns where to look for the chain's calls from a number on, or null if it has none there. */
    private @Nullable InstanceCall startOfSearch(int first) {
        InstanceCall last = lastOfChain();
        if (last == null || last.number < first) {
            return null;
        }
        // A chain can be long only where there are few, and then one of the next calls is of it.
        for (int number = first; number < first + FEW_CHAINS && number <= last.number; number++) {
            if (calls.get(number).chain == last.chain) {
                return calls.get(number);
            }
        }
        return last.firstOfChain;
    }

    /** Where two chains have one place in the table, the older is forgotten. That may cost calls. */
    private @Nullable InstanceCall lastOfChain() {
        int chain = chain();
        int number = lastNumbers[chain & (lastNumbers.length - 1)];
        return number < calls.size() && calls.get(number).chain == chain ? calls.get(number) : null;
    }

    private int chain() {
        return family + skin.hash();
    }

    private InstanceCall open(Arena.Kind kind) {
        InstanceCall call = pool.take();
        call.begin(leaf(), kind, skin, states);
        call.number = calls.size();
        call.family = family;
        call.chain = chain();
        InstanceCall last = lastOfChain();
        call.firstOfChain = last == null ? call : last.firstOfChain;
        call.laterOfChain = null;
        if (last != null) {
            last.laterOfChain = call;
        }
        lastNumbers[call.chain & (lastNumbers.length - 1)] = call.number;
        calls.add(call);
        return call;
    }
}
