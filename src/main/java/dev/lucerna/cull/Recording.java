package dev.lucerna.cull;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4d;

/**
 * The rows below one group, kept from frame to frame. They are relative to the group, so a recording serves wherever
 * the group is placed. Edits only schedule work; {@link #catchUp} does it, at a cost in proportion to what changed.
 */
final class Recording {
    /** Recording everything is quicker than splicing once more than one row in this many needs it. */
    private static final int ROWS_PER_SPLICE = 4;

    private static final int FEWEST_SPLICES_TO_AVOID = 32;

    /** It is quicker too once finding the places of new entries has passed over each row this often. */
    private static final int SEARCHES_PER_ROW = 16;

    final Row root;
    final int mask;

    /** How many cameras may each have the same rows, or 0 if its chunks are not to have {@link Merge}s. */
    int copies;

    /** The frame that last used it. */
    long usedIn = -1;

    /** Whether the last frame used it and the next has yet to, so that its chunks may be edited. */
    boolean isBetweenFrames;

    /** Whether a pager has edited it since it was last used. Its rows keep what has been unloaded in memory. */
    boolean mayHoldUnloaded;

    int rowCount;

    /** How many rows the splices of this frame have passed over. */
    long rowsSearched;

    final Gates gates = new Gates();
    final ChunkList chunks = new ChunkList(gates);
    final Moves moves = new Moves(chunks, gates.gauges);
    private final Recorder recorder;
    private final List<Row> scheduled = new ArrayList<>();
    final Matrix4d scratch = new Matrix4d();
    private final List<Row> opened = new ArrayList<>();
    private int splices;

    /** {@code isRecorded} tells whether a node has a recording of its own. */
    Recording(Group group, StatePath state, int mask, Predicate<Node> isRecorded) {
        this.mask = mask;
        recorder = new Recorder(this, chunks, mask, isRecorded);
        root = new Row(this, group, RowKind.GROUP, null, state, Gates.NONE);
        schedule(root, Row.MATCH_CHILDREN);
    }

    boolean isBehind() {
        return !scheduled.isEmpty() || !moves.moved.isEmpty();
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

    /** Takes note that a {@link RowKind#FOLDED} row has come into view. */
    void opened(Row row) {
        opened.add(row);
    }

    /**
     * Follows the edits made since the last call: first the structure, then matrices and boxes.
     *
     * @param space the view that it is about to be tested against
     */
    void catchUp(Space space) {
        moves.finish();
        recorder.lookFrom(space);
        chunks.beginFrame(usedIn);
        if (splices > 0 && !splice()) {
            recorder.recordAll(root);
        }
        while (!opened.isEmpty()) {
            recorder.unfold(opened.remove(opened.size() - 1));
        }
        chunks.settle();
        moves.follow(recorder);
        chunks.settle();
        for (int i = 0; i < scheduled.size(); i++) {
            Row row = scheduled.get(i);
            if (!row.discarded && (row.pending & Row.MEASURE) != 0) {
                remeasure(row);
            }
            row.pending = 0;
        }
        moves.finish();
        chunks.settle();
        scheduled.clear();
        splices = 0;
        mayHoldUnloaded = false;
    }

    /** Lets go of the graph. */
    void close() {
        moves.clear();
        opened.clear();
        recorder.discard(root);
        chunks.settle();
    }

    /** Follows the edits of structure one by one, or returns false if that is not worth doing to the end. */
    private boolean splice() {
        boolean worthwhile = splices <= FEWEST_SPLICES_TO_AVOID + rowCount / ROWS_PER_SPLICE;
        rowsSearched = 0;
        for (int i = 0; worthwhile && i < scheduled.size(); i++) {
            restructure(scheduled.get(i));
            worthwhile = rowsSearched <= (long) SEARCHES_PER_ROW * rowCount;
        }
        return worthwhile;
    }

    private void restructure(Row row) {
        if (row.discarded) {
            return;
        }
        boolean unmatched = (row.pending & Row.MATCH_CHILDREN) != 0;
        if ((row.pending & Row.RECORD) != 0 || (unmatched && row != root && RowKind.keepsChoosing(row.node))) {
            recorder.recordAgain(row);
        } else if (unmatched) {
            recorder.matchChildren(row);
        }
    }

    private void remeasure(Row row) {
        if (row.kind == RowKind.LEVELS) {
            gates.gauges.set(row);
        } else if (row.kind == RowKind.CHOICE) {
            for (Row child : row.children) {
                gates.follow(child.gate, row, child.index);
            }
        } else if (row.kind == RowKind.BILLBOARD) {
            for (Row child : row.children) {
                remeasure(child);
            }
        } else if (row.chunk != null) {
            moves.reshape(row);
        }
    }
}
