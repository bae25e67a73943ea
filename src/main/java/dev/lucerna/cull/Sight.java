package dev.lucerna.cull;

import java.util.Arrays;
import java.util.BitSet;

/** Which of a chunk's entries a cull takes: not those that a level, choice or mask hides, nor those set aside. */
final class Sight {
    /** Those whose rows are {@link Row#masked}. */
    final EntrySet masked = new EntrySet();

    /** Set aside for the pager: those of kind {@link RowKind#FILES}. */
    final EntrySet files = new EntrySet();

    /** Set aside for their {@link Guard}. */
    final EntrySet behindGuards = new EntrySet();

    private final Gates gates;

    /** Empty until an entry lies in a level. */
    private int[] gateOfEntry = {};

    private final BitSet gatedBlocks = new BitSet(0);
    private int capacity;
    private int gatedCount;

    Sight(Gates gates) {
        this.gates = gates;
    }

    /** Returns about how many entries of a settled chunk lie in a level or are masked. */
    int count() {
        return gatedCount + masked.count();
    }

    /** Takes stock, after entries have come or gone. */
    void settle(int size) {
        masked.settle(size);
        files.settle(size);
        behindGuards.settle(size);
        gatedCount = 0;
        gatedBlocks.clear();
        for (int entry = 0; any() && entry < size; entry++) {
            if (gateOfEntry[entry] != Gates.NONE) {
                gatedCount++;
                gatedBlocks.set(entry / Chunk.BLOCK);
            }
        }
    }

    void resize(int newCapacity) {
        capacity = newCapacity;
        masked.resize(capacity);
        files.resize(capacity);
        behindGuards.resize(capacity);
        gateOfEntry = any() ? Arrays.copyOf(gateOfEntry, capacity) : gateOfEntry;
    }

    void set(int entry, Row row) {
        masked.set(entry, row.masked);
        files.set(entry, row.kind == RowKind.FILES);
        behindGuards.set(entry, row.behindGuard);
        if (any() || row.gate != Gates.NONE) {
            column()[entry] = row.gate;
        }
    }

    void copy(int from, Sight dest, int to, int count) {
        masked.copy(from, dest.masked, to, count);
        files.copy(from, dest.files, to, count);
        behindGuards.copy(from, dest.behindGuards, to, count);
        if (any() || dest.any()) {
            System.arraycopy(column(), from, dest.column(), to, count);
        }
    }

    boolean isPaged(int entry) {
        return any() && gates.isPaged(gateOfEntry[entry]);
    }

    boolean isShown(int entry, Space space) {
        return !masked.contains(entry) && closedBy(entry, space) == Gates.NONE;
    }

    /** Returns whether masks, or one level, hide all the entries. */
    boolean hideAll(int size, Space space) {
        return masked.count() == size || lieInOneHiddenLevel(0, size - 1, space);
    }

    /** Returns which of some entries are shown. The words have a bit for each of the block from {@code first} on. */
    int shownAmong(int first, int candidates, Space space) {
        int unmasked = candidates & ~masked.inBlock(first);
        if (unmasked == 0 || !gatedBlocks.get(first / Chunk.BLOCK)) {
            return unmasked;
        }
        int last = first + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(unmasked);
        if (lieInOneHiddenLevel(first + Integer.numberOfTrailingZeros(unmasked), last, space)) {
            return 0;
        }
        int shown = 0;
        for (int rest = unmasked; rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            shown |= closedBy(entry, space) == Gates.NONE ? Integer.lowestOneBit(rest) : 0;
        }
        return shown;
    }

    /** If two entries do, so do all between them. */
    private boolean lieInOneHiddenLevel(int entry, int other, Space space) {
        int gate = closedBy(entry, space);
        return gate != Gates.NONE && gate == closedBy(other, space);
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
