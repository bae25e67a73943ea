package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.PagedLOD;
import org.jspecify.annotations.Nullable;

/**
 * The row whose cull callbacks are running, if it is {@link Row#guarded} or may become so. Most callbacks only decide
 * whether to go on, and then slots stand for the node's children, which are far cheaper to draw than what traversing
 * those would give.
 */
final class Guard {
    /** A branch is live at first, since rows for it pay only if it is in view, unedited and merely gone through. */
    static final byte PROBATION = 3;

    /** A larger one does as well with a recording of its own. No level of this size is {@link RowKind#FOLDED}. */
    private static final int MOST_NODES = 96;

    private final ChunkCuller culler;
    private @Nullable Chunk chunk;
    private @Nullable Space recordingSpace;
    private int entry = Chunk.NO_ENTRY;
    private long stepsAtChildren;

    Guard(ChunkCuller culler) {
        this.culler = culler;
    }

    /**
     * Returns whether a live row is to be a guarded branch: it is small, nothing carries it about, and nothing below it
     * has to be visited.
     */
    static boolean suits(Row row) {
        RowKind bare = RowKind.withoutCallbacks(row.node);
        // A small LOD shows too few of its rows to gain, and a shared one would have them for each of its places.
        boolean withLevels = Extents.paths(row.node) > Recordings.WORTH_RECORDING
                && !RowKind.isShared(row.node, requireNonNull(row.parent));
        return (bare == RowKind.GROUP || bare == RowKind.TRANSFORM || bare == RowKind.CHOICE)
                && requireNonNull(row.parent).kind != RowKind.BILLBOARD
                && !row.isAnimated()
                && !row.hasHidingMask()
                && Extents.paths(row.node) <= (row.recording.instancing ? MOST_NODES : Recordings.WORTH_RECORDING)
                && hasPassiveChildren((Group) row.node, row.recording.mask, withLevels);
    }

    /**
     * Takes note of a visit that is about to begin.
     *
     * @param steps the visitor's count of nodes entered and of things pushed, which it will raise by 1 for the node
     */
    void begin(Chunk newChunk, int newEntry, Space space, long steps) {
        // Comparing a reference costs far less than storing one.
        if (chunk != newChunk || recordingSpace != space) {
            chunk = newChunk;
            recordingSpace = space;
        }
        entry = newEntry;
        stepsAtChildren = steps + 1;
    }

    void end() {
        entry = Chunk.NO_ENTRY;
    }

    void clear() {
        end();
        chunk = null;
        recordingSpace = null;
    }

    /**
     * Does what going on below a node would, if the node is the row's and its callbacks have done nothing that the
     * slots do not show.
     *
     * @param inner the space inside the node
     * @return false if the node has to be traversed
     */
    boolean take(Node node, CullVisitor visitor, Space inner, RenderStage stage) {
        Row row = entry == Chunk.NO_ENTRY ? null : requireNonNull(chunk).entries.row(entry);
        if (row == null || row.node != node) {
            return false;
        }
        boolean asRecorded = visitor.steps == stepsAtChildren
                && visitor.getTraversalMask() == row.recording.mask
                && visitor.getNodeMaskOverride() == 0
                && row.pending == 0
                && !row.recording.moves.moved.contains(row);
        if (row.kind.isLeaf()) {
            // The slot does not know the bounds of the groups between the node and the geometry.
            boolean exact = node instanceof Geometry || !inner.lens().settings.isSmallFeatureCulling();
            if (asRecorded && exact) {
                takeSlot(inner, visitor.inView, stage.bins);
            }
            return asRecorded && exact;
        }
        if (row.guarded && asRecorded) {
            culler.cullBehindGuard(requireNonNull(chunk), entry, requireNonNull(recordingSpace), stage.bins);
            return true;
        }
        if (row.guarded) {
            row.recording.reconsider(row);
        } else if (row.isOnProbation()) {
            countVisit(row, asRecorded);
        }
        return false;
    }

    private static void countVisit(Row row, boolean merelyWentOn) {
        if (!merelyWentOn) {
            row.probation = 0;
        } else if ((row.probation > 1 || row.recording.takeTimeToRecord(Extents.paths(row.node)))
                && --row.probation == 0) {
            row.recording.reconsider(row);
        }
    }

    private void takeSlot(Space inner, boolean inView, Bins bins) {
        Chunk holder = requireNonNull(chunk);
        Space outer = requireNonNull(recordingSpace);
        if ((inView && !holder.entries.boxes.mayWiden(entry, outer))
                || inner.admit(requireNonNull(holder.entries.geometries[entry]), inView)) {
            bins.addEntry(holder, entry, outer);
        }
    }

    private static boolean hasPassiveChildren(Group group, int mask, boolean withLevels) {
        for (int i = 0; i < group.getNumChildren(); i++) {
            Node child = group.getChild(i);
            RowKind kind = RowKind.ofItself(child, mask);
            boolean levels = withLevels && !NodeObserver.hasSeveralParents(child) && !(child instanceof PagedLOD);
            boolean passive = kind.isBranch()
                    ? !(group instanceof Billboard)
                            && (levels || kind != RowKind.LEVELS)
                            && hasPassiveChildren((Group) child, mask, levels)
                    : kind != RowKind.LIVE;
            if (!passive) {
                return false;
            }
        }
        return true;
    }
}
