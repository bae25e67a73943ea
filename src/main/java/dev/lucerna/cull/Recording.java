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
    /** Recording everything is quicker once finding the places of new entries has passed over each row this often. */
    private static final int SEARCHES_PER_ROW = 16;

    /** Hidden rows are kept while they are at most this many, and so many more for each that is shown. */
    private static final int FEW_HIDDEN_ROWS = 128 * 1024;

    private static final long HIDDEN_ROWS_PER_SHOWN = 3;

    /** Where a recording stands between one use and the next. */
    enum Phase {
        /** This frame has used it, so leaves may point into its chunks. */
        IN_USE,

        /** The last frame used it and the next has yet to, so its chunks may be edited. */
        BETWEEN_FRAMES,
        IDLE
    }

    final Row root;
    final int mask;

    /** How many cameras may each have the same rows, or 0 if its chunks are not to have {@link Merge}s. */
    int copies;

    /** The frame that last used it. */
    long usedIn = -1;

    Phase phase = Phase.IDLE;

    /** Whether a pager has edited it since it was last used. Its rows keep what has been unloaded in memory. */
    boolean mayHoldUnloaded;

    int rowCount;

    /** How many of the rows are {@link Row#masked}. */
    int maskedCount;

    /** Whether rows outlast being hidden. Once too many have, they no longer do. */
    boolean keepsHiddenRows = true;

    /** How many rows the splices of this frame have passed over. */
    long rowsSearched;

    final Backlog backlog = new Backlog();
    final Gates gates = new Gates();
    final ChunkList chunks = new ChunkList(gates);
    final Moves moves = new Moves(chunks, gates.gauges);
    final Matrix4d scratch = new Matrix4d();
    private final Recorder recorder;
    private final List<Row> opened = new ArrayList<>();

    /** {@code isRecorded} tells whether a node has a recording of its own. */
    Recording(Group group, StatePath state, int mask, Predicate<Node> isRecorded) {
        this.mask = mask;
        recorder = new Recorder(this, chunks, mask, isRecorded);
        root = new Row(this, group, Choices.isChooser(group) ? RowKind.CHOICE : RowKind.GROUP, null, state, Gates.NONE);
        backlog.add(root, Backlog.MATCH_CHILDREN);
    }

    boolean isBehind() {
        return backlog.size() > 0 || !moves.moved.isEmpty();
    }

    /** Takes note that a {@link RowKind#FOLDED} row has come into view. */
    void opened(Row row) {
        opened.add(row);
    }

    /**
     * Follows the edits made since the last call: first the structure, then matrices, boxes and masks.
     *
     * @param space the view that it is about to be tested against
     */
    void catchUp(Space space) {
        phase = Phase.IDLE;
        moves.finish();
        recorder.lookFrom(space);
        chunks.beginFrame(usedIn);
        followStructure();
        chunks.settle();
        moves.follow(recorder);
        chunks.settle();
        for (int i = 0; i < backlog.size(); i++) {
            finish(backlog.get(i));
        }
        moves.finish();
        chunks.settle();
        backlog.clear();
        mayHoldUnloaded = false;
        phase = Phase.IN_USE;
    }

    /** Lets go of the graph. */
    void close() {
        moves.clear();
        opened.clear();
        recorder.discard(root);
        chunks.settle();
    }

    private void followStructure() {
        for (int i = 0; backlog.has(Backlog.CHOOSE | Backlog.RELEASE) && i < backlog.size(); i++) {
            findSplice(backlog.get(i));
        }
        for (int i = 0; backlog.has(Backlog.GIVE_UP) && i < backlog.size(); i++) {
            if (backlog.get(i).has(Backlog.GIVE_UP)) {
                recorder.giveUpGuard(backlog.get(i));
            }
        }
        if (keepsHiddenRows && maskedCount > FEW_HIDDEN_ROWS + HIDDEN_ROWS_PER_SHOWN * (rowCount - maskedCount)) {
            keepsHiddenRows = false;
            recorder.recordAll(root);
        } else if (backlog.hasSplices() && !splice()) {
            recorder.recordAll(root);
        }
        while (!opened.isEmpty()) {
            recorder.unfold(opened.remove(opened.size() - 1));
        }
    }

    /** Asks for the splice that a choice or a release may call for. */
    private void findSplice(Row row) {
        if (row.has(Backlog.RELEASE) && row.kind != RowKind.HIDDEN && row.hasHidingMask()) {
            backlog.add(row, Backlog.RECORD);
        } else if (row.kind == RowKind.CHOICE && row.has(Backlog.CHOOSE | Backlog.RELEASE) && !Choices.follow(row)) {
            backlog.add(row, Backlog.MATCH_CHILDREN);
        }
    }

    /** Follows the edits of structure one by one, or returns false if that is not worth doing to the end. */
    private boolean splice() {
        boolean worthwhile = backlog.isWorthSplicing(rowCount);
        rowsSearched = 0;
        for (int i = 0; worthwhile && i < backlog.size(); i++) {
            restructure(backlog.get(i));
            worthwhile = rowsSearched <= (long) SEARCHES_PER_ROW * rowCount;
        }
        return worthwhile;
    }

    private void restructure(Row row) {
        if (row.discarded) {
            return;
        }
        if (row.has(Backlog.RECORD)) {
            recorder.recordAgain(row);
        } else if (row.has(Backlog.MATCH_CHILDREN)) {
            recorder.matchChildren(row);
        }
    }

    private void finish(Row row) {
        if (!row.discarded && row.has(Backlog.MEASURE)) {
            remeasure(row);
        }
        if (!row.discarded && row.has(Backlog.MASK)) {
            row.followMask();
        }
        row.pending = 0;
    }

    private void remeasure(Row row) {
        if (row.kind == RowKind.LEVELS) {
            gates.gauges.set(row);
        } else if (row.kind == RowKind.BILLBOARD) {
            for (Row child : row.children) {
                remeasure(child);
            }
        } else if (row.chunk != null) {
            moves.reshape(row);
        }
    }
}
