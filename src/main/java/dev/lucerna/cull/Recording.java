package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Group;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The rows below one group, kept from frame to frame. They are relative to the group, so a recording serves wherever
 * the group is placed. Edits only schedule work; {@link #catchUp} does it, at a cost in proportion to what changed.
 */
final class Recording {
    /** A transform that moves at least this many otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 32;

    /** Recording everything is quicker than splicing once more than one entry in this many needs it. */
    private static final int ENTRIES_PER_SPLICE = 32;

    final Row root;
    final int mask;

    /** The frame that last used it. */
    long usedIn = -1;

    /** Whether the last frame used it and the next has yet to, so that its chunks may be edited. */
    boolean isBetweenFrames;

    private final ChunkList chunks = new ChunkList();
    private final Recorder recorder;
    private final List<Row> scheduled = new ArrayList<>();
    private final Matrix4d scratch = new Matrix4d();
    private int splices;

    Recording(Group group, StatePath state, int mask) {
        this.mask = mask;
        recorder = new Recorder(this, chunks, mask);
        root = new Row(this, group, RowKind.GROUP, null, state);
        schedule(root, Row.MATCH_CHILDREN);
    }

    @Nullable
    Chunk firstChunk() {
        return chunks.first();
    }

    boolean isBehind() {
        return !scheduled.isEmpty();
    }

    void schedule(Row row, int work) {
        if (row.pending == 0) {
            scheduled.add(row);
        }
        if ((work & ~row.pending & (Row.RECORD | Row.MATCH_CHILDREN)) != 0) {
            splices++;
        }
        row.pending |= work;
    }

    /** Follows the move of a placed leaf while its memory is at hand, instead of coming back to it. */
    void moveAtOnce(Row row) {
        requireNonNull(row.chunk).remeasure(row, row.move(scratch), scratch);
    }

    /** Follows the edits made since the last call: first the structure, then matrices and boxes. */
    void catchUp() {
        if (splices > ENTRIES_PER_SPLICE + chunks.size() / ENTRIES_PER_SPLICE) {
            recorder.recordAll(root);
        } else if (splices > 0) {
            for (int i = 0; i < scheduled.size(); i++) {
                restructure(scheduled.get(i));
            }
        }
        for (int i = 0; i < scheduled.size(); i++) {
            refresh(scheduled.get(i));
        }
        root.pending = 0;
        scheduled.clear();
        splices = 0;
        chunks.settle();
    }

    /** Lets go of the graph. */
    void close() {
        recorder.discard(root);
        chunks.settle();
    }

    private void restructure(Row row) {
        if (row.discarded) {
            return;
        }
        if ((row.pending & Row.RECORD) != 0) {
            recorder.recordAgain(row);
        } else if ((row.pending & Row.MATCH_CHILDREN) != 0) {
            recorder.matchChildren(row);
        }
    }

    private void refresh(Row row) {
        if (row.discarded || row.pending == 0 || hasMovedAncestor(row)) {
            return;
        }
        if ((row.pending & (Row.MOVE | Row.MEASURE)) == 0) {
            row.pending = 0;
        } else if (move(row, row.kind.isPlaced() ? row.move(scratch) : row.world(scratch)) >= CARRIER_LOAD
                && row.kind == RowKind.TRANSFORM) {
            recorder.recordAgain(row, RowKind.CARRIER);
        }
    }

    /** Refreshes a row and all below it, given its new matrix. Returns how many entries moved only because of it. */
    private int move(Row row, Matrix4dc world) {
        row.pending = 0;
        if (row.chunk != null) {
            row.chunk.remeasure(row, world, scratch);
            return 1;
        }
        int carried = 0;
        for (Row child : row.children) {
            boolean movesItself = (child.pending & Row.MOVE) != 0;
            // What lies below the last child may have reused the scratch matrix.
            Matrix4dc inside = child.index == 0 ? world : row.world(scratch);
            int below = move(child, child.kind.isPlaced() ? child.move(scratch) : inside);
            carried += movesItself ? 0 : below;
        }
        return carried;
    }

    private static boolean hasMovedAncestor(Row row) {
        for (Row above = row.parent; above != null; above = above.parent) {
            if ((above.pending & Row.MOVE) != 0) {
                return true;
            }
        }
        return false;
    }
}
