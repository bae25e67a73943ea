package dev.lucerna.cull;

import java.util.Arrays;

/** Some of a chunk's entries, as a column that shifts with them and as a word for each block. */
final class EntrySet {
    private static final boolean[] NO_COLUMN = {};
    private static final int[] NO_WORDS = {};

    /** Both are empty until the set has held an entry. */
    private boolean[] column = NO_COLUMN;

    private int[] words = NO_WORDS;
    private int capacity;
    private int count;

    /** Returns how many entries of a settled chunk it holds. */
    int count() {
        return count;
    }

    /** Returns a bit for each of them in the block that starts at {@code first}. */
    int inBlock(int first) {
        return count == 0 ? 0 : words[first / Chunk.BLOCK];
    }

    boolean contains(int entry) {
        return column != NO_COLUMN && column[entry];
    }

    void set(int entry, boolean contained) {
        if (contained != contains(entry)) {
            column()[entry] = contained;
            words[entry / Chunk.BLOCK] ^= 1 << (entry % Chunk.BLOCK);
            count += contained ? 1 : -1;
        }
    }

    void resize(int newCapacity) {
        capacity = newCapacity;
        if (column != NO_COLUMN) {
            allocate();
        }
    }

    void copy(int from, EntrySet dest, int to, int length) {
        if (column != NO_COLUMN || dest.column != NO_COLUMN) {
            System.arraycopy(column(), from, dest.column(), to, length);
        }
    }

    /** Takes stock, after entries have come or gone. */
    void settle(int size) {
        Arrays.fill(words, 0);
        count = 0;
        for (int entry = 0; entry < Math.min(size, column.length); entry++) {
            if (column[entry]) {
                words[entry / Chunk.BLOCK] |= 1 << (entry % Chunk.BLOCK);
                count++;
            }
        }
    }

    private boolean[] column() {
        if (column == NO_COLUMN) {
            allocate();
        }
        return column;
    }

    private void allocate() {
        column = Arrays.copyOf(column, capacity);
        words = Arrays.copyOf(words, capacity / Chunk.BLOCK + 1);
    }
}
