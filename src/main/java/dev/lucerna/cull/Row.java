package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Change;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Transform;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** One occurrence of a node in a {@link Recording}: what a traversal would have worked out on reaching it. */
final class Row extends NodeObserver {
    static final Row[] NO_CHILDREN = {};

    /** Work that edits have left for the next frame, as bits of {@link #pending}. */
    static final int RECORD = 1;

    static final int MATCH_CHILDREN = 2;
    static final int MEASURE = 4;

    private static final Matrix4dc IDENTITY = new Matrix4d();

    final Recording recording;
    final Node node;
    final RowKind kind;
    final @Nullable Row parent;

    /** Whether it is a leaf whose own node has cull callbacks. It has a slot, but is visited like a live row. */
    final boolean guarded;

    /** The nearest transform's row, this one included, or null if there is none. */
    final @Nullable Row frame;

    /**
     * A transform's matrix to the recording's space. It is kept only if there is a transform below: most have
     * none below them, and their matrices live in the chunks alone.
     */
    private @Nullable Matrix4d world;

    /** That of the nearest row, this one included, that is a child of a {@link RowKind#isGated gated} row. */
    final int gate;

    /** The place of a {@link RowKind#LEVELS} row among the {@link Gauges}. */
    int gauge;

    /** Includes the node's own state set, unless it is live. */
    final StatePath state;

    /** The rows of the active children, or of all if they have gates. */
    Row[] children = NO_CHILDREN;

    /** The place among the parent's children. */
    int index;

    @Nullable
    Chunk chunk;

    /** Where in the chunk it was last found. */
    int entry;

    int pending;

    /** The last round of the {@link MovedRows} in which it moved, unless it was refreshed at once. */
    int movedIn;

    /** Whether it waits in a list of the {@link MovedRows}. */
    boolean listed;

    /** Whether its moves cost so much that it is about to become a {@link RowKind#CARRIER}, or live. */
    boolean overloaded;

    boolean discarded;

    Row(Recording recording, Node node, RowKind kind, @Nullable Row parent, StatePath state, int gate) {
        this.recording = recording;
        this.node = node;
        this.kind = kind;
        this.parent = parent;
        guarded = kind.isLeaf() && !node.getCullCallbacks().isEmpty();
        frame = kind.isPlaced() ? this : parent == null ? null : parent.frame;
        this.gate = gate;
        this.state = state;
        observe(node);
        recording.rowCount++;
        Row outer = kind.isPlaced() ? outerFrame() : null;
        if (outer != null && outer.world == null) {
            outer.world = outer.place(new Matrix4d());
        }
    }

    @Override
    protected void nodeChanged(Change change) {
        int work = switch (change) {
            case ROLE -> parent == null || kind == RowKind.FILES ? 0 : RECORD;
            case CHILDREN ->
                switch (kind) {
                    case LEVELS, LEAF, PLACED_LEAF -> RECORD;
                    case GROUP, TRANSFORM -> MATCH_CHILDREN;
                    case CHOICE -> RowKind.keepsChoosing(node) && hasRowForEachChild() ? MEASURE : RECORD;
                    case BILLBOARD -> MATCH_CHILDREN | MEASURE;
                    case HIDDEN, LIVE, FILES, FOLDED, CARRIER -> 0;
                };
            case TRANSFORM -> 0;
            case VERTICES, PRIMITIVES -> kind.isLeaf() ? MEASURE : 0;
            case BOUND ->
                switch (kind) {
                    case LIVE, FILES, FOLDED, LEVELS, BILLBOARD -> MEASURE;
                    case LEAF, PLACED_LEAF -> guarded && !awaitsMeasuring() ? MEASURE : 0;
                    case HIDDEN, GROUP, TRANSFORM, CHOICE, CARRIER -> 0;
                };
        };
        if (change == Change.CHILDREN && kind == RowKind.FILES) {
            recording.mayHoldUnloaded = true;
        } else if (change == Change.TRANSFORM && kind.isPlaced()) {
            // Following it now, while its memory is at hand, is quicker than coming back to it.
            if (!kind.isLeaf() || !hasFewObservers(node) || !followConcurrently(recording.scratch)) {
                recording.moves.moved.add(this);
            }
        } else if (work != 0) {
            recording.schedule(this, work);
            if (chunk != null && kind.isLeaf()) {
                chunk.behind = true;
            }
        }
    }

