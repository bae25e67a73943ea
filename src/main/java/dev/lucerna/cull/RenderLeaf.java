package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.BitSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw with one state in one space: either a single drawable, or slots of a {@link Chunk} in rising order.
 * It is valid until the next cull.
 */
public final class RenderLeaf {
    int from;
    int to;

    private @Nullable LeafGroup group;
    private @Nullable Space space;

    /** The drawable or the chunk. */
    private @Nullable Object content;

    /** Which of the slots from the first to the last it has, or null for all. */
    private @Nullable BitSet shown;

    /** Null unless it is a {@link RenderStage#part part} of another. */
    private @Nullable State own;

    RenderLeaf() {}

    public State state() {
        return own == null ? group().state : own;
    }

    /** Returns whether its slots each have a {@link Chunk#state}, of the same family as its own. */
    public boolean isVaried() {
        return own == null && group().varied;
    }

    /** Returns whether it is, or is part of, a leaf that brings together the drawables of several state paths. */
    public boolean isMerged() {
        return group().merged;
    }

    /** Returns whether it is varied, and the states of its slots may have any {@link Skins}. */
    public boolean hasVariedSkins() {
        return own == null && group().skinned;
    }

    /**
     * Returns whether its state differs from that of its {@link #stateIndex}, which is then only of the same family.
     */
    public boolean isPart() {
        return own != null;
    }

    /** Returns the index by which {@link RenderStage#state} gives its state. */
    public int stateIndex() {
        return group().index;
    }

    /** Returns whether its bin is ordered by anything but state. */
    public boolean isSorted() {
        return group().sorted;
    }

    public Zone zone() {
        return requireNonNull(group().path).zone;
    }

    public Space space() {
        return requireNonNull(space);
    }

    /** Returns the chunk, or null if this is a single {@link #drawable()}. */
    public @Nullable Chunk chunk() {
        return content instanceof Chunk chunk ? chunk : null;
    }

    public Drawable drawable() {
        return (Drawable) requireNonNull(content);
    }

    /** Returns the matrix to eye space of one of its slots, which may be {@code scratch}. */
    public Matrix4dc modelView(int slot, Matrix4d scratch) {
        return content instanceof Chunk chunk ? chunk.modelView(slot, space(), scratch) : space().modelView;
    }

    /** Returns whether it has the state and the space of another. */
    public boolean isDrawnLike(RenderLeaf other) {
        return space == other.space && state() == other.state();
    }

    /** Returns false if none of its faces has more than three corners. */
    public boolean mayHavePolygons() {
        return !(content instanceof Chunk chunk) || chunk.isBehind() || chunk.slots.havePolygons();
    }

    /** Returns false if none of its drawables has a draw callback. */
    public boolean mayHaveDrawCallbacks() {
        return !(content instanceof Chunk chunk) || chunk.isBehind() || chunk.slots.haveDrawCallbacks();
    }

    /** Returns how many drawables it stands for. */
    public int size() {
        if (shown == null) {
            return to - from;
        }
        int count = 0;
        for (int slot = from; slot < to; slot = next(slot + 1)) {
            count++;
        }
        return count;
    }

    /** Returns the first slot. A single drawable counts as slot 0. */
    public int from() {
        return from;
    }

    /** Returns the slot after the last. */
    public int to() {
        return to;
    }

    /** Returns a slot if the leaf has it, or else the next that it has, or else {@link #to}. */
    public int next(int slot) {
        return shown == null || slot >= to ? slot : shown.nextSetBit(slot);
    }

    /** Returns where the first gap after one of its slots begins, or else {@link #to}. */
    public int stretchEnd(int slot) {
        return shown == null ? to : Math.min(shown.nextClearBit(slot), to);
    }

    /** Most of this is as it was in the last frame, and comparing a reference costs far less than storing one. */
    void set(LeafGroup newGroup, Space newSpace, Object newContent, int newFrom, int newTo, @Nullable BitSet newShown) {
        if (group != newGroup) {
            group = newGroup;
        }
        if (space != newSpace) {
            space = newSpace;
        }
        if (content != newContent) {
            content = newContent;
        }
        if (shown != newShown) {
            shown = newShown;
        }
        from = newFrom;
        to = newTo;
    }

    RenderLeaf setPartOf(RenderLeaf whole, int slot) {
        Chunk chunk = requireNonNull(whole.chunk());
        set(whole.group(), whole.space(), chunk, slot, slot + 1, null);
        own = group().stateFor(chunk.slots.path(slot), chunk.state(slot));
        return this;
    }

    /** Returns whether a slot would follow on from its own. */
    boolean leadsTo(Space otherSpace, Chunk chunk, int slot) {
        return to == slot && shown == null && content == chunk && space == otherSpace;
    }

    /** Returns whether a slot would come after its own, perhaps with a gap. */
    boolean endsBefore(Space otherSpace, Chunk chunk, int slot) {
        return to <= slot && content == chunk && space == otherSpace;
    }

    /** Adds a slot that it {@link #endsBefore}. */
    void extendTo(int slot, Bins bins) {
        if (shown == null && slot > to) {
            shown = bins.takeSlotSet();
            shown.set(from, to);
        }
        if (shown != null) {
            shown.set(slot);
        }
        to = slot + 1;
    }

    void clear() {
        content = null;
        own = null;
    }

    private LeafGroup group() {
        return requireNonNull(group);
    }
}
