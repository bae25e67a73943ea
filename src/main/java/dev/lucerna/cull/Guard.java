package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * The guarded leaf whose cull callbacks are running. Most callbacks only decide whether to go on, and then the leaf's
 * slot stands for its children, which is far cheaper to draw than what traversing them would give.
 */
final class Guard {
    private @Nullable Chunk chunk;
    private @Nullable Space recordingSpace;
    private int entry = Chunk.NO_ENTRY;
    private long stepsAtChildren;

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

    /** Returns whether a node is the leaf's, and its callbacks have done nothing that the slot does not show. */
    boolean standsFor(Node node, long steps, int mask) {
        if (entry == Chunk.NO_ENTRY || steps != stepsAtChildren) {
            return false;
        }
        Row row = requireNonNull(chunk).entries.row(entry);
        return row.node == node && row.recording.mask == mask && !row.recording.isBehind();
    }

    /** Does what going on to the geometry would, in its space. */
    void take(Space inner, boolean inView, RenderStage stage) {
        Chunk holder = requireNonNull(chunk);
        int slot = holder.entries.slots[entry];
        Geometry geometry = holder.geometry(slot);
        if (inner.admit(geometry, inView)) {
            stage.bins.addSlot(holder, slot, requireNonNull(recordingSpace), inner.sortDepth(geometry));
        }
    }
}
