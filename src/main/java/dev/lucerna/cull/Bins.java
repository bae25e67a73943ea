package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Pool;
import dev.lucerna.internal.RadixSort;
import dev.lucerna.scene.Drawable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts what the cull of one stage meets into bins, groups and leaves. */
final class Bins {
    private final Pool<LeafGroup> groupPool = new Pool<>(LeafGroup::new, LeafGroup::clear);
    private final Pool<RenderBin> binPool = new Pool<>(this::newBin, RenderBin::clear);
    private final Pool<BitSet> slotSets = new Pool<>(() -> new BitSet(Chunk.CAPACITY + Chunk.SLACK), idle -> {});
    private final Pool<RenderLeaf> parts = new Pool<>(RenderLeaf::new, RenderLeaf::clear);
    private final List<Merge> postponed = new ArrayList<>();

    final RenderBin root = newBin();
    final LeafList leaves = new LeafList();
    final List<LeafGroup> groups = new ArrayList<>();
    private final RadixSort sort = new RadixSort();

    /** Tells this use of the stage from all others of its cull visitor. */
    long serial;

    /** Without a depth buffer, nothing is solid. */
    boolean hasDepth;

    int drawableCount;

    /** How many of them are under stand-ins. */
    int mergedCount;

    /** How many leaves are in sorted bins, once it has finished. */
    int sortedCount;

    /** The entries that have had their turn, and are to be added before anything else. */
    @Nullable
    HeldEntries holding;

    private int drawablesMet;

    /** Puts the leaves in drawing order. */
    void finish() {
        for (int i = 0; i < postponed.size(); i++) {
            postponed.get(i).finish(this);
        }
        root.appendTo(leaves, this);
    }

    void clear() {
        drawablesMet = 0;
        drawableCount = 0;
        mergedCount = 0;
        sortedCount = 0;
        groups.clear();
        groupPool.reset();
        binPool.reset();
        slotSets.reset();
        parts.reset();
        postponed.clear();
        root.clear();
        leaves.clear();
    }

    /** Returns the place in traversal order that it has come to. */
    int nextOrder() {
        return drawablesMet;
    }

    /** Sets aside places in traversal order for {@code count} drawables after any held ones, and returns the first. */
    int reserveOrder(int count) {
        stopHolding();
        drawablesMet += count;
        return drawablesMet - count;
    }

    /** Hands any held entries to their merge. */
    void stopHolding() {
        HeldEntries held = holding;
        if (held != null) {
            holding = null;
            held.handOver(this);
        }
    }

    void add(StatePath path, Space space, Drawable drawable) {
        int order = reserveOrder(1);
        LeafGroup group = meet(path, order);
        int key = group.sorted ? path.bin(this).key(space.sortDepth(drawable), order) : 0;
        drawableCount++;
        leaves.make(group, key, order).set(group, space, drawable, 0, 1, null);
    }

    /** Returns an empty set that lasts as long as the leaves do. */
    BitSet takeSlotSet() {
        BitSet slots = slotSets.take();
        slots.clear();
        return slots;
    }

    /** Adds an entry as the next drawable to be met. */
    void addEntry(Chunk chunk, int entry, Space space) {
        Merge merge = chunk.merging.merge;
        if (merge == null || !merge.held.take(entry, space, this)) {
            addUnmerged(chunk, entry, space);
        }
    }

    /** Does the same under the entry's own path, whether or not its chunk has a merge. */
    void addUnmerged(Chunk chunk, int entry, Space space) {
        addEntry(chunk, entry, reserveOrder(1) - entry, space);
    }

    /** Adds an entry under its own path. Entry 0 of the chunk has the place {@code order} in traversal order. */
    void addEntry(Chunk chunk, int entry, int order, Space space) {
        int slot = chunk.entries.slots[entry];
        StatePath path = requireNonNull(chunk.entries.paths[entry]);
        LeafGroup group = meet(path, order + entry);
        if (group.sorted) {
            int key = path.bin(this).key(chunk.poses.depth(entry, space.modelView), order + entry);
            addAlone(group, space, chunk, slot, key, order + entry);
        } else if (group.first != LeafList.NONE && leaves.last(group).endsBefore(space, chunk, slot)) {
            drawableCount++;
            leaves.last(group).extendTo(slot, this);
        } else {
            addAlone(group, space, chunk, slot, 0, order + entry);
        }
    }

