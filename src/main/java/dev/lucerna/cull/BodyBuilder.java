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

/** Decides which moving transforms become {@link Bodies}, and takes the rows below them into their spaces. */
final class BodyBuilder {
    /** How often a transform moves before it becomes a body, which costs as much as a few moves. */
    static final byte PROBATION = 8;

    /** With more it would all but surely become a {@link RowKind#CARRIER}, which is baked and culled part by part. */
    private static final int MOST_NODES = 96;

    /** Others wait for their next move, so that no frame stalls. */
    private static final int MOST_IN_A_FRAME = 512;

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
            Row row = newcomers.get(i);
            if (kept == MOST_IN_A_FRAME) {
                row.probation = 1;
            } else if (suits(row, moved)) {
                newcomers.set(kept++, row);
            }
        }
        while (newcomers.size() > kept) {
            newcomers.remove(newcomers.size() - 1);
        }
    }

    /** Makes bodies of the newcomers that were kept, once all edits have been followed. */
    void buildAll(Matrix4d scratch) {
        for (int i = 0; i < newcomers.size(); i++) {
            if (!newcomers.get(i).discarded) {
                build(newcomers.get(i), scratch);
            }
        }
        newcomers.clear();
        touched.finish(scratch);
    }

    /** Lets go of the rows. */
    void clear() {
        newcomers.clear();
    }

    private boolean suits(Row top, MovedRows moved) {
        if (top.discarded || top.body() != Bodies.NONE || !isCandidate(top)) {
            return false;
        }
        var box = new BoundingBox();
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

    private void build(Row top, Matrix4d scratch) {
        int body = bodies.add();
        var box = new BoundingBox();
        Row firstEntry = null;
        for (Row row = top; row != null; row = row.next(top)) {
            row.number = row.kind.isPlaced() ? body : row.number;
            if (row.kind == RowKind.LEVELS) {
                gauges.place(row, row.inBody(scratch));
            } else if (row.chunk != null) {
                row.chunk.moves.join(row, scratch, box);
                firstEntry = firstEntry == null ? row : firstEntry;
            }
        }
        double radius = 0;
        if (top.guarded) {
            // Its callbacks run whenever its bound reaches into the view.
            var ball = new BoundingSphere().set(box);
            ball.expandBy(NodeObserver.boundInside((Group) top.node, new BoundingSphere()));
            box.clear().expandBy(ball.center());
            radius = ball.radius();
        }
        bodies.setShape(body, requireNonNull(firstEntry), box, radius);
        bodies.move(top, scratch, touched);
    }

    private static boolean isRigid(Row row, MovedRows moved) {
        boolean visited = row.guarded || (row.isEntry() && !row.kind.isLeaf());
        boolean moving = row.kind.isPlaced() && (row.isAnimated() || row.isBody() || moved.contains(row));
        return !visited && !moving && !row.changesShape();
    }
}
