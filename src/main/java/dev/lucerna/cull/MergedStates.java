package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Likenesses;
import dev.lucerna.state.Material;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states of a {@link Merge}'s members, in flat arrays, and what tells whether each is still of its family. */
final class MergedStates {
    private final Entries entries;
    private final @Nullable Member[] members;
    private final List<Family> families;
    private final List<Runs.Run> runs;
    private final boolean skins;
    private final State[] states;
    private final Material[] materials;
    private final StateWatch watch;
    private final Likenesses likenesses = new Likenesses();

    MergedStates(Entries entries, MergePlan plan) {
        this.entries = entries;
        members = plan.runs.members;
        families = plan.runs.families();
        runs = plan.runs.all();
        skins = plan.terms.skins();
        states = new State[entries.size];
        materials = new Material[entries.size];
        var watched = new ArrayList<>(plan.paths);
        families.forEach(family -> watched.add(family.model));
        watch = new StateWatch(watched);
        takeStock();
    }

    State state(int entry) {
        return states[entry];
    }

    Material material(int entry) {
        return materials[entry];
    }

    /** Returns whether a state set has been edited since they were read. */
    boolean seeEdit() {
        return watch.seesEdit();
    }

    /** Returns whether each is still of its family, given whether they may be read afresh to find out. */
    boolean hold(boolean mayRead) {
        return setsHold(mayRead) && likenesses.hold();
    }

    /** Does the same for edits of the state sets alone, which costs little while there are none. */
    boolean setsHold(boolean mayRead) {
        return !seeEdit() || (mayRead && readAll());
    }

    private boolean readAll() {
        families.forEach(Family::refresh);
        for (int entry = 0; entry < states.length; entry++) {
            Member former = members[entry];
            StatePath own = entries.paths[entry];
            if (former != null && !former.isCurrent(requireNonNull(own))) {
                State state = own.resolveForNow();
                if (!former.family.admits(own)) {
                    return false;
                }
                members[entry] = new Member(state, former.family, former.freedom);
            }
        }
        takeStock();
        return true;
    }

    /** Takes the states as the members have them. */
    private void takeStock() {
        boolean varied = skins;
        likenesses.clear();
        for (int entry = 0; entry < states.length; entry++) {
            Member member = members[entry];
            if (member != null) {
                states[entry] = member.state;
                materials[entry] = member.material;
                member.addDifferencesTo(likenesses);
                varied |= member.material != member.family.material;
            }
        }
        varied |= likenesses.differInCarried();
        for (int i = 0; i < runs.size(); i++) {
            runs.get(i).standIn.varied = varied;
            runs.get(i).standIn.skinned = runs.get(i).family.skinned;
        }
        watch.note();
    }
}
