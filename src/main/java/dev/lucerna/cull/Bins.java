package dev.lucerna.cull;

import dev.lucerna.internal.Pool;
import dev.lucerna.scene.Drawable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Sorts what the cull of one stage meets into bins, groups and leaves. */
final class Bins {
    private final Pool<LeafGroup> groupPool = new Pool<>(LeafGroup::new, LeafGroup::clear);
    private final Pool<RenderBin> binPool = new Pool<>(this::newBin, RenderBin::clear);
    private final Pool<BitSet> slotSets = new Pool<>(() -> new BitSet(Chunk.CAPACITY + Chunk.SLACK), idle -> {});

    final RenderBin root = newBin();
    final LeafList leaves = new LeafList();
    final List<LeafGroup> groups = new ArrayList<>();

    /** Tells this use of the stage from all others of its cull visitor. */
    long serial;

    int drawableCount;
    private int drawablesMet;

    /** Puts the leaves in drawing order. */
    void finish() {
        root.appendTo(leaves, this);
    }

    void clear() {
        drawablesMet = 0;
        drawableCount = 0;
        groups.clear();
        groupPool.reset();
        binPool.reset();
        slotSets.reset();
        root.clear();
        leaves.clear();
    }

    /** Sets aside places in traversal order for {@code count} drawables, and returns the first. */
    int reserveOrder(int count) {
        drawablesMet += count;
        return drawablesMet - count;
    }

    void add(StatePath path, Space space, Drawable drawable) {
        LeafGroup group = groupOf(path);
        int key = group.sorted ? path.bin(this).key(space.sortDepth(drawable), reserveOrder(1)) : 0;
        drawableCount++;
        leaves.make(group, key).set(group, space, drawable, 0, 1, null);
    }

    /** Adds slots of a chunk to an unsorted bin, extending the path's last leaf if they follow on from it. */
    void add(StatePath path, Space space, Chunk chunk, int from, int to) {
        LeafGroup group = groupOf(path);
        drawableCount += to - from;
        if (group.first != LeafList.NONE && leaves.last(group).leadsTo(space, chunk, from)) {
            leaves.last(group).to = to;
        } else {
            leaves.make(group, 0).set(group, space, chunk, from, to, null);
        }
    }

    /** Returns an empty set that lasts as long as the leaves do. */
    BitSet takeSlotSet() {
        BitSet slots = slotSets.take();
        slots.clear();
        return slots;
    }

    /** Adds slots with gaps between them to an unsorted bin. The set holds {@code from} and {@code to - 1}. */
    void add(StatePath path, Space space, Chunk chunk, int from, int to, BitSet shown) {
        LeafGroup group = groupOf(path);
        RenderLeaf leaf = leaves.make(group, 0);
        leaf.set(group, space, chunk, from, to, shown);
        drawableCount += leaf.size();
    }

    /** Adds one slot of a chunk, as the next drawable to be met. */
    void addSlot(Chunk chunk, int slot, Space space, double depth) {
        StatePath path = chunk.slots.path(slot);
        RenderBin bin = path.bin(this);
        if (bin.isSorted()) {
            addSorted(path, space, chunk, slot, bin.key(depth, reserveOrder(1)));
        } else {
            add(path, space, chunk, slot, slot + 1);
        }
    }

    /** Adds one slot of a chunk to a sorted bin. */
    void addSorted(StatePath path, Space space, Chunk chunk, int slot, int key) {
        LeafGroup group = groupOf(path);
        drawableCount++;
        leaves.make(group, key).set(group, space, chunk, slot, slot + 1, null);
    }

    boolean hasMet(StatePath path) {
        return path.collectingFor == serial;
    }

    /** Gives a path its place in the order of first appearance, ahead of the leaves that it is about to get. */
    void meet(StatePath path) {
        groupOf(path);
    }

    private LeafGroup groupOf(StatePath path) {
        return hasMet(path) && path.group != null ? path.group : openGroup(path);
    }

    private LeafGroup openGroup(StatePath path) {
        RenderBin bin = path.bin(this);
        LeafGroup group = groupPool.take();
        group.path = path;
        group.sorted = bin.isSorted();
        group.index = groups.size();
        group.first = LeafList.NONE;
        groups.add(group);
        bin.add(group);
        path.collectingFor = serial;
        path.group = group;
        return group;
    }

    private RenderBin newBin() {
        return new RenderBin(binPool);
    }
}
