package dev.lucerna.draw;

import java.util.Arrays;
import org.joml.Matrix4dc;

/** A set of surfaces, each in a place. It keeps a hash of 64 bits for each, and allocates only to grow. */
final class PlacedSurfaces {
    private static final long FREE = 0;

    private long[] hashes = new long[16];
    private int count;

    /** Adds a surface by its {@link Exclusions#keyOf key} and its matrix to eye space. */
    void add(int key, Matrix4dc modelView) {
        if (2 * count >= hashes.length) {
            grow();
        }
        long hash = hashOf(key, modelView);
        int index = find(hash);
        count += hashes[index] == FREE ? 1 : 0;
        hashes[index] = hash;
    }

    boolean contains(int key, Matrix4dc modelView) {
        return hashes[find(hashOf(key, modelView))] != FREE;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        Arrays.fill(hashes, 0, count == 0 ? 0 : hashes.length, FREE);
        count = 0;
    }

    /** Floats drop what rounding has added, and adding the depth keeps them away from 0, where they would not. */
    private static long hashOf(int key, Matrix4dc m) {
        long hash = Exclusions.mix(key, (float) m.m32());
        hash = Exclusions.mix(hash, (float) (m.m32() + m.m30() / Math.PI));
        return Exclusions.mix(hash, (float) (m.m32() + m.m31() / Math.PI)) | 1;
    }

    private int find(long hash) {
        int index = (int) (hash >>> Integer.SIZE) & (hashes.length - 1);
        while (hashes[index] != FREE && hashes[index] != hash) {
            index = (index + 1) & (hashes.length - 1);
        }
        return index;
    }

    private void grow() {
        long[] old = hashes;
        hashes = new long[2 * old.length];
        for (long hash : old) {
            hashes[find(hash)] = hash;
        }
    }
}
