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

    private static final int FRAMES_PER_TIDYING = 16;
    private static final int NODES_PER_TIDYING = 64 * 1024;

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

    /** Whether its slots can be drawn as instances, without which {@link Bodies} do not pay. */
    final boolean instancing;

    /** How many cameras may each have the same rows, or 0 if its chunks are not to have {@link Merge}s. */
    int copies;

    /** The frame that last used it. */
    long usedIn = -1;

    Phase phase = Phase.IDLE;

    /** Whether a pager has edited it since it was last used. Its rows keep what has been unloaded in memory. */
    boolean mayHoldUnloaded;

    int rowCount;

    /** How many rows the splices of this frame have passed over. */
    long rowsSearched;

    final Agenda agenda = new Agenda();
    final HiddenRows hiddenRows = new HiddenRows(agenda);
    final Bodies bodies = new Bodies();
    final Gates gates = new Gates(bodies, agenda);
    final ChunkList chunks = new ChunkList(gates, bodies);
    private final TouchedChunks touched = new TouchedChunks(chunks);
    private final BodyBuilder builder = new BodyBuilder(bodies, gates.gauges, chunks, touched);
    final Moves moves = new Moves(gates.gauges, bodies, builder, touched);
    final Matrix4d scratch = new Matrix4d();
    private final Recorder recorder;
    private final List<Row> misfits = new ArrayList<>();
    private int framesToTidying = Guard.PROBATION;
    private long nodesLeftToRecord;

    /** {@code isRecorded} tells whether a node has a recording of its own. */
    Recording(Group group, StatePath state, int mask, boolean instancing, Predicate<Node> isRecorded) {
        this.mask = mask;
        this.instancing = instancing;
        recorder = new Recorder(this, chunks, mask, isRecorded);
        root = new Row(this, group, Choices.isChooser(group) ? RowKind.CHOICE : RowKind.GROUP, null, state, Gates.NONE);
        agenda.add(root, Agenda.MATCH_CHILDREN);
    }

    boolean isBehind() {
        return agenda.isBehind() || !moves.moved.isEmpty();
    }

    /** Returns whether this is a frame for the splices that can wait, which cost far less together. */
    private boolean isTidying() {
        return framesToTidying == 0;
    }

    /** Takes note that a visit has shown a row to be better off as another kind. See {@link Recorder#reconsider}. */
    void reconsider(Row row) {
        misfits.add(row);
    }

    /** Returns whether this is a tidying frame with time left to record some more nodes, and if so takes that. */
    boolean takeTimeToRecord(long nodes) {
        boolean granted = isTidying() && nodesLeftToRecord > 0;
        nodesLeftToRecord -= granted ? nodes : 0;
        return granted;
    }

    /**
     * Follows the edits made since the last call: first the structure, then matrices, boxes and masks.
     *
     * @param space the view that it is about to be tested against
     */
    void catchUp(Space space) {
        phase = Phase.IDLE;
        touched.finish(scratch);
        recorder.lookFrom(space);
        chunks.beginFrame(usedIn);
        framesToTidying = (isTidying() ? FRAMES_PER_TIDYING : framesToTidying) - 1;
        if (isTidying()) {
            nodesLeftToRecord = NODES_PER_TIDYING;
            hiddenRows.sweep(chunks.settled());
        }
        followStructure();
        chunks.settle();
        moves.follow(recorder);
        chunks.settle();
        for (int i = 0; i < agenda.size(); i++) {
            finish(agenda.get(i));
        }
        touched.finish(scratch);
        builder.buildAll(scratch);
        chunks.settle();
        agenda.clear();
        mayHoldUnloaded = false;
        phase = Phase.IN_USE;
    }

    /** Lets go of the graph. */
    void close() {
        moves.clear();
        misfits.clear();
        recorder.discard(root);
        chunks.settle();
    }

    private void followStructure() {
        for (int i = 0; agenda.has(Agenda.CHOOSE | Agenda.DROP_IF_HIDDEN) && i < agenda.size(); i++) {
            findSplice(agenda.get(i));
        }
        for (int i = 0; i < agenda.size(); i++) {
            if (agenda.get(i).changesShape()) {
                // Unlike a splice, a move or a write to a mesh costs an ordinary transform next to nothing.
                recorder.endBody(agenda.get(i), agenda.get(i).has(Agenda.MEASURE));
            }
        }
        for (int i = 0; agenda.has(Agenda.GIVE_UP) && i < agenda.size(); i++) {
            if (agenda.get(i).has(Agenda.GIVE_UP)) {
                recorder.reconsider(agenda.get(i));
            }
        }
        if (agenda.hasSplices() && !splice()) {
            recorder.recordAll(root);
        }
        while (!misfits.isEmpty()) {
            recorder.reconsider(misfits.remove(misfits.size() - 1));
        }
    }

    /** Asks for the splice that a choice, or dropping what is hidden, may call for. */
    private void findSplice(Row row) {
        if (row.has(Agenda.DROP_IF_HIDDEN) && row.kind != RowKind.HIDDEN && row.hasHidingMask()) {
            agenda.add(row, Agenda.RECORD);
        } else if (row.kind == RowKind.CHOICE
                && row.has(Agenda.CHOOSE | Agenda.DROP_IF_HIDDEN)
                && !Choices.follow(row)) {
            agenda.add(row, Agenda.MATCH_CHILDREN);
        }
    }

    /** Follows the edits of structure one by one, or returns false if that is not worth doing to the end. */
    private boolean splice() {
        boolean worthwhile = agenda.isWorthSplicing(rowCount);
        rowsSearched = 0;
        for (int i = 0; worthwhile && i < agenda.size(); i++) {
            restructure(agenda.get(i));
            worthwhile = rowsSearched <= (long) SEARCHES_PER_ROW * rowCount;
        }
        return worthwhile;
    }

    private void restructure(Row row) {
        if (row.discarded) {
            return;
        }
        if (row.has(Agenda.RECORD)) {
            recorder.recordAgain(row);
        } else if (row.has(Agenda.MATCH_CHILDREN)) {
            recorder.matchChildren(row);
        }
    }

    private void finish(Row row) {
        if (!row.discarded && row.has(Agenda.MEASURE)) {
            remeasure(row);
        }
        if (!row.discarded && row.has(Agenda.MASK)) {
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
            touched.reshape(row);
        }
    }
}
