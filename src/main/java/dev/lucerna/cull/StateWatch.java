package dev.lucerna.cull;

import dev.lucerna.internal.EditCount;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state sets on some paths as they were when noted. It asks each only after one of their counts has risen. */
final class StateWatch {
    private final StateSet[] sets;
    private final State[] states;
    private final @Nullable RenderBinDetails[] bins;
    private final EditCount[] counts;

    /** The sum of the counts when the sets were last known to be as noted. */
    private long editsWhenSame;

    StateWatch(List<StatePath> paths) {
        var steps = new ArrayList<>(paths);
        var ancestors = new HashSet<StatePath>();
        for (int i = 0; i < paths.size(); i++) {
            StatePath step = paths.get(i).parent;
            // Most have the parent of the one before, which is quicker to see than to look up.
            boolean sibling = i > 0 && step == paths.get(i - 1).parent;
            while (!sibling && step != null && ancestors.add(step)) {
                steps.add(step);
                step = step.parent;
            }
        }
        sets = steps.stream()
                .map(step -> step.stateSet)
                .filter(Objects::nonNull)
                .toArray(StateSet[]::new);
        states = new State[sets.length];
        bins = new RenderBinDetails[sets.length];
        counts = countsOf(sets);
    }

    void note() {
        for (int i = 0; i < sets.length; i++) {
            states[i] = sets[i].getState();
            bins[i] = sets[i].getRenderBin();
        }
        editsWhenSame = edits();
    }

    boolean seesEdit() {
        long edits = edits();
        for (int i = 0; edits != editsWhenSame && i < sets.length; i++) {
            if (sets[i].getState() != states[i] || !Objects.equals(sets[i].getRenderBin(), bins[i])) {
                return true;
            }
        }
        editsWhenSame = edits;
        return false;
    }

    private long edits() {
        long sum = 0;
        for (EditCount count : counts) {
            sum += count.value();
        }
        return sum;
    }

    /** A set that has no count yet joins that of the one before, which keeps them few. */
    private static EditCount[] countsOf(StateSet[] sets) {
        var found = new HashSet<EditCount>();
        var count = new EditCount();
        for (StateSet set : sets) {
            count = set.countEditsIn(count);
            found.add(count);
        }
        return found.toArray(EditCount[]::new);
    }
}
