package dev.lucerna.io.model;

import java.util.Arrays;

/** A growing list of floats. */
final class Floats {
    static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private float[] values = new float[16];
    private int size;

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

    /** Makes room for some more at once. */
    void reserve(long more) {
        values = Arrays.copyOf(values, (int) Math.min(LONGEST_ARRAY, Math.max(values.length, size + more)));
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
