package dev.lucerna.cull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodeObserver;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The entries of one chunk that have moved or changed shape, until the boxes around them have followed. */
final class ChunkMoves {
    /** Between fits, spans and a block in which one entry moves just grow, which spares reading the rest. */
    private static final int ROUNDS_PER_FIT = 32;

    /** What has happened to an entry since {@link #finish}: its box has changed, or has yet to be worked out. */
    private static final byte MEASURED = 1;

    private static final byte UNMEASURED = 2;

    private final Chunk chunk;
    private final Entries entries;
    private final Hull hull;
    private byte[] marks = {};
    private final boolean[] markedBlocks = new boolean[(Chunk.CAPACITY + Chunk.SLACK) / Chunk.BLOCK];
    private boolean marked;
    private int rounds;

    ChunkMoves(Chunk chunk) {
        this.chunk = chunk;
        entries = chunk.entries;
        hull = chunk.hull;
    }

    /** Gets ready for the entries that the chunk has now. */
    void makeRoom() {
        if (marks.length < entries.size) {
            marks = new byte[entries.rows.length];
        }
    }

    /**
     * Takes a row's new matrix. Threads may move different rows at once.
     *
     * @return true for at least one of the calls that {@link #finish} has to follow
     */
    boolean move(Row row, Matrix4dc world) {
        int entry = entries.find(row);
        chunk.slots.move(entry, world);
        Geometry geometry = entries.geometries[entry];
        if (geometry == null
                || entries.guarded[entry]
                || entries.isTurned(entry)
                || !NodeObserver.isBoxSettled(geometry)) {
            return mark(entry, UNMEASURED);
        }
        entries.boxes.measure(entry, geometry.getBoundingBox(), world, geometry.isCullingActive());
        return mark(entry, MEASURED);
    }

    /** Takes a row into the space of its new body, and grows {@code shape} around it unless it is guarded. */
    void join(Row row, Matrix4d scratch, BoundingBox shape) {
        int entry = entries.find(row);
        chunk.slots.move(entry, row.inBody(scratch));
        entries.setBody(entry, row.body());
        if (!row.guarded) {
            entries.measure(entry, scratch);
            entries.boxes.addTo(shape, entry);
        }
    }

    /** Gives an entry the pen of its body for a box, and returns what {@link #move} does. */
    boolean pen(int entry, Boxes pens) {
        pens.copy(entries.body(entry), entries.boxes, entry, 1);
        return mark(entry, MEASURED);
    }

    /** Takes note that a row has changed shape, and returns what {@link #move} does. */
    boolean reshape(Row row) {
        chunk.behind = false;
        int entry = entries.find(row);
        chunk.outdateShape(entry);
        return mark(entry, UNMEASURED);
    }

    boolean isUnmeasured(Row row) {
        return marks[entries.find(row)] == UNMEASURED;
    }

    /** Fits the boxes around the rows that have moved or changed shape, and tells the listener. */
    void finish(Matrix4d scratch) {
        marked = false;
        // The number staggers the chunks, so that no frame fits them all.
        boolean due = (++rounds + chunk.number) % ROUNDS_PER_FIT == 0;
        for (int first = 0; first < entries.size; first += Chunk.BLOCK) {
            if (markedBlocks[first / Chunk.BLOCK]) {
                markedBlocks[first / Chunk.BLOCK] = false;
                finishBlock(first, due, scratch);
            }
        }
        if (due) {
            hull.fitSpans();
        }
        hull.fitExtent();
    }

    private boolean mark(int entry, byte mark) {
        marks[entry] = mark;
        // Writing only once spares threads from passing the cache line back and forth.
        if (!markedBlocks[entry / Chunk.BLOCK]) {
            markedBlocks[entry / Chunk.BLOCK] = true;
        }
        if (marked) {
            return false;
        }
        marked = true;
        return true;
    }

    private void finishBlock(int first, boolean due, Matrix4d scratch) {
        int moved = 0;
        int last = first;
        for (int entry = first, end = Math.min(first + Chunk.BLOCK, entries.size); entry < end; entry++) {
            if (marks[entry] != 0) {
                finishEntry(entry, scratch);
                moved++;
                last = entry;
            }
        }
        if (moved > 1 || due) {
            hull.refitBlock(first);
        } else {
            hull.expandBy(last);
        }
    }

    private void finishEntry(int entry, Matrix4d scratch) {
        if (marks[entry] == UNMEASURED) {
            entries.measure(entry, scratch);
        }
        marks[entry] = 0;
        chunk.stir(entry);
    }
}
