package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Change;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Transform;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a node in a {@link Recording}: what a traversal would have worked out on reaching it. A scene may
 * have millions, so its numbers are no wider than they need be.
 */
final class Row extends NodeObserver {
    static final Row[] NO_CHILDREN = {};

    private static final Matrix4dc IDENTITY = new Matrix4d();

    final Recording recording;
    final Node node;
    final RowKind kind;
    final @Nullable Row parent;

    /**
     * Whether it is a leaf or a branch whose own node has cull callbacks. It is an entry that is visited like a live
     * one, and the {@link Guard} takes its slot, or those of the rows below.
     */
    final boolean guarded;

    /** Whether it lies below a guarded branch. */
    final boolean behindGuard;

    /** The nearest transform's row, this one included, or null if there is none. */
    final @Nullable Row frame;

    /**
     * A transform's matrix to the recording's space. It is kept only if there is a transform below: most have
     * none below them, and their matrices live in the chunks alone. Inside a body it goes stale.
     */
    private @Nullable Matrix4d world;

    /** That of the nearest row, this one included, that is a child of a {@link RowKind#LEVELS} row. */
    final int gate;

    /** The place of a {@link RowKind#LEVELS} row among the {@link Gauges}, or the {@link #body} of a placed one. */
    int number;

    /**
     * How many more times a live row's callbacks must merely go on before it is guarded, or a transform must move
     * before it is a body. It is 0 if that is not to be.
     */
    byte probation;

    /** Includes the node's own state set, unless it is live. */
    final StatePath state;

    /** The rows of the children, though a {@link RowKind#CHOICE} need have none for those that are not active. */
    Row[] children = NO_CHILDREN;

    /** The place among the parent's children. */
    int index;

    @Nullable
    Chunk chunk;

    /** Where in the chunk it was last found. */
    short entry;

    /** Its work in the {@link Agenda}. */
    byte pending;

    /** Whether a mask or a choice hides it, here or above. A row outlasts that, since most are shown again. */
    boolean masked;

