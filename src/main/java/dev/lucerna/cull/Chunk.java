package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Geometry;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #CAPACITY} rows that follow one another in traversal order, with their boxes. It is the unit of
 * culling and of batching.
 *
 * <p>Rows are numbered in two ways. <em>Entries</em> are in traversal order. <em>Slots</em> hold the geometries grouped
 * by state path, paths in order of first appearance: the order they are drawn in. The slots of one path are a
 * <em>run</em>. Live rows have numbers after the last slot.
 */
public final class Chunk {
    /** Large enough to make draw calls few, small enough to cull well and to batch again within a frame. */
    static final int CAPACITY = 1024;

    /** Entries have a common box in blocks of this many. */
    static final int BLOCK = 16;

    final Boxes boxes = new Boxes(0);
    final Boxes blocks = new Boxes(0);

    /** One box, around all the others. */
    final Boxes extent = new Boxes(1);

    @Nullable
    Chunk previous;

    @Nullable
    Chunk next;

    /** Whether rows have come or gone since it was last grouped. */
    boolean disordered;

    /** Null for a live row. */
    @Nullable
    StatePath[] pathOfEntry = {};

    int[] slotOfEntry = {};
    int[] entryOfSlot = {};
    int[] runEnds = {};

    /** By slot, since drawing reads them in that order; but by entry while the chunk is disordered. */
    private final Matrices matrices = new Matrices();

    private Geometry[] geometryOfSlot = {};
    private @Nullable Row[] rows = {};
    private int size;
    private int movesSinceFit;
    private int restlessCount;
    private @Nullable Listener listener;

    /** Keeps something made from a chunk up to date. It is called during the cull. */
    public interface Listener {
        /** The slots have been dealt out afresh. */
        void regrouped();

        /** A slot's matrix or geometry has been edited. */
        void slotChanged(int slot);

        /** The chunk will not be drawn again. */
        void discarded();
    }

    Chunk() {}

    public @Nullable Listener listener() {
        return listener;
    }

    public void setListener(@Nullable Listener listener) {
        this.listener = listener;
    }

    public int slotCount() {
        return geometryOfSlot.length;
    }

    /** Returns how many state paths the slots have. */
    public int runCount() {
        return runEnds.length;
    }

    public Geometry geometry(int slot) {
        return geometryOfSlot[slot];
    }

    /** Stores the matrix from a geometry's space to that of the leaves that hold this chunk, and returns it. */
    public Matrix4d matrix(int slot, Matrix4d dest) {
        return matrices.holds(slot)
                ? matrices.get(slot, dest)
                : dest.set(rowOfSlot(slot).world(dest));
    }

    /** Returns how many slots are {@link #isRestless restless}. */
    public int restlessCount() {
        return restlessCount;
    }

    /** Returns whether a slot has moved or changed shape since it was recorded. */
    public boolean isRestless(int slot) {
        return rowOfSlot(slot).restless;
    }

    /** Returns in how many places a slot's geometry is recorded, counting no further than {@code limit}. */
    public int occurrences(int slot, int limit) {
        return rowOfSlot(slot).occurrences(limit);
    }

    /** Grows {@code dest} around a slot, in the space of the leaves that hold this chunk. */
    public void expandByBox(int slot, BoundingBox dest) {
        boxes.addTo(dest, entryOfSlot[slot]);
    }

    /** Returns an eye-space depth that nothing in the chunk is nearer than. */
    public double nearestDepth(Matrix4dc modelView) {
        return extent.depth(0, modelView) - extent.depthReach(0, modelView);
    }

    /** Returns an eye-space depth that nothing in a slot is nearer than. */
    public double nearestDepth(int slot, Matrix4dc modelView) {
        return boxes.depth(entryOfSlot[slot], modelView) - boxes.depthReach(entryOfSlot[slot], modelView);
    }

    /** Returns the number of entries, which includes vacated ones until it is compacted. */
    int size() {
        return size;
    }

    Row row(int entry) {
        return requireNonNull(rows[entry]);
    }

    /** Prepares for rows to come or go. */
    void disorder(Matrices spare) {
        disordered = true;
        matrices.permute(slotOfEntry, true, spare);
    }

    boolean hasLiveRows() {
        return slotCount() < size;
    }

    /** Adds a new row. */
    void append(Row row, Matrix4dc world) {
        matrices.set(adopt(row), world);
        boxes.measure(row.entry, row, world);
    }

