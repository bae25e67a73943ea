package dev.lucerna.cull;

import dev.lucerna.state.Likenesses;
import dev.lucerna.state.Material;
import dev.lucerna.state.State;

/** An entry that a {@link Merge} draws under a stand-in, with its state as that was found to be of a family. */
final class Member {
    final Family family;
    final Freedom freedom;
    final State state;
    final Material material;

    /** As the last plan left it. */
    Neighbours.Company company = Neighbours.Company.UNKNOWN;

    private final int familyRevision;
    private boolean mayDifferBeyondMaterial = true;

    Member(State state, Family family, Freedom freedom) {
        this.family = family;
        this.freedom = freedom;
        this.state = state;
        material = StateNeeds.material(state);
        familyRevision = family.revision;
    }

    /** Adds what it does not share with the model. Once that is just the material, its state is not read again. */
    void addDifferencesTo(Likenesses likenesses) {
        if (mayDifferBeyondMaterial) {
            mayDifferBeyondMaterial = likenesses.add(state, family.state, family.skinned);
        } else {
            likenesses.add(material, family.material);
        }
    }

    /** Returns whether its family's state is as it was. */
    boolean isOfPresentFamily() {
        return family.revision == familyRevision;
    }

    /** Returns whether edits of state sets have left it as it was. Its family has just been refreshed. */
    boolean isCurrent(StatePath own) {
        return own.resolveForNow() == state && isOfPresentFamily() && own.sharesBinsWith(family.model);
    }
}
