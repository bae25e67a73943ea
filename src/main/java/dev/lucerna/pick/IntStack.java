package dev.lucerna.pick;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Numbers that a recursive search piles up and drops again. */
final class IntStack implements IntConsumer {
    private int[] values = new int[1];
    private int size;

    @Override
    public void accept(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void sortFrom(int first) {
        if (size - first > 1) {
            Arrays.sort(values, first, size);
        }
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** Returns the position of the last value that is at most {@code value}. The values must be rising. */
    int lastAtMost(int value) {
        int found = Arrays.binarySearch(values, 0, size, value);
        return found >= 0 ? found : -found - 2;
    }
}
