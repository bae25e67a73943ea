package dev.lucerna.cull;

import java.util.Arrays;
import java.util.Objects;

/** A list of leaves with a stable radix sort, which unlike the JDK's sorts allocates nothing. */
final class LeafList {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] starts = new int[DIGITS];
    private RenderLeaf[] leaves = new RenderLeaf[16];
    private RenderLeaf[] unsorted = {};

    /** A key in the upper half and a position in {@link #unsorted} in the lower. */
    private long[] pairs = {};

    private long[] spare = {};
    private int size;

    /** Returns a key whose unsigned order is that of the numbers. */
    static int keyOf(float value) {
        int bits = Float.floatToRawIntBits(value + 0f);
        return bits ^ (bits >> 31 | Integer.MIN_VALUE);
    }

    int size() {
        return size;
    }

    RenderLeaf get(int index) {
        return leaves[Objects.checkIndex(index, size)];
    }

    void clear() {
        size = 0;
    }

    void add(RenderLeaf leaf) {
        if (size == leaves.length) {
            leaves = Arrays.copyOf(leaves, size * 2);
        }
        leaves[size++] = leaf;
    }

    /** Sorts the leaves from {@code start} on by their unsigned keys. */
    void sortFrom(int start) {
        int count = size - start;
        if (pairs.length < count) {
            pairs = new long[leaves.length];
            spare = new long[leaves.length];
            unsorted = new RenderLeaf[leaves.length];
        }
        System.arraycopy(leaves, start, unsorted, 0, count);
        for (int i = 0; i < count; i++) {
            pairs[i] = (long) unsorted[i].key << Integer.SIZE | i;
        }
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += 2 * DIGIT_BITS) {
            distribute(pairs, spare, count, shift);
            distribute(spare, pairs, count, shift + DIGIT_BITS);
        }
        for (int i = 0; i < count; i++) {
            leaves[start + i] = unsorted[(int) pairs[i]];
        }
    }

    private void distribute(long[] source, long[] dest, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (source[i] >>> shift) & (DIGITS - 1)]++;
        }
        int total = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            int occurrences = starts[digit];
            starts[digit] = total;
            total += occurrences;
        }
        for (int i = 0; i < count; i++) {
            dest[starts[(int) (source[i] >>> shift) & (DIGITS - 1)]++] = source[i];
        }
    }
}