    @Override
    protected boolean followConcurrently(Matrix4d scratch) {
        return kind.isPlaced() && recording.isBetweenFrames && recording.moves.take(this, scratch);
    }

    @Override
    protected void watchedNodeChanged(Change change) {
        if (kind.isLeaf() && change != Change.TRANSFORM) {
            nodeChanged(change);
        }
    }

    /**
     * Returns the matrix from the space inside this node, or around it if it is live, to the recording's. It may be
     * {@code scratch}.
     */
    Matrix4dc world(Matrix4d scratch) {
        if (frame == null) {
            return IDENTITY;
        }
        return frame.world == null ? frame.place(scratch) : frame.world;
    }

    /**
     * Returns what {@link #world} would, in a walk down from a moved transform that keeps to one {@code scratch}. A
     * transform's matrix is worked out afresh.
     */
    Matrix4dc follow(Matrix4d scratch) {
        Row placed = requireNonNull(frame);
        Matrix4d matrix = placed.world == null ? scratch : placed.world;
        if (placed == this) {
            readMove(node);
            place(matrix);
        }
        return matrix;
    }

    /** Returns whether it is a transform's row that has, or has had, another below it. */
    boolean holdsTransforms() {
        return world != null;
    }

    /** Returns whether it has a {@link #gate} of its own. */
    boolean hasGate() {
        return parent != null && parent.kind.isGated();
    }

    /** Returns whether the nearest transform is all but sure to move. */
    boolean isAnimated() {
        return frame != null && hasMotion(frame.node);
    }

    /** Returns the row of the nearest transform above, or null if there is none. */
    @Nullable
    Row outerFrame() {
        return parent == null ? null : parent.frame;
    }

    /** Returns the geometry of a leaf that has just been recorded. */
    Geometry geometry() {
        Node below = node;
        while (below instanceof Group group) {
            below = group.getChild(0);
        }
        return (Geometry) below;
    }

    /** Returns the row that follows this one and all below it in traversal order, or null past those of {@code top}. */
    @Nullable
    Row nextBeside(Row top) {
        for (Row row = this; row != top; row = row.parent) {
            Row[] siblings = requireNonNull(row.parent).children;
            if (row.index + 1 < siblings.length) {
                return siblings[row.index + 1];
            }
        }
        return null;
    }

    /** Returns the last entry before this row in traversal order, or null if there is none. */
    @Nullable
    Row entryBefore() {
        for (Row row = this; row.parent != null; row = row.parent) {
            Row found = row.parent.lastEntryAmongChildren(row.index);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Returns whether a move has left its box to be worked out in the next frame. */
    private boolean awaitsMeasuring() {
        return recording.isBetweenFrames && chunk != null && chunk.moves.isUnmeasured(this);
    }

    private boolean hasRowForEachChild() {
        var group = (Group) node;
        boolean same = children.length == group.getNumChildren();
        for (int i = 0; same && i < children.length; i++) {
            same = children[i].node == group.getChild(i);
        }
        return same;
    }

    private @Nullable Row lastEntryAmongChildren(int count) {
        for (int i = count - 1; i >= 0; i--) {
            Row child = children[i];
            recording.rowsSearched++;
            Row found = child.kind.isEntry() ? child : child.lastEntryAmongChildren(child.children.length);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private Matrix4d place(Matrix4d dest) {
        Row outer = outerFrame();
        Matrix4dc around = outer == null ? IDENTITY : requireNonNull(outer.world);
        return node instanceof MatrixTransform transform
                ? RowMajor.multiply(transform.getMatrix(), around, dest)
                : ((Transform) node).computeLocalToWorldMatrix(dest.set(around), null);
    }
}
