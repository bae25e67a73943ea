package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.state.Material;
import dev.lucerna.state.State;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * About {@link #CAPACITY} rows that follow one another in traversal order. It is the unit of culling and of batching.
 *
 * <p>Rows are numbered in two ways: as {@link Entries} in traversal order, and as {@link Slots} in drawing order.
 */
public final class Chunk {
    /** Large enough to make draw calls few, small enough to cull well and to batch again within a frame. */
    static final int CAPACITY = 1024;

    /** How far insertions may take it beyond that before it is split. */
    static final int SLACK = 128;

    /** Entries have a common box in blocks of this many. */
    static final int BLOCK = 16;

    static final int NO_ENTRY = -1;

    final Entries entries;
    final Slots slots;
    final Poses poses;
    final Merging merging = new Merging();
    final Hull hull;
    final ChunkMoves moves;

    @Nullable
    Chunk previous;

    @Nullable
    Chunk next;

    /** Its place in a settled list. */
    int number;

    /** The plain entries that last moved the near and the far plane, if any. */
    int nearestEntry = NO_ENTRY;

    int farthestEntry = NO_ENTRY;

    /** Whether rows have come or gone since it was last grouped. */
    boolean disordered;

    /** Set by a row whose geometry is edited, until it is {@link ChunkMoves#reshape reshaped} or gone. */
    boolean behind;

    /** How often {@link HiddenRows} has passed since an entry was last hidden or shown. */
    int quietSweeps;

    private final boolean fleeting;
    private int restlessCount;
    private int plainFrom;
    private @Nullable Listener listener;

    /** Keeps something made from a chunk up to date. It is called during the cull. */
    public interface Listener {
        /**
         * The slots have been dealt out afresh. The array has the number that each had, which for a newcomer is
         * negative.
         */
        void regrouped(int[] formerSlots);

        /** A slot's matrix or geometry has been edited. */
        void slotChanged(int slot);

        /** A slot's geometry has been edited. */
        void slotReshaped(int slot);

        /** It is the listener no longer. */
        void discarded();
    }

    Chunk(Gates gates, Bodies bodies, boolean fleeting) {
        this.fleeting = fleeting;
        entries = new Entries(gates);
        slots = new Slots(entries);
        poses = new Poses(entries, slots, bodies);
        hull = new Hull(entries);
        moves = new ChunkMoves(this);
    }

    /** Returns false for a subclass, which may give a box that leaves vertices out. */
    public static boolean hasTrueBox(Geometry geometry) {
        return geometry.getClass() == Geometry.class || geometry.getClass() == ShapeDrawable.class;
    }

    /** Returns whether any face may have more than three corners. */
    public static boolean hasPolygons(Geometry geometry) {
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            PrimitiveMode mode = geometry.getPrimitiveSet(i).mode();
            if (mode == PrimitiveMode.QUADS || mode == PrimitiveMode.QUAD_STRIP || mode == PrimitiveMode.POLYGON) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many {@link Listener#regrouped regrouped} slots from one on followed one another before, too. */
    public static int stayedTogether(int[] formerSlots, int from, int end) {
        int count = 0;
        while (formerSlots[from] >= 0 && from + count < end && formerSlots[from + count] == formerSlots[from] + count) {
            count++;
        }
        return count;
    }

    public @Nullable Listener listener() {
        return listener;
    }

    public void setListener(@Nullable Listener listener) {
        this.listener = listener;
    }

    public int slotCount() {
        return slots.count();
    }

    /** Returns how many state paths the slots are drawn under. */
    public int runCount() {
        return slots.runCount();
    }

    /** Returns whether the slots had more than one state path before any were merged. */
    public boolean hasSeveralPaths() {
        return runCount() > 1 || merging.merge != null;
    }

    /** Returns whether some of its runs stand for many state paths, and are not left to a bin to sort. */
    public boolean hasUnsortedMerge() {
        return merging.merge != null && !merging.merge.isAllSorted();
    }

    /** Returns the state of a slot of a leaf that {@link RenderLeaf#isVaried}. */
    public State state(int slot) {
        return requireNonNull(merging.merge).states.state(slots.entry(slot));
    }

    /** Returns the material of that state, and reads less memory to find it. */
    public Material material(int slot) {
        return requireNonNull(merging.merge).states.material(slots.entry(slot));
    }

    /** Returns whether it was made in a run of frames that remove rows, and so is unlikely to last. */
    public boolean isFleeting() {
        return fleeting;
    }

    /** Returns whether it is all of its recording. */
    public boolean isAlone() {
        return previous == null && next == null;
    }

    /** Returns whether a geometry has been edited since the cull, which its listener has yet to hear of. */
    public boolean isBehind() {
        return behind;
    }

    /** Returns whether a slot's geometry may have been edited since the cull. */
    public boolean isBehind(int slot) {
        return behind && entries.row(slots.entry(slot)).has(Agenda.MEASURE | Agenda.RECORD);
    }

    public Geometry geometry(int slot) {
        return requireNonNull(entries.geometries[slots.entry(slot)]);
    }

    /** Stores the matrix from a geometry's space to that of the leaves that hold this chunk, and returns it. */
    public Matrix4d matrix(int slot, Matrix4d dest) {
        return poses.get(slot, dest);
    }

    /** Frees the table of matrices if the cull can do without, as drawing can once all slots are baked. */
    public void spareMatrices() {
        if (plainFrom == 0 && restlessCount == 0 && !isAlone()) {
            slots.spareMatrices();
        }
    }

    /** Makes sure of that table, which {@link #handedness} and {@link #place} read. */
    public void keepMatrices() {
        slots.keepMatrices();
    }

    /** Returns false if no slot is {@link #isTurned turned}. */
    public boolean mayHaveTurns() {
        return entries.turns != null;
    }

    /** Returns whether a slot turns to face the eye, which only its {@link #modelView} shows. */
    public boolean isTurned(int slot) {
        return entries.isTurned(slots.entry(slot));
    }

    /** Stores a slot's matrix to eye space, given the space of a leaf that holds this chunk, and returns it. */
    public Matrix4d modelView(int slot, Space space, Matrix4d dest) {
        return poses.modelView(slot, space, dest);
    }

    /** Returns {@link Space#handedness} of a slot's matrix. */
    public int handedness(int slot) {
        return poses.handedness(slot);
    }

    /**
     * Stores the first three columns of some slots' matrices times an affine {@code view}, {@code stride} floats apart.
     */
    public void place(int[] listed, int count, Matrix4dc view, float[] dest, int offset, int stride) {
        poses.place(listed, count, view, dest, offset, stride);
    }

    /** Returns whether a slot is animated, or has moved or changed shape since it was recorded. */
    public boolean isRestless(int slot) {
        return entries.restless[slots.entry(slot)];
    }

    /** Returns whether a slot's matrix may change without the listener hearing of it. */
    public boolean movesUnheard(int slot) {
        return entries.body(slots.entry(slot)) != Bodies.NONE;
    }

    /** Asks for a slot that {@link #movesUnheard} to stop that from the next frame on, so that it can be baked. */
    public void demandMoves(int slot) {
        Row body = entries.row(slots.entry(slot)).bodyRow();
        body.recording.reconsider(body);
    }

    /** Returns how many slots are {@link #isRestless restless}. */
    public int restlessCount() {
        return restlessCount;
    }

    /** Returns whether many slots are levels of detail, choices or masked, of which few are drawn at a time. */
    public boolean isMostlyGated() {
        return 2 * entries.sight.count() > size();
    }

    /** Returns whether a pager may add and remove rows at any time. */
    public boolean isPaged() {
        return entries.sight.files.count() > 0;
    }

    /** Returns in about how many places a slot's geometry is recorded, counting no further than {@code limit}. */
    public int occurrences(int slot, int limit) {
        return NodeObserver.countHearing(geometry(slot), limit);
    }

    /** Grows {@code dest} around a slot, in the space of the leaves that hold this chunk. */
    public void expandByBox(int slot, BoundingBox dest) {
        entries.boxes.addTo(dest, slots.entry(slot));
    }

    /** Returns an eye-space depth that nothing in the chunk is nearer than. */
    public double nearestDepth(Matrix4dc modelView) {
        return hull.extent.nearestDepth(0, modelView);
    }

    /** Returns an eye-space depth that nothing in a slot is nearer than. */
    public double nearestDepth(int slot, Matrix4dc modelView) {
        return entries.boxes.nearestDepth(slots.entry(slot), modelView);
    }

    /** Returns the number of entries, which includes vacated ones until it is compacted. */
    int size() {
        return entries.size;
    }

    /** Returns the start of the blocks at the end in which all entries are plain, or else the size. */
    int plainFrom() {
        return Math.min(plainFrom, size());
    }

    /** Returns a bit for each entry of the block from {@code first} on that is shown, and is not set aside. */
    int shownInBlock(int first, Space space) {
        int all = (1 << Math.min(BLOCK, size() - first)) - 1;
        int aside = entries.sight.files.inBlock(first) | entries.sight.behindGuards.inBlock(first);
        return entries.sight.shownAmong(first, all & ~aside, space);
    }

    /** Returns the matrix of the space that a visited entry's node stands in. It may be {@code scratch}. */
    Matrix4dc outerMatrix(int entry, Matrix4d scratch) {
        Row row = entries.row(entry);
        return row.kind.isPlaced() ? requireNonNull(row.parent).world(scratch) : matrix(entries.slots[entry], scratch);
    }

    /** Returns whether it has room for some more rows at an entry. */
    boolean hasRoom(int first, int count) {
        return size() + count - entries.vacantFrom(first, count) <= CAPACITY + SLACK;
    }

    /** Adds new rows to a disordered chunk, in the place of any that have just gone from there. */
    void insert(int first, List<Row> rows, Matrix4d scratch) {
        int missing = rows.size() - entries.vacantFrom(first, rows.size());
        if (missing > 0) {
            entries.openGap(first, missing);
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            row.chunk = this;
            entries.set(first + i, row);
            entries.measure(first + i, scratch);
        }
    }

    /** Moves the entries from {@code first} on to the end of {@code dest}. Both are disordered. */
    void moveTail(int first, Chunk dest) {
        for (int entry = first; entry < size(); entry++) {
            Row row = entries.rows[entry];
            if (row != null) {
                row.chunk = dest;
                row.entry = (short) (dest.size() + entry - first);
            }
        }
        entries.moveTail(first, dest.entries);
    }

    /** Takes note that an entry has moved or changed shape, and tells the listener. */
    void stir(int entry) {
        if (entries.slots[entry] < slots.count()) {
            if (!entries.restless[entry]) {
                entries.restless[entry] = true;
                restlessCount++;
                hull.dropClusters();
            }
            if (listener != null) {
                listener.slotChanged(entries.slots[entry]);
            }
        }
    }

    /** Outdates what has been made from an entry's geometry, if it has one. */
    void outdateShape(int entry) {
        slots.shapesChanged();
        merging.reshaped(entries, entry);
        if (listener != null && entries.slots[entry] < slots.count()) {
            listener.slotReshaped(entries.slots[entry]);
        }
    }

    /** Takes stock of a compact chunk whose entries have come or gone. It has to be regrouped next. */
    void settle() {
        nearestEntry = NO_ENTRY;
        farthestEntry = NO_ENTRY;
        restlessCount = 0;
        plainFrom = 0;
        entries.sight.settle(size());
        for (int entry = 0; entry < size(); entry++) {
            restlessCount += entries.restless[entry] ? 1 : 0;
            if (!entries.isPlain(entry) && !entries.sight.files.contains(entry)) {
                plainFrom = entry / BLOCK * BLOCK + BLOCK;
            }
        }
        hull.fit();
        disordered = false;
        quietSweeps = 0;
        behind = false;
        merging.rowsSettle(this);
    }

    /** Deals out the slots. */
    void regroup(Matrices spare, int[] formerSlots, Matrix4d scratch) {
        slots.deal(merging.merge == null ? entries.paths : merging.merge.runPaths, spare, formerSlots, scratch);
        moves.makeRoom();
        if (listener != null) {
            listener.regrouped(formerSlots);
        }
    }

    /** Lets go of what the listener has made. */
    void discard() {
        if (listener != null) {
            listener.discarded();
        }
        listener = null;
    }
}
