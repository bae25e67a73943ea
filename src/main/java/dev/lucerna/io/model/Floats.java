package dev.lucerna.io.model;

import java.util.Arrays;

/** A growing list of floats. */
final class Floats {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private float[] values;
    private int size;

    Floats(long expectedSize) {
        values = new float[(int) Math.max(16, Math.min(LONGEST_ARRAY, expectedSize))];
    }

    /** Returns the next length for a full array. */
    static int grown(int length) {
        if (length == LONGEST_ARRAY) {
            throw new OutOfMemoryError("An array cannot be longer");
        }
        return (int) Math.min(LONGEST_ARRAY, 2L * length);
    }

    void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, grown(size));
        }
        values[size++] = (float) value;
    }

    void add(double x, double y, double z) {
        add(x);
        add(y);
        add(z);
    }

    float get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Returns the numbers, in the list's own array if they fill it. */
    float[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }

    /** Returns the vectors of some length that stand at the given places. */
    float[] gather(int components, int[] sources) {
        return Mesh.gather(values, components, sources);
    }
}