    void vacate(int entry) {
        rows[entry] = null;
    }

    /** Moves the entries from {@code first} on to the end of {@code dest}. */
    void moveTail(int first, Chunk dest) {
        int end = size;
        size = first;
        for (int entry = first; entry < end; entry++) {
            Row row = rows[entry];
            if (row != null) {
                rows[entry] = null;
                boxes.copy(entry, dest.boxes, dest.adopt(row));
                matrices.copy(entry, dest.matrices, row.entry);
            }
        }
    }

    /** Closes the gaps that vacated entries left. */
    void compact() {
        moveTail(0, this);
    }

    /** Follows an edit that moved or reshaped a row. */
    void remeasure(Row row, Matrix4dc world) {
        restlessCount += row.restless || row.kind != RowKind.LEAF ? 0 : 1;
        row.restless = true;
        matrices.set(disordered ? row.entry : slotOfEntry[row.entry], world);
        boxes.measure(row.entry, row, world);
        if (disordered) {
            return;
        }
        // Growing is cheap and shrinking is not, so the extent is fitted only once enough moves have paid for it.
        if (++movesSinceFit > 16 * size) {
            fitExtent();
        } else if (blocks.expand(row.entry / BLOCK, boxes, row.entry)) {
            extent.expand(0, boxes, row.entry);
        }
        if (listener != null && row.kind == RowKind.LEAF) {
            listener.slotChanged(slotOfEntry[row.entry]);
        }
    }

    /** Deals out the slots of a compact chunk. */
    void regroup(Matrices spare) {
        pathOfEntry = new StatePath[size];
        slotOfEntry = new int[size];
        var runOfPath = new IdentityHashMap<StatePath, Integer>();
        var starts = new int[size + 1];
        for (int entry = 0; entry < size; entry++) {
            Row row = row(entry);
            if (row.kind == RowKind.LEAF) {
                pathOfEntry[entry] = row.state;
                Integer known = runOfPath.putIfAbsent(row.state, runOfPath.size());
                slotOfEntry[entry] = known == null ? runOfPath.size() - 1 : known;
                starts[slotOfEntry[entry] + 1]++;
            }
        }
        for (int run = 0; run < runOfPath.size(); run++) {
            starts[run + 1] += starts[run];
        }
        runEnds = Arrays.copyOfRange(starts, 1, runOfPath.size() + 1);
        entryOfSlot = new int[size];
        geometryOfSlot = new Geometry[starts[runOfPath.size()]];
        restlessCount = 0;
        for (int entry = 0; entry < size; entry++) {
            int slot = starts[pathOfEntry[entry] == null ? runOfPath.size() : slotOfEntry[entry]]++;
            slotOfEntry[entry] = slot;
            entryOfSlot[slot] = entry;
            if (slot < geometryOfSlot.length) {
                geometryOfSlot[slot] = (Geometry) row(entry).node;
                restlessCount += row(entry).restless ? 1 : 0;
            }
        }
        matrices.permute(slotOfEntry, false, spare);
        fitExtent();
        disordered = false;
        if (listener != null) {
            listener.regrouped();
        }
    }

    void discard() {
        if (listener != null) {
            listener.discarded();
        }
        listener = null;
    }

    private Row rowOfSlot(int slot) {
        return row(entryOfSlot[slot]);
    }

    /** Makes a row the last entry, and returns its number. */
    private int adopt(Row row) {
        if (size == rows.length) {
            int capacity = Math.min(CAPACITY, Math.max(4, 2 * size));
            rows = Arrays.copyOf(rows, capacity);
            matrices.resize(capacity);
            boxes.resize(capacity);
            blocks.resize((capacity + BLOCK - 1) / BLOCK);
        }
        rows[size] = row;
        row.chunk = this;
        row.entry = size;
        return size++;
    }

    private void fitExtent() {
        boxes.copy(0, extent, 0);
        for (int first = 0; first < size; first += BLOCK) {
            boxes.copy(first, blocks, first / BLOCK);
            for (int entry = first + 1; entry < Math.min(first + BLOCK, size); entry++) {
                blocks.expand(first / BLOCK, boxes, entry);
            }
            extent.expand(0, blocks, first / BLOCK);
        }
        movesSinceFit = 0;
    }
}
