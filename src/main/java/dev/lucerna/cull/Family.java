package dev.lucerna.cull;

import dev.lucerna.state.Material;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;

/** The states of a chunk that differ from one part's at most in their looks, and so can share stand-ins. */
final class Family {
    /** The path of that part. */
    final StatePath model;

    State state = State.EMPTY;
    Material material;

    /** Whether its members may differ in their {@link Skins} too. */
    boolean skinned;

    /** Whether they ask for a bin that sorts them. */
    boolean sorted;

    /** Changes with any of those. */
    int revision;

    private final boolean skins;
    private int hash;

    /** Founds one, given whether skins count as part of a look. */
    Family(StatePath model, boolean skins) {
        this.model = model;
        this.skins = skins;
        refresh();
    }

    /** Resolves the model's state afresh. */
    void refresh() {
        State now = model.resolveForNow();
        boolean skinnedNow = skins && Skins.has(now);
        boolean sortedNow = model.asksForSorting();
        revision += now == state && skinnedNow == skinned && sortedNow == sorted ? 0 : 1;
        state = now;
        material = StateNeeds.material(now);
        skinned = skinnedNow;
        sorted = sortedNow;
        hash = now.hashApartFromLook(skins);
    }

    /** Returns whether a path that has just been resolved belongs to it. */
    boolean admits(StatePath path) {
        return path.isLike(model, skins);
    }

    /** Returns false if no state with some {@link State#hashApartFromLook hash} does. */
    boolean mayAdmit(int otherHash) {
        return hash == otherHash;
    }
}
