package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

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

    /** Where in traversal order each one's own state path first appears, which settles a tie between keys. */
    private int[] turns = {};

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
        for (int place = from; place < to; place++) {
            RenderLeaf leaf = leaves[order[place]];
            read += leaf.isVaried()
                    ? requireNonNull(leaf.chunk()).material(leaf.from).prefetch()
                    : 0;
        }
        return read;
    }

    RenderLeaf last(LeafGroup group) {
        return leaves[group.last];
    }

    /**
     * Makes the next leaf of a group. It still holds whatever it did in the last frame.
     *
     * @param place in traversal order, which counts only in a bin that is sorted by depth
     */
    RenderLeaf make(LeafGroup group, int key, int place) {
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
        turns[made] = group.merged ? place : group.order;
        return leaves[made++];
    }

    /** Puts a group's leaves next in drawing order. */
    void append(LeafGroup group) {
        for (int leaf = group.first; leaf != NONE; leaf = successors[leaf]) {
            order[ordered++] = leaf;
        }
    }

    /** Puts the leaves from a place on in the order that they would have if none were merged. */
    void restoreTurnsFrom(int start) {
        int place = start + 1;
        while (place < ordered && turns[order[place]] >= turns[order[place - 1]]) {
            place++;
        }
        if (place < ordered) {
            sortBy(turns, start);
        }
    }

    /** Sorts the leaves from a place on by their unsigned keys, keeping the order of equal ones. */
    void sortFrom(int start) {
        sortBy(keys, start);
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

    private void sortBy(int[] values, int start) {
        sort.clear();
        for (int place = start; place < ordered; place++) {
            sort.add(values[order[place]], order[place]);
        }
        sort.sort();
        for (int place = start; place < ordered; place++) {
            order[place] = sort.value(place - start);
        }
    }

    private void grow() {
        int capacity = made + made / 2 + 16;
        leaves = Arrays.copyOf(leaves, capacity);
        keys = Arrays.copyOf(keys, capacity);
        turns = Arrays.copyOf(turns, capacity);
        successors = Arrays.copyOf(successors, capacity);
        order = new int[capacity];
        for (int leaf = made; leaf < capacity; leaf++) {
            leaves[leaf] = new RenderLeaf();
        }
    }
}
