package dev.lucerna.draw;

import java.util.Arrays;

/** Stretches of an index buffer to draw in one call, in order. */
public final class Ranges {
    private int[] firsts = new int[16];
    private int[] counts = new int[16];
    private int size;

    Ranges() {}

    public int size() {
        return size;
    }

    public int first(int range) {
        return firsts[range];
    }

    public int count(int range) {
        return counts[range];
    }

    void clear() {
        size = 0;
    }

    /** Adds separate primitives, to the last range if they follow on from it. */
    void add(int first, int count) {
        if (size > 0 && firsts[size - 1] + counts[size - 1] == first) {
            counts[size - 1] += count;
        } else {
            addApart(first, count);
        }
    }

    void addApart(int first, int count) {
        if (size == firsts.length) {
            firsts = Arrays.copyOf(firsts, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        firsts[size] = first;
        counts[size++] = count;
    }
}
