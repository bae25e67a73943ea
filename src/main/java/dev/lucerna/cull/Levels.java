package dev.lucerna.cull;

import java.util.Arrays;

/** The level of detail that each of a chunk's entries lies in, and so which of them a space shows. */
final class Levels {
    private final Gates gates;

    /** Empty until an entry lies in a level. */
    private int[] gateOfEntry = {};

    private int capacity;

    Levels(Gates gates) {
        this.gates = gates;
    }

    /** Returns whether any entry may lie in one. */
    boolean any() {
        return gateOfEntry.length > 0;
    }

    void resize(int newCapacity) {
        capacity = newCapacity;
        gateOfEntry = any() ? Arrays.copyOf(gateOfEntry, capacity) : gateOfEntry;
    }

    void set(int entry, int gate) {
        if (any() || gate != Gates.NONE) {
            column()[entry] = gate;
        }
    }

    void copy(int from, Levels dest, int to, int count) {
        if (any() || dest.any()) {
            System.arraycopy(column(), from, dest.column(), to, count);
        }
    }

    boolean isShown(int entry, Space space) {
        return closedBy(entry, space) == Gates.NONE;
    }

    /** Returns whether one hidden level holds both the first and the last of some entries, and so all of them. */
    boolean areHidden(int from, int to, Space space) {
        int gate = closedBy(from, space);
        return gate != Gates.NONE && gate == closedBy(to - 1, space);
    }

    /** Returns a bit for each of a few entries that is shown. */
    int shownAmong(int from, int to, Space space) {
        if (!any()) {
            return (1 << (to - from)) - 1;
        }
        if (areHidden(from, to, space)) {
            return 0;
        }
        int shown = 0;
        for (int entry = from; entry < to; entry++) {
            shown |= isShown(entry, space) ? 1 << (entry - from) : 0;
        }
        return shown;
    }

    private int closedBy(int entry, Space space) {
        return any() ? gates.closedBy(gateOfEntry[entry], space) : Gates.NONE;
    }

    private int[] column() {
        if (!any()) {
            gateOfEntry = new int[capacity];
        }
        return gateOfEntry;
    }
}
