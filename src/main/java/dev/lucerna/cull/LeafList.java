package dev.lucerna.cull;

import dev.lucerna.internal.RadixSort;
import java.util.Arrays;
import java.util.Objects;

/** A stage's leaves in drawing order. */
final class LeafList {
    private final RadixSort order = new RadixSort();
    private RenderLeaf[] leaves = new RenderLeaf[16];
    private RenderLeaf[] unsorted = {};
    private int size;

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

    /** Sorts the leaves from {@code start} on by their unsigned keys, keeping the order of equal ones. */
    void sortFrom(int start) {
        int count = size - start;
        if (unsorted.length < count) {
            unsorted = new RenderLeaf[leaves.length];
        }
        System.arraycopy(leaves, start, unsorted, 0, count);
        order.clear();
        for (int i = 0; i < count; i++) {
            order.add(unsorted[i].key);
        }
        order.sort();
        for (int i = 0; i < count; i++) {
            leaves[start + i] = unsorted[order.position(i)];
        }
    }
}
