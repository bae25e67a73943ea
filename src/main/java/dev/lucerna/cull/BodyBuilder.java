package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Extents;
import org.joml.Matrix4d;

/** Decides which moving transforms become {@link Bodies}, and takes the rows below them into their spaces and back. */
final class BodyBuilder {
    /** How often a transform moves before it becomes a body, which costs as much as a few moves. */
    static final byte PROBATION = 8;

    /** A larger one is better off as a {@link RowKind#CARRIER}, which is baked and culled part by part. */
    private static final int MOST_NODES = 256;

    /** One box serves badly for parts that are scattered over more than this many times the size of the largest. */
    private static final double MOST_SPREAD = 8;

    private final Bodies bodies;
    private final Gauges gauges;
    private final BoundingBox box = new BoundingBox();

    BodyBuilder(Bodies bodies, Gauges gauges) {
        this.bodies = bodies;
        this.gauges = gauges;
    }

    static boolean isCandidate(Row row) {
        return row.kind == RowKind.TRANSFORM && !row.isInGuardedBranch() && Extents.paths(row.node) <= MOST_NODES;
    }

    /** Returns whether a transform's row can be a body. Its chunks must be settled and its boxes up to date. */
    boolean suits(Row top) {
        if (top.discarded || top.body() != Bodies.NONE || !isCandidate(top)) {
            return false;
        }
        box.clear();
        double largest = 0;
        for (Row row = top.next(top); row != null; row = row.next(top)) {
            if (!isRigid(row)) {
                return false;
            }
            if (row.chunk != null) {
                Entries entries = row.chunk.entries;
                int entry = entries.find(row);
                if (entries.boxes.isBoundless(entry)) {
                    return false;
                }
                entries.boxes.addTo(box, entry);
                largest = Math.max(largest, entries.boxes.size(entry));
            }
        }
        return box.isValid() && box.radius() <= MOST_SPREAD * largest;
    }

    /** Makes a row that {@link #suits} a body. It has to be moved before the next cull. */
    void build(Row top, Matrix4d scratch) {
        int body = bodies.add();
        assign(top, body);
        box.clear();
        Row firstEntry = null;
        for (Row row = top; row != null; row = row.next(top)) {
            if (row.kind == RowKind.LEVELS) {
                gauges.place(row, row.inBody(scratch));
            } else if (row.chunk != null) {
                row.chunk.moves.join(row, scratch, box);
                firstEntry = firstEntry == null ? row : firstEntry;
            }
        }
        bodies.setShape(body, requireNonNull(firstEntry), box);
    }

    /** Ends the body that a row is or lies in, and returns the row that it was. That has to be refreshed at once. */
    Row dissolve(Row row) {
        Row top = requireNonNull(row.frame);
        while (!top.isBody()) {
            top = requireNonNull(top.outerFrame());
        }
        bodies.remove(top.body());
        assign(top, Bodies.NONE);
        return top;
    }

    private static boolean isRigid(Row row) {
        boolean visited = row.guarded || (row.isEntry() && !row.kind.isLeaf());
        boolean moving = row.kind.isPlaced() && (row.isAnimated() || row.isBody() || row.recording.moves.moved.contains(row));
        return !visited && !moving && !row.overloaded && !row.changesShape();
    }

    private static void assign(Row top, int body) {
        for (Row row = top; row != null; row = row.next(top)) {
            if (row.kind.isPlaced()) {
                row.number = body;
            }
        }
    }
}
