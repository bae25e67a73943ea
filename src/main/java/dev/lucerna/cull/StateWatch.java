package dev.lucerna.cull;

import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state sets on some paths as they were when noted. Sets tell nobody of their edits, so it has to ask each. */
final class StateWatch {
    private final StateSet[] sets;
    private final State[] states;
    private final @Nullable RenderBinDetails[] bins;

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
    }

    void note() {
        for (int i = 0; i < sets.length; i++) {
            states[i] = sets[i].getState();
            bins[i] = sets[i].getRenderBin();
        }
    }

    boolean seesEdit() {
        for (int i = 0; i < sets.length; i++) {
            if (sets[i].getState() != states[i] || !Objects.equals(sets[i].getRenderBin(), bins[i])) {
                return true;
            }
        }
        return false;
    }
}
