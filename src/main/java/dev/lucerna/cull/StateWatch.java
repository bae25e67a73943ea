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

    /** Watches some paths, and the models of their families. */
    StateWatch(List<StatePath> paths, List<Family> families) {
        var found = new ArrayList<StateSet>(paths.size() + families.size());
        var ancestors = new HashSet<StatePath>();
        StatePath lastParent = null;
        for (int i = 0; i < paths.size() + families.size(); i++) {
            StatePath path = i < paths.size() ? paths.get(i) : families.get(i - paths.size()).model;
            for (StatePath step = path;
                    step != null && (step == path || (step != lastParent && ancestors.add(step)));
                    step = step.parent) {
                if (step.stateSet != null) {
                    found.add(step.stateSet);
                }
            }
            lastParent = path.parent;
        }
        sets = found.toArray(new StateSet[0]);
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