    /** False for an inactive child of a {@link RowKind#CHOICE}. */
    boolean on = true;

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
        guarded = parent != null
                && (kind.isLeaf() || kind.isBranch())
                && !node.getCullCallbacks().isEmpty();
        behindGuard = parent != null && parent.isInGuardedBranch();
        frame = kind.isPlaced() ? this : parent == null ? null : parent.frame;
        if (kind == RowKind.LIVE && !node.getCullCallbacks().isEmpty()) {
            probation = Guard.PROBATION;
        } else if (recording.instancing && BodyBuilder.isCandidate(this)) {
            probation = BodyBuilder.PROBATION;
        }
        masked = isHiddenNow();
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
        Reactions.react(this, change);
    }

    @Override
    protected void innerBoundChanged() {
        Reactions.reactToInnerBound(this);
    }

    @Override
    protected boolean followConcurrently(Matrix4d scratch) {
        return kind.isPlaced()
                && !isPinned()
                && !liesInBody()
                && recording.phase == Recording.Phase.BETWEEN_FRAMES
                && recording.moves.take(this, scratch);
    }

    @Override
    protected void watchedNodeChanged(Change change) {
        if (kind.isLeaf() && change != Change.TRANSFORM) {
            nodeChanged(change == Change.MASK ? Change.ROLE : change);
        }
    }

    /** Returns whether any of some kinds of work are {@link #pending}. */
    boolean has(int work) {
        return (pending & work) != 0;
    }

    /** Returns whether it has a place in a chunk. */
    boolean isEntry() {
        return kind.isEntry() || guarded;
    }

    boolean isGuardedBranch() {
        return guarded && !kind.isLeaf();
    }

    /** Returns whether it is a guarded branch, or lies in one. */
    boolean isInGuardedBranch() {
        return behindGuard || isGuardedBranch();
    }

    /** Returns whether a move of it would end a guarded branch, whose rows would all have to follow, seen or not. */
    boolean isPinned() {
        return behindGuard || (isGuardedBranch() && !mayBecomeBody() && !isBody());
    }

    /** Returns whether its bound may spare it a visit. A traversal comes to every drawable of a group it enters. */
    boolean isVisitedOnlyInView() {
        return kind != RowKind.CARRIER
                && node.isCullable()
                && (node instanceof Group || requireNonNull(parent).node.isCullingActive());
    }

    boolean isOnProbation() {
        return kind == RowKind.LIVE && probation > 0;
    }

    boolean mayBecomeBody() {
        return kind.isPlaced() && probation > 0;
    }

    /** Returns the number among the {@link Bodies} of the one that it is or lies in, or {@link Bodies#NONE}. */
    int body() {
        return frame == null ? Bodies.NONE : frame.number;
    }

    boolean isBody() {
        return frame == this && number != Bodies.NONE && !liesInBody();
    }

    /** Returns the row of the body that it is or lies in. */
    Row bodyRow() {
        return isBody() ? this : requireNonNull(parent).bodyRow();
    }

    boolean liesInBody() {
        return body() != Bodies.NONE && requireNonNull(parent).body() != Bodies.NONE;
    }

    /** Returns whether it has work that may change the boxes at or below it. */
    boolean changesShape() {
        return has(Agenda.RECORD | Agenda.MATCH_CHILDREN) || (has(Agenda.MEASURE) && kind != RowKind.LEVELS);
    }

    boolean hasHidingMask() {
        return parent != null && (node.getNodeMask() & recording.mask) == 0;
    }

    /** Sets whether its parent shows it. That takes effect with {@link #followMask}. */
    void turn(boolean active) {
        if (on != active) {
            on = active;
            recording.agenda.add(this, Agenda.MASK);
        }
    }

    /** A large branch is better off with a recording of its own, which it gets when it is shown again. */
    boolean isWorthKeepingHidden() {
        return !has(Agenda.DROP_IF_HIDDEN) && (!kind.isBranch() || Extents.paths(node) <= Chunk.CAPACITY);
    }

    /** Lets it and the rows below follow their masks and choices, in settled chunks. */
    void followMask() {
        boolean hidden = isHiddenNow();
        if (hidden == masked) {
            return;
        }
        masked = hidden;
        if (chunk != null) {
            chunk.entries.sight.masked.set(chunk.entries.find(this), hidden);
            chunk.quietSweeps = 0;
        }
        for (Row child : children) {
            child.followMask();
        }
    }

    /**
     * Returns the matrix from the space inside this node, or around it if it is live, to the recording's. It may be
     * {@code scratch}, or a transform's own live matrix.
     */
    Matrix4dc world(Matrix4d scratch) {
        if (frame == null) {
            return IDENTITY;
        }
        if (frame.number != Bodies.NONE) {
            return frame.placeThroughBody(scratch, true);
        }
        if (frame.world != null) {
            return frame.world;
        }
        return frame.node instanceof MatrixTransform transform && frame.outerFrame() == null
                ? transform.getMatrix()
                : frame.place(scratch);
    }

    /** Does the same, but only as far as the space of its {@link #body} if it has one. */
    Matrix4dc inBody(Matrix4d scratch) {
        return frame == null || frame.number == Bodies.NONE ? world(scratch) : frame.placeThroughBody(scratch, false);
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
        return parent != null && parent.kind == RowKind.LEVELS;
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

    /** Returns the row that follows this one in traversal order, or null past those of {@code top}. */
    @Nullable
    Row next(Row top) {
        return children.length == 0 ? nextBeside(top) : children[0];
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

    private boolean isHiddenNow() {
        return !on || hasHidingMask() || (parent != null && parent.masked);
    }

    private Matrix4d placeThroughBody(Matrix4d dest, boolean beyond) {
        if (isBody()) {
            return beyond ? place(dest) : dest.identity();
        }
        requireNonNull(outerFrame()).placeThroughBody(dest, beyond);
        return ((Transform) node).computeLocalToWorldMatrix(dest, null);
    }

    private Matrix4d place(Matrix4d dest) {
        Row outer = outerFrame();
        Matrix4dc around = outer == null ? IDENTITY : requireNonNull(outer.world);
        return node instanceof MatrixTransform transform
                ? RowMajor.multiply(transform.getMatrix(), around, dest)
                : ((Transform) node).computeLocalToWorldMatrix(dest.set(around), null);
    }
}
