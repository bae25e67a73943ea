package dev.lucerna.cull;

import dev.lucerna.state.State;
import org.jspecify.annotations.Nullable;

/** The leaves of one stage that share a state path. */
final class LeafGroup {
    @Nullable
    StatePath path;

    /** Resolved when the stage is finished. */
    State state = State.EMPTY;

    boolean sorted;
    boolean withinDepthSorted;

    /** Whether its path is a stand-in. */
    boolean merged;

    /** Whether its path is a stand-in for several looks. */
    boolean varied;

    boolean skinned;

    /** Where in traversal order it first appears. */
    int order;

    /** Its place among the stage's groups, and the numbers of its first and last leaves. */
    int index;

    int first;
    int last;

    /** Returns the state to draw with, given what its own path or that of a member has resolved to. */
    State stateFor(StatePath own, State resolved) {
        return withinDepthSorted ? own.inSortedBin(resolved) : resolved;
    }

    void clear() {
        path = null;
        state = State.EMPTY;
    }
}
