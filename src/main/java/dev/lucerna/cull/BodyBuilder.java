package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.NodeObserver;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** Decides which moving transforms become {@link Bodies}, and takes the rows below them into their spaces and back. */
final class BodyBuilder {
    /** How often a transform moves before it becomes a body, which costs as much as a few moves. */
    static final byte PROBATION = 8;

    /** A larger one is better off as a {@link RowKind#CARRIER}, which is baked and culled part by part. */
    private static final int MOST_NODES = 256;

    /** One box serves badly for parts that are scattered over more than this many times the size of the largest. */
    private static final double MOST_SPREAD = 8;

    /** In a smaller recording, baking what moves takes fewer calls. */
    private static final int FEWEST_ENTRIES = 256;

    private final Bodies bodies;
    private final Gauges gauges;
    private final ChunkList chunks;
    private final TouchedChunks touched;

    /** Those that have passed their probation since the last frame. */
    private final List<Row> newcomers = new ArrayList<>();

    private final Matrix4d scratch = new Matrix4d();
    private final BoundingBox box = new BoundingBox();
    private final BoundingSphere ball = new BoundingSphere();
    private final BoundingSphere bound = new BoundingSphere();

    BodyBuilder(Bodies bodies, Gauges gauges, ChunkList chunks, TouchedChunks touched) {
        this.bodies = bodies;
        this.gauges = gauges;
        this.chunks = chunks;
        this.touched = touched;
    }

    static boolean isCandidate(Row row) {
        boolean gains = row.guarded
                ? row.kind.isPlaced() && NodeObserver.hasPlainBound(row.node)
                : row.kind == RowKind.TRANSFORM;
        return gains && !row.behindGuard && Extents.paths(row.node) <= MOST_NODES;
    }

    /** Returns whether a row is likely to be a body after a few more moves. */
    boolean awaits(Row row) {
        return row.mayBecomeBody() && chunks.size() >= FEWEST_ENTRIES;
    }

    /** Counts a move of a row that {@link Row#mayBecomeBody}. Threads may do so at once for different rows. */
    void countMove(Row row) {
        if (--row.probation == 0) {
            synchronized (newcomers) {
                newcomers.add(row);
            }
        }
    }

    /** Drops the newcomers that cannot be bodies. The chunks must be settled, and have followed this frame's moves. */
    void screen(MovedRows moved) {
        int kept = 0;
        for (int i = 0; i < newcomers.size() && chunks.size() >= FEWEST_ENTRIES; i++) {
            if (suits(newcomers.get(i), moved)) {
                newcomers.set(kept++, newcomers.get(i));
            }
        }
        while (newcomers.size() > kept) {
            newcomers.remove(newcomers.size() - 1);
        }
    }

    /** Makes bodies of the newcomers that were kept, once all edits have been followed. */
    void buildAll() {
        for (int i = 0; i < newcomers.size(); i++) {
            if (!newcomers.get(i).discarded) {
                build(newcomers.get(i));
            }
        }
        newcomers.clear();
        touched.finish();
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

    /** Lets go of the rows. */
    void clear() {
        newcomers.clear();
    }

    private boolean suits(Row top, MovedRows moved) {
        if (top.discarded || top.body() != Bodies.NONE || !isCandidate(top)) {
            return false;
        }
        box.clear();
        double largest = 0;
        for (Row row = top; row != null; row = row.next(top)) {
            if (row.overloaded || (row != top && !isRigid(row, moved))) {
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

    private void build(Row top) {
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
        ball.set(box);
        if (top.guarded) {
            // Its callbacks run whenever its bound reaches into the view.
            ball.expandBy(NodeObserver.boundInside((Group) top.node, bound));
        }
        bodies.setShape(body, requireNonNull(firstEntry), ball);
        bodies.move(body, top.follow(scratch), touched);
    }

    private static boolean isRigid(Row row, MovedRows moved) {
        boolean visited = row.guarded || (row.isEntry() && !row.kind.isLeaf());
        boolean moving = row.kind.isPlaced() && (row.isAnimated() || row.isBody() || moved.contains(row));
        return !visited && !moving && !row.changesShape();
    }

    private static void assign(Row top, int body) {
        for (Row row = top; row != null; row = row.next(top)) {
            if (row.kind.isPlaced()) {
                row.number = body;
            }
        }
    }
}
