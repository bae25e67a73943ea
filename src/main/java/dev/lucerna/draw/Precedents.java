package dev.lucerna.draw;

import dev.lucerna.cull.RenderLeaf;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For each state of a sorted bin, its latest instance that has yet to be sent. Sorting makes a leaf of each drawable
 * and mixes their states, but a call that took one can take the next of that state, and the look is packed already.
 * That holds because a state's index implies its zone, and other lights, eye planes or ways of drawing send all calls.
 */
final class Precedents {
    static final int NONE = -1;

    private final List<Precedent> byState = new ArrayList<>();
    private long upload = 1;

    private static final class Precedent {
        long upload;
        int record;
        Arena.@Nullable Kind kind;

        @Nullable
        InstanceCall call;
    }

    /** Takes note that a call has a record for a kind of mesh of a leaf. */
    void add(RenderLeaf leaf, Arena.Kind kind, InstanceCall call, int record) {
        if (!leaf.isSorted() || leaf.isVaried() || leaf.isPart()) {
            return;
        }
        while (byState.size() <= leaf.stateIndex()) {
            byState.add(new Precedent());
        }
        Precedent precedent = byState.get(leaf.stateIndex());
        precedent.upload = upload;
        precedent.record = record;
        precedent.kind = kind;
        precedent.call = call;
    }

    boolean has(RenderLeaf leaf) {
        return leaf.stateIndex() < byState.size() && byState.get(leaf.stateIndex()).upload == upload;
    }

    /** Returns the record of the one that a leaf {@link #has}, or {@link #NONE} if its kind or call is another. */
    int recordFor(RenderLeaf leaf, Arena.Kind kind, InstanceCall call) {
        Precedent precedent = byState.get(leaf.stateIndex());
        return precedent.kind == kind && precedent.call == call ? precedent.record : NONE;
    }

    void clear() {
        upload++;
    }
}
