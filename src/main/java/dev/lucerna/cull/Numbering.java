package dev.lucerna.cull;

import java.util.BitSet;

/** Hands out places in a table that its users keep. The lowest free one goes first, so the table stays dense. */
final class Numbering {
    private final BitSet taken = new BitSet();
    private int lowestFree;

    int take() {
        int number = taken.nextClearBit(lowestFree);
        taken.set(number);
        lowestFree = number + 1;
        return number;
    }

    void giveBack(int number) {
        taken.clear(number);
        lowestFree = Math.min(lowestFree, number);
    }

    /** Returns the length for a table that has some now: longer if it must be, and shorter if most of it is idle. */
    int fit(int length) {
        int needed = taken.length();
        return needed > length || needed < length / 4 ? needed + needed / 2 : length;
    }
}
