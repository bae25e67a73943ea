package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Drawable;
import dev.lucerna.state.State;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw with one state in one space: either a single drawable, or consecutive slots of a {@link Chunk}.
 * It is valid until the next cull.
 */
public final class RenderLeaf {
    State state = State.EMPTY;
    Zone zone = Zone.OUTSIDE;
    int stateIndex;
    boolean sorted;

    @Nullable
    Space space;

    @Nullable
    Drawable drawable;

    @Nullable
    Chunk chunk;

    int from;
    int to;

    /** Orders the leaves of a sorted bin. */
    int key;

    /** The next leaf with the same state path. */
    @Nullable
    RenderLeaf next;

    RenderLeaf() {}

    public State state() {
        return state;
    }

    /** Returns the place of its state among the stage's {@link RenderStage#states}. */
    public int stateIndex() {
        return stateIndex;
    }

    /** Returns whether its bin is ordered by anything but state. */
    public boolean isSorted() {
        return sorted;
    }

    public Zone zone() {
        return zone;
    }

    public Space space() {
        return requireNonNull(space);
    }

    /** Returns the chunk, or null if this is a single {@link #drawable()}. */
    public @Nullable Chunk chunk() {
        return chunk;
    }

    public Drawable drawable() {
        return requireNonNull(drawable);
    }

    /** Returns the first slot. */
    public int from() {
        return from;
    }

    /** Returns the slot after the last. */
    public int to() {
        return to;
    }

    void clear() {
        state = State.EMPTY;
        zone = Zone.OUTSIDE;
        drawable = null;
        chunk = null;
    }
}
