package dev.lucerna.cull;

import java.util.Arrays;
import java.util.BitSet;

/** The level of detail or choice that each of a chunk's entries lies in, and so which of them a space shows. */
final class Levels {
    private static final int[] NO_FILES = {};

    private final Gates gates;

    /** Empty until an entry lies in a level. */
    private int[] gateOfEntry = {};

    private final BitSet gatedBlocks = new BitSet(0);

    /** For each block, a bit for each of its {@link RowKind#FILES} entries. Empty if there are none. */
    private int[] files = NO_FILES;

    private int capacity;
    private int count;

    Levels(Gates gates) {
        this.gates = gates;
    }

    /** Returns how many entries lay in one when it was last settled. */
    int count() {
        return count;
    }

    /** Takes stock, after entries have come or gone. */
    void settle(int size) {
        count = 0;
        files = NO_FILES;
        gatedBlocks.clear();
        for (int entry = 0; any() && entry < size; entry++) {
            if (gateOfEntry[entry] != Gates.NONE) {
                count++;
                gatedBlocks.set(entry / Chunk.BLOCK);
            }
        }
    }

    /** Takes note of a {@link RowKind#FILES} entry, which no block shows, until it is next settled. */
    void setAside(int entry) {
        files = hasFiles() ? files : new int[capacity / Chunk.BLOCK + 1];
        files[entry / Chunk.BLOCK] |= 1 << (entry % Chunk.BLOCK);
    }

    boolean hasFiles() {
        return files != NO_FILES;
    }

    /** Returns a bit for each such entry in the block that starts at {@code first}. */
    int filesInBlock(int first) {
        return hasFiles() ? files[first / Chunk.BLOCK] : 0;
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

    boolean isPaged(int entry) {
        return any() && gates.isPaged(gateOfEntry[entry]);
    }

    boolean isShown(int entry, Space space) {
        return closedBy(entry, space) == Gates.NONE;
    }

    /** Returns whether one hidden level holds both the first and the last of some entries, and so all of them. */
    boolean areHidden(int from, int to, Space space) {
        int gate = closedBy(from, space);
        return gate != Gates.NONE && gate == closedBy(to - 1, space);
    }

    /** Returns a bit for each entry of a block that is shown. */
    int shownAmong(int from, int to, Space space) {
        if (!gatedBlocks.get(from / Chunk.BLOCK)) {
            return (1 << (to - from)) - 1;
        }
        if (areHidden(from, to, space)) {
            return 0;
        }
        int shown = 0;
        for (int entry = from; entry < to; entry++) {
            shown |= isShown(entry, space) ? 1 << (entry - from) : 0;
        }
        return shown & ~filesInBlock(from);
    }

    private boolean any() {
        return gateOfEntry.length > 0;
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
