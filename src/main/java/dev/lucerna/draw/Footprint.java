package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.draw.Cutting.Stretch;
import dev.lucerna.scene.Geometry;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * What a copy of a geometry takes, as separate primitives.
 *
 * @param corners 1 for points, 2 for lines, 3 for triangles, or {@link #MIXED}
 * @param firstVertex the lowest index that it uses in its own arrays
 * @param stretches if it is mixed, its primitives in their order, and otherwise none
 * @param picked the vertices in rising order if they are scattered over arrays that others share, or null for a stretch
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Footprint(
        int corners,
        int firstVertex,
        int vertexCount,
        int indexCount,
        List<Stretch> stretches,
        int @Nullable [] picked) {
    static final int MIXED = 4;

    private static final int MOST_INDICES_PER_VERTEX = 12;
    private static final int BYTES_PER_MESH = 512;

    /** Returns null for a geometry that is empty or too large, or has primitives that feed shaders. */
    static @Nullable Footprint of(Geometry geometry, int mostVertices) {
        int corners = 0;
        int lowest = Integer.MAX_VALUE;
        long indices = 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            PrimitiveSet set = geometry.getPrimitiveSet(i);
            indices += (long) set.simpleCount() * set.mode().corners();
            if (indices > (long) MOST_INDICES_PER_VERTEX * mostVertices
                    || set.mode().feedsShaders()) {
                return null;
            }
            corners = i == 0 || corners == set.mode().corners() ? set.mode().corners() : MIXED;
            for (int position = 0; position < set.count() && lowest > 0; position++) {
                lowest = Math.min(lowest, set.index(position));
            }
        }
        int vertices = geometry.verticesNeeded() - lowest;
        int[] picked = vertices > 4 * indices + 32 ? usedVertices(geometry) : null;
        int count = picked == null ? vertices : picked.length;
        // One whose arrays fall short is refused only if it comes to be drawn, which a hidden one does not.
        if (indices == 0 || count > mostVertices || !geometry.isValid()) {
            return null;
        }
        List<Stretch> stretches = corners == MIXED ? Cutting.PLAIN.stretchesOf(geometry) : List.of();
        return new Footprint(corners, lowest, count, (int) indices, stretches, picked);
    }

    boolean hasPoints() {
        return corners == MIXED
                ? stretches.stream().anyMatch(stretch -> stretch.mode() == PrimitiveMode.POINTS)
                : corners == 1;
    }

    /** Adds the indices of a copy of its geometry that starts at a vertex. */
    void addIndices(Geometry geometry, Cutting cutting, int copyStart, boolean reversed, IndexList dest) {
        int start = dest.size();
        int shift = picked == null ? copyStart - firstVertex : 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            dest.add(geometry.getPrimitiveSet(i), cutting, shift, reversed);
        }
        if (picked != null) {
            dest.renumber(start, picked, copyStart);
        }
    }

    /** Returns roughly how many bytes the driver needs for a geometry of any size. It may share its arrays. */
    static long bytesOf(Geometry geometry) {
        long indices = 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            indices += geometry.getPrimitiveSet(i).count();
        }
        long vertices = Math.min(indices, geometry.verticesNeeded());
        return BYTES_PER_MESH + Float.BYTES * (indices + vertices * 3 * Integer.bitCount(geometry.attributeSlots()));
    }

    /** Returns whether a copy can be drawn under a matrix with a determinant: its normals need an inverse. */
    static boolean canPlace(Matrix4dc matrix, double determinant) {
        return matrix.isAffine() && Double.isFinite(determinant + 1 / determinant);
    }

    private static int[] usedVertices(Geometry geometry) {
        var used = new IndexList(0);
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            used.add(geometry.getPrimitiveSet(i), Cutting.PLAIN, 0, false);
        }
        return used.distinct();
    }
}
