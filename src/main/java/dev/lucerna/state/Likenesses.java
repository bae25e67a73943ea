package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * Pairs of attributes that have been found to draw alike, which a setter may end at any time. Two materials count as
 * alike if they have the same colour mode.
 */
@Internal
public final class Likenesses {
    private final List<StateAttribute> pairs = new ArrayList<>();

    /** Adds what differs between two states that are {@link State#equalsApartFromMaterial equal in that way}. */
    public void add(State first, State second) {
        first.listDifferences(second, pairs);
    }

    public boolean hold() {
        for (int i = 0; i < pairs.size(); i += 2) {
            if (!areAlike(pairs.get(i), pairs.get(i + 1))) {
                return false;
            }
        }
        return true;
    }

    private static boolean areAlike(StateAttribute first, StateAttribute second) {
        if (first instanceof Material a && second instanceof Material b) {
            return a.getColorMode() == b.getColorMode();
        }
        return Likeness.drawAlike(first, second);
    }
}
