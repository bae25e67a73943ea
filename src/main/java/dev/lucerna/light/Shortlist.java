package dev.lucerna.light;

import dev.lucerna.state.Mode;

/** Keeps the few lights of lowest cost among those offered, cheapest first. Of equal costs the lower index wins. */
final class Shortlist {
    private final int[] indices = new int[Mode.LIGHTS];

    /** A cost's bits above an index, so that one comparison orders both. */
    private final long[] entries = new long[Mode.LIGHTS];

    private int capacity;
    private int size;
    private float limit;

    /** Empties it. It then takes up to {@code newCapacity} lights, at most one for each OpenGL number. */
    void reset(int newCapacity) {
        capacity = newCapacity;
        size = 0;
        limit = newCapacity == 0 ? -1 : Float.MAX_VALUE;
    }

    /** Returns whether a light of some cost may get in. */
    boolean admits(double cost) {
        return (float) cost <= limit;
    }

    /** Costs are not negative. They are compared as floats, so that rounding does not decide between equal lights. */
    void offer(int index, double cost) {
        long entry = (long) Float.floatToRawIntBits((float) cost) << Integer.SIZE | index;
        if (!admits(cost) || (size == capacity && entry > entries[size - 1])) {
            return;
        }
        int place = size == capacity ? size - 1 : size++;
        for (; place > 0 && entries[place - 1] > entry; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
        if (size == capacity) {
            limit = Float.intBitsToFloat((int) (entries[size - 1] >>> Integer.SIZE));
        }
    }

    /** Leaves on exactly the lights that it holds. */
    void applyTo(DriverLights driver) {
        for (int i = 0; i < size; i++) {
            indices[i] = (int) entries[i];
        }
        driver.turnOnOnly(indices, size);
    }
}
