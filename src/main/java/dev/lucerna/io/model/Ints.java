package dev.lucerna.io.model;

import java.util.Arrays;

/** A growing list of ints. */
final class Ints {
    private int[] values = new int[16];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Floats.grown(size));
        }
        values[size++] = value;
    }

    /** Makes room for some more at once. */
    void reserve(long more) {
        values = Arrays.copyOf(values, (int) Math.min(Floats.LONGEST_ARRAY, Math.max(values.length, size + more)));
    }

    int get(int index) {
        return values[index];
    }

    void set(int index, int value) {
        values[index] = value;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Returns the numbers, in the list's own array if they fill it. */
    int[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
