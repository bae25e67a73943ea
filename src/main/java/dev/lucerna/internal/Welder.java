package dev.lucerna.internal;

/** Finds the vertices that lie at one place. */
public final class Welder {
    private Welder() {}

    /** Returns for each vertex, of three numbers, the first one at an equal position. */
    public static int[] firstAtEachPosition(float[] positions) {
        var firsts = new int[positions.length / 3];
        // Open addressing, at most half full. A slot holds a vertex plus one.
        int bits = Math.min(30, Integer.SIZE + 1 - Integer.numberOfLeadingZeros(firsts.length));
        var slots = new int[1 << bits];
        for (int vertex = 0; vertex < firsts.length; vertex++) {
            int slot = (int) (hash(positions, 3 * vertex) >>> (Long.SIZE - bits));
            while (slots[slot] != 0 && !coincide(positions, 3 * (slots[slot] - 1), 3 * vertex)) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] == 0) {
                slots[slot] = vertex + 1;
            }
            firsts[vertex] = slots[slot] - 1;
        }
        return firsts;
    }

    private static long hash(float[] positions, int at) {
        long hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            hash = Hashes.mix(hash, bits(positions[at + axis]));
        }
        return hash;
    }

    private static boolean coincide(float[] positions, int first, int second) {
        return bits(positions[first]) == bits(positions[second])
                && bits(positions[first + 1]) == bits(positions[second + 1])
                && bits(positions[first + 2]) == bits(positions[second + 2]);
    }

    /** Adding zero turns -0 into 0. */
    private static int bits(float number) {
        return Float.floatToIntBits(number + 0f);
    }
}
