package dev.lucerna.internal;

import java.util.Arrays;

/** Puts values in the order of their unsigned keys. It is stable, and unlike the JDK's sorts allocates nothing. */
public final class RadixSort {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] starts = new int[DIGITS];

    /** A key in the upper half and a value in the lower. */
    private long[] pairs = new long[16];

    private long[] spare = {};
    private int size;

    /** Returns a key whose unsigned order is that of the numbers. */
    public static int keyOf(float value) {
        int bits = Float.floatToRawIntBits(value + 0f);
        return bits ^ (bits >> 31 | Integer.MIN_VALUE);
    }

    public void clear() {
        size = 0;
    }

    /** Adds a value that is not negative. */
    public void add(int key, int value) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * size);
        }
        pairs[size++] = (long) key << Integer.SIZE | value;
    }

    /** Returns the value that has a rank. */
    public int value(int rank) {
        return (int) pairs[rank];
    }

    /** Replaces the key of the value that has a rank, for another sort. */
    public void setKey(int rank, int key) {
        pairs[rank] = (long) key << Integer.SIZE | value(rank);
    }

    public void sort() {
        if (spare.length < size) {
            spare = new long[pairs.length];
        }
        for (int shift = Integer.SIZE; shift < Long.SIZE && size > 1; shift += 2 * DIGIT_BITS) {
            distribute(pairs, spare, shift);
            distribute(spare, pairs, shift + DIGIT_BITS);
        }
    }

    private void distribute(long[] source, long[] dest, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (source[i] >>> shift) & (DIGITS - 1)]++;
        }
        int total = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            int occurrences = starts[digit];
            starts[digit] = total;
            total += occurrences;
        }
        for (int i = 0; i < size; i++) {
            dest[starts[(int) (source[i] >>> shift) & (DIGITS - 1)]++] = source[i];
        }
    }
}
