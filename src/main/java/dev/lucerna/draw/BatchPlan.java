package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Geometry;
import java.util.BitSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Which slots of a chunk are baked, and where each lies among the batch's vertices and indices. */
final class BatchPlan {
    /** The kind of a slot that is not baked. Any other is its footprint's corners, plus perhaps COLORED. */
    static final int UNBAKED = 0;

    static final int COLORED = 8;

    /** A geometry this small is baked even if it moves or is shared widely: its copy is about the size of its rows. */
    private static final int TINY = 64;

    /** Beyond this, a draw of its own costs less than a copy. */
    private static final int MOST_VERTICES = 1024;

    private static final int MOST_COPIES = 4;

    /** Where each slot starts, and after them where the last ends. */
    final int[] firstVertex;

    final int[] firstIndex;

    /** Null for a slot that is not baked. */
    final @Nullable Footprint[] footprints;

    final byte[] kinds;

    /** For each slot, the first later one of another kind. */
    final int[] kindEnds;

    long formatKey;

    /** How many slots are not baked, and how many of those because they turn to the eye. */
    int unbakedCount;

    int turnedCount;

    /** About how often the kind of primitive changes, from one slot to the next or within one. */
    int primitiveChanges;

    boolean hasPoints;

    private final Chunk chunk;
    private final Matrix4d scratch = new Matrix4d();
    private final Arenas arenas;
    private final int[] formRevisions;
    private final BitSet mirrored = new BitSet();

    BatchPlan(Chunk chunk, Arenas arenas) {
        this.chunk = chunk;
        this.arenas = arenas;
        int slots = chunk.slotCount();
        firstVertex = new int[slots + 1];
        firstIndex = new int[slots + 1];
        footprints = new Footprint[slots];
        kinds = new byte[slots];
        kindEnds = new int[slots];
        formRevisions = new int[slots];
        for (int slot = 0; slot < slots; slot++) {
            firstVertex[slot + 1] = firstVertex[slot];
            firstIndex[slot + 1] = firstIndex[slot];
            place(slot);
        }
        for (int slot = slots - 1; slot >= 0; slot--) {
            kindEnds[slot] = slot + 1 < slots && kinds[slot + 1] == kinds[slot] ? kindEnds[slot + 1] : slot + 1;
            primitiveChanges += slot > 0 && ((kinds[slot - 1] ^ kinds[slot]) & ~COLORED) != 0 ? 1 : 0;
        }
    }

    int vertexCount() {
        return firstVertex[kinds.length];
    }

    private int vertexCount(int slot) {
        return firstVertex[slot + 1] - firstVertex[slot];
    }

    int indexCount() {
        return firstIndex[kinds.length];
    }

    /** Returns whether an edited slot can be baked again where it lies. */
    boolean stillHolds(int slot) {
        if (kinds[slot] == UNBAKED) {
            return true;
        }
        Geometry geometry = chunk.geometry(slot);
        return geometry.isValid()
                && geometry.formRevision() == formRevisions[slot]
                && isWorthBaking(slot, vertexCount(slot))
                && chunk.matrix(slot, scratch).determinant3x3() < 0 == mirrored.get(slot);
    }

    void writeIndices(Arena.Block block) {
        var indices = new IndexList(indexCount());
        for (int slot = 0; slot < kinds.length; slot++) {
            Footprint footprint = footprints[slot];
            if (footprint != null) {
                int start = block.firstVertex() + firstVertex[slot];
                footprint.addIndices(chunk.geometry(slot), Cutting.PLAIN, start, mirrored.get(slot), indices);
            }
        }
        indices.writeTo(block.arena().indices, block.firstIndex());
    }

    private void place(int slot) {
        Geometry geometry = chunk.geometry(slot);
        Footprint footprint = Footprint.of(geometry, MOST_VERTICES);
        if (footprint == null || !isWorthBaking(slot, footprint.vertexCount())) {
            unbakedCount++;
            turnedCount += chunk.isTurned(slot) ? 1 : 0;
            return;
        }
        formatKey |= VertexFormat.keyOf(geometry);
        kinds[slot] = (byte) (footprint.corners() + (geometry.getColorArray() == null ? 0 : COLORED));
        footprints[slot] = footprint;
        primitiveChanges += footprint.stretches().size();
        hasPoints |= footprint.hasPoints();
        formRevisions[slot] = geometry.formRevision();
        mirrored.set(slot, chunk.matrix(slot, scratch).determinant3x3() < 0);
        firstVertex[slot + 1] += footprint.vertexCount();
        firstIndex[slot + 1] += footprint.indexCount();
    }

    private boolean isWorthBaking(int slot, int vertices) {
        Matrix4dc matrix = chunk.matrix(slot, scratch);
        return arenas.exclusions.admit(chunk.geometry(slot))
                && !chunk.isTurned(slot)
                && !chunk.movesUnheard(slot)
                && Footprint.canPlace(matrix, RowMajor.volumeScale(matrix))
                && (vertices <= TINY
                        || (!chunk.isRestless(slot) && chunk.occurrences(slot, MOST_COPIES + 1) <= MOST_COPIES));
    }
}
