package dev.lucerna.cull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.RadixSort;
import java.util.Arrays;
import java.util.Objects;

/**
 * A stage's leaves, numbered as they are made and then put in drawing order. Links and order are numbers, because each
 * store of a reference costs a barrier of the garbage collector.
 */
final class LeafList {
    static final int NONE = -1;

    private final RadixSort sort = new RadixSort();
    private RenderLeaf[] leaves = {};
    private int[] keys = {};
    private int[] successors = {};
    private int[] order = {};
    private int made;
    private int madeBefore;
    private int ordered;

    /** Returns how many leaves have been put in order. */
    int size() {
        return ordered;
    }

    /** Returns a leaf by its place in drawing order. */
    RenderLeaf get(int place) {
        return leaves[order[Objects.checkIndex(place, ordered)]];
    }

    /** Each loop follows the references that the one before has fetched. */
    int prefetch(int from, int to) {
        int read = 0;
        for (int place = from; place < to; place++) {
            read += leaves[order[place]].from;
        }
        for (int place = from; place < to; place++) {
            read += leaves[order[place]].space().sortsByOrigin ? 1 : 0;
        }
        for (int place = from; place < to; place++) {
            RenderLeaf leaf = leaves[order[place]];
            Chunk chunk = leaf.chunk();
            read += chunk == null ? Prefetch.matrix(leaf.space().modelView) : chunk.slots.prefetch(leaf.from);
        }
        return read;
    }

    RenderLeaf last(LeafGroup group) {
        return leaves[group.last];
    }

    /** Makes the next leaf of a group. It still holds whatever it did in the last frame. */
    RenderLeaf make(LeafGroup group, int key) {
        if (made == leaves.length) {
            grow();
        }
        if (group.first == NONE) {
            group.first = made;
        } else {
            successors[group.last] = made;
        }
        group.last = made;
        successors[made] = NONE;
        keys[made] = key;
        return leaves[made++];
    }

    /** Puts a group's leaves next in drawing order. */
    void append(LeafGroup group) {
        for (int leaf = group.first; leaf != NONE; leaf = successors[leaf]) {
            order[ordered++] = leaf;
        }
    }

    /** Sorts the leaves from a place on by their unsigned keys, keeping the order of equal ones. */
    void sortFrom(int start) {
        sort.clear();
        for (int place = start; place < ordered; place++) {
            sort.add(keys[order[place]], order[place]);
        }
        sort.sort();
        for (int place = start; place < ordered; place++) {
            order[place] = sort.value(place - start);
        }
    }

    /** Takes all leaves back, and lets those that the last frame left idle go of the graph. */
    void clear() {
        for (int leaf = made; leaf < madeBefore; leaf++) {
            leaves[leaf].clear();
        }
        madeBefore = made;
        made = 0;
        ordered = 0;
    }

    private void grow() {
        int capacity = made + made / 2 + 16;
        leaves = Arrays.copyOf(leaves, capacity);
        keys = Arrays.copyOf(keys, capacity);
        successors = Arrays.copyOf(successors, capacity);
        order = new int[capacity];
        for (int leaf = made; leaf < capacity; leaf++) {
            leaves[leaf] = new RenderLeaf();
        }
    }
}
