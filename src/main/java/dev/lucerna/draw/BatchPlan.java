package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import java.util.BitSet;
import java.util.Set;
import org.joml.Matrix4dc;

/** Which slots of a chunk are baked, and where each lies in the batch's buffers. */
final class BatchPlan {
    /** The kind of a slot that is drawn on its own. Other kinds are a number of corners, plus {@link #COLORED}. */
    static final int UNBAKED = 0;

    static final int COLORED = 4;

    /** A geometry this small is baked even if it moves or is shared widely: its copy is about the size of its rows. */
    private static final int TINY = 64;

    private static final int MOST_COPIES = 4;
    private static final int MOST_INDICES = 12 * Baker.MOST_VERTICES;

    final VertexFormat format = new VertexFormat();

    /** Where each slot starts in the buffers, and after them where the last ends. */
    final int[] firstVertex;

    final int[] firstIndex;

    /** The lowest index that each geometry uses in its own arrays. */
    final int[] lowestIndex;

    final byte[] kinds;

    /** For each slot, the first later one of another kind. */
    final int[] kindEnds;

    private final Chunk chunk;
    private final Set<VertexArray> neverBaked;
    private final int[] layoutRevisions;
    private final BitSet mirrored = new BitSet();

    BatchPlan(Chunk chunk, Set<VertexArray> neverBaked) {
        this.chunk = chunk;
        this.neverBaked = neverBaked;
        int slots = chunk.slotCount();
        firstVertex = new int[slots + 1];
        firstIndex = new int[slots + 1];
        lowestIndex = new int[slots];
        kinds = new byte[slots];
        kindEnds = new int[slots];
        layoutRevisions = new int[slots];
        for (int slot = 0; slot < slots; slot++) {
            firstVertex[slot + 1] = firstVertex[slot];
            firstIndex[slot + 1] = firstIndex[slot];
            place(slot);
        }
        for (int slot = slots - 1; slot >= 0; slot--) {
            kindEnds[slot] = slot + 1 < slots && kinds[slot + 1] == kinds[slot] ? kindEnds[slot + 1] : slot + 1;
        }
    }

    int vertexCount() {
        return firstVertex[kinds.length];
    }

    int vertexCount(int slot) {
        return firstVertex[slot + 1] - firstVertex[slot];
    }

    /** Returns the size of the two buffers together, in numbers. */
    long size() {
        return (long) vertexCount() * format.stride() + firstIndex[kinds.length];
    }

    /** Returns whether an edited slot can be baked again where it lies. */
    boolean stillHolds(int slot) {
        if (kinds[slot] == UNBAKED) {
            return true;
        }
        Geometry geometry = chunk.geometry(slot);
        geometry.validate();
        return geometry.layoutRevision() == layoutRevisions[slot]
                && isWorthBaking(slot, vertexCount(slot))
                && chunk.matrix(slot).determinant3x3() < 0 == mirrored.get(slot)
                && format.stillHolds(geometry);
    }

    IndexList indices() {
        var indices = new IndexList();
        for (int slot = 0; slot < kinds.length; slot++) {
            Geometry geometry = chunk.geometry(slot);
            for (int i = 0; kinds[slot] != UNBAKED && i < geometry.getNumPrimitiveSets(); i++) {
                indices.addSimple(
                        geometry.getPrimitiveSet(i), firstVertex[slot] - lowestIndex[slot], mirrored.get(slot));
            }
        }
        return indices;
    }

    private void place(int slot) {
        Geometry geometry = chunk.geometry(slot);
        int corners = commonCorners(geometry);
        if (corners == 0) {
            return;
        }
        int lowest = Integer.MAX_VALUE;
        int indices = 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            PrimitiveSet set = geometry.getPrimitiveSet(i);
            indices += set.simpleCount() * corners;
            for (int position = 0; position < set.count() && lowest > 0; position++) {
                lowest = Math.min(lowest, set.index(position));
            }
        }
        int vertices = geometry.verticesNeeded() - lowest;
        if (indices == 0 || !isWorthBaking(slot, vertices)) {
            return;
        }
        geometry.validate();
        format.include(geometry);
        kinds[slot] = (byte) (geometry.getColorArray() == null ? corners : corners + COLORED);
        lowestIndex[slot] = lowest;
        layoutRevisions[slot] = geometry.layoutRevision();
        mirrored.set(slot, chunk.matrix(slot).determinant3x3() < 0);
        firstVertex[slot + 1] += vertices;
        firstIndex[slot + 1] += indices;
    }

    private boolean isWorthBaking(int slot, int vertices) {
        Geometry geometry = chunk.geometry(slot);
        Matrix4dc matrix = chunk.matrix(slot);
        boolean possible = geometry.getDrawCallback() == null
                && matrix.isAffine()
                && Double.isFinite(1 / matrix.determinant3x3())
                && (neverBaked.isEmpty() || !neverBaked.contains(geometry.getVertexArray()));
        return possible
                && (vertices <= TINY
                        || (vertices <= Baker.MOST_VERTICES
                                && !chunk.isRestless(slot)
                                && chunk.occurrences(slot, MOST_COPIES + 1) <= MOST_COPIES));
    }

    /** Returns 1, 2 or 3 for a small geometry of only points, only lines or only triangles, and otherwise 0. */
    private static int commonCorners(Geometry geometry) {
        int corners = 0;
        long count = 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            PrimitiveSet set = geometry.getPrimitiveSet(i);
            count += set.count();
            if (count > MOST_INDICES || (i > 0 && set.mode().corners() != corners)) {
                return 0;
            }
            corners = set.mode().corners();
        }
        return corners;
    }
}