    /** Does the same for the slots of a run that are in a set, or for all if that is null. */
    void addRun(Chunk chunk, int run, @Nullable BitSet shown, int order, Space space) {
        int start = chunk.slots.runStart(run);
        int from = next(shown, start);
        int to = chunk.slots.runStart(run + 1);
        if (from < 0 || from >= to) {
            return;
        }
        StatePath path = chunk.slots.runPath(run);
        LeafGroup group = meet(path, order + chunk.slots.entry(start));
        if (group.sorted) {
            addSorted(group, space, chunk, from, to, shown, order);
        } else if (shown == null || shown.nextClearBit(from) >= to) {
            addSlots(group, space, chunk, from, to);
        } else {
            addShown(group, space, chunk, from, to, shown, 0);
        }
    }

    /** Has a merge finished when the stage is. */
    void postpone(Merge merge) {
        postponed.add(merge);
    }

    /** Returns a leaf for one slot of a leaf that {@link RenderLeaf#isVaried is varied}. */
    RenderLeaf part(RenderLeaf whole, int slot) {
        return parts.take().setPartOf(whole, slot);
    }

    /** Puts some of the groups in order of first appearance. */
    void sort(List<LeafGroup> some) {
        sort.clear();
        for (int i = 0; i < some.size(); i++) {
            sort.add(some.get(i).order, some.get(i).index);
        }
        sort.sort();
        for (int i = 0; i < some.size(); i++) {
            some.set(i, groups.get(sort.value(i)));
        }
    }

    boolean hasMet(StatePath path) {
        return path.collectingFor == serial;
    }

    /** Returns a path's group. If it is new, it takes its turn by a place in traversal order. */
    LeafGroup meet(StatePath path, int order) {
        if (!hasMet(path) && path.merge != null) {
            path.merge.giveWay(this);
        }
        return hasMet(path) && path.group != null ? path.group : openGroup(path, order);
    }

    /** Adds slots to an unsorted group, extending its last leaf if they follow on from it. */
    private void addSlots(LeafGroup group, Space space, Chunk chunk, int from, int to) {
        drawableCount += to - from;
        if (group.first != LeafList.NONE && leaves.last(group).leadsTo(space, chunk, from)) {
            leaves.last(group).to = to;
        } else {
            leaves.make(group, 0, 0).set(group, space, chunk, from, to, null);
        }
    }

    /** In traversal order nothing can come between entries that follow one another, so those share a leaf. */
    private void addSorted(
            LeafGroup group, Space space, Chunk chunk, int from, int to, @Nullable BitSet shown, int order) {
        RenderBin bin = requireNonNull(group.path).bin(this);
        for (int slot = from, end; slot >= 0 && slot < to; slot = next(shown, end)) {
            int entry = chunk.slots.entry(slot);
            if (bin.isInTraversalOrder()) {
                end = chunk.slots.endOfNeighbours(slot, to);
                addShown(group, space, chunk, slot, end, shown, order + entry);
            } else {
                end = slot + 1;
                int key = bin.key(chunk.poses.depth(entry, space.modelView), order + entry);
                addAlone(group, space, chunk, slot, key, order + entry);
            }
        }
    }

    /** Makes a leaf of those slots from a shown one on that are in a set, or of all if that is null. */
    private void addShown(
            LeafGroup group, Space space, Chunk chunk, int from, int to, @Nullable BitSet shown, int key) {
        RenderLeaf leaf = leaves.make(group, key, 0);
        int end = shown == null ? to : shown.previousSetBit(to - 1) + 1;
        leaf.set(group, space, chunk, from, end, end == from + 1 ? null : shown);
        drawableCount += leaf.size();
    }

    private void addAlone(LeafGroup group, Space space, Chunk chunk, int slot, int key, int order) {
        drawableCount++;
        leaves.make(group, key, order).set(group, space, chunk, slot, slot + 1, null);
    }

    private LeafGroup openGroup(StatePath path, int order) {
        RenderBin bin = path.bin(this);
        LeafGroup group = groupPool.take();
        group.path = path;
        group.sorted = bin.isSorted();
        group.withinDepthSorted = bin.isWithinDepthSorted();
        group.merged = path.isStandIn();
        group.varied = path.varied;
        group.skinned = path.skinned;
        group.order = order;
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

    private static int next(@Nullable BitSet shown, int slot) {
        return shown == null ? slot : shown.nextSetBit(slot);
    }
}
