package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Change;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Transform;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** One occurrence of a node in a {@link Recording}: what a traversal would have worked out on reaching it. */
final class Row extends NodeObserver {
    static final Row[] NO_CHILDREN = {};

    /** Work that edits have left for the next frame, as bits of {@link #pending}. */
    static final int RECORD = 1;

    static final int MATCH_CHILDREN = 2;
    static final int MOVE = 4;
    static final int MEASURE = 8;

    final Recording recording;
    final Node node;
    final RowKind kind;
    final @Nullable Row parent;

    /** From the space inside this node, or around it if it is live, to the recording's. Only transforms own one. */
    final Matrix4d world;

    /** Includes the node's own state set, unless it is live. */
    final StatePath state;

    /** The rows of the active children. */
    Row[] children = NO_CHILDREN;

    /** The place among the parent's children. */
    int index;

    @Nullable
    Chunk chunk;

    /** The place in the chunk. */
    int entry;

    int pending;
    boolean discarded;

    /** Whether it has moved or changed shape since it was recorded. */
    boolean restless;

    Row(Recording recording, Node node, RowKind kind, @Nullable Row parent, Matrix4d world, StatePath state) {
        this.recording = recording;
        this.node = node;
        this.kind = kind;
        this.parent = parent;
        this.world = world;
        this.state = state;
        observe(node);
    }

    @Override
    protected void nodeChanged(Change change) {
        int work = switch (change) {
            case ROLE -> parent == null ? 0 : RECORD;
            case CHILDREN -> kind.isBranch() ? MATCH_CHILDREN : 0;
            case TRANSFORM -> kind == RowKind.TRANSFORM ? MOVE : 0;
            case VERTICES, PRIMITIVES -> kind == RowKind.LEAF ? MEASURE : 0;
            case BOUND -> kind == RowKind.LIVE ? MEASURE : 0;
        };
        if (work != 0) {
            recording.schedule(this, work);
        }
    }

    /** Works out the matrix of a transform's row from its parent's. */
    void place() {
        ((Transform) node).computeLocalToWorldMatrix(world.set(requireNonNull(parent).world), null);
    }

    /** Returns how many rows the node has, counting no further than {@code limit}. */
    int occurrences(int limit) {
        return countObservers(limit);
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

    private @Nullable Row lastEntryAmongChildren(int count) {
        for (int i = count - 1; i >= 0; i--) {
            Row child = children[i];
            Row found = child.kind.isEntry() ? child : child.lastEntryAmongChildren(child.children.length);
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
