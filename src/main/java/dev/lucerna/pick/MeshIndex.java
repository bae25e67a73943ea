package dev.lucerna.pick;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A geometry's triangles, lines and points, with hierarchies over them. It stays with the geometry. */
final class MeshIndex {
    /** A triangle is fitted once for each corner that has moved. */
    private static final int CORNERS = 3;

    final Primitives faces;

    /** Lines and points. */
    final Primitives strokes;

    final int verticesNeeded;
    private final List<PrimitiveSet> sets;
    private int layoutRevision;
    private @Nullable Vec3Array vertices;
    private long vertexRevision = -1;

    /** The vertices as the hierarchies know them. */
    private float[] positions = {};

    private MeshIndex(Geometry geometry) {
        sets = geometry.getPrimitiveSets();
        verticesNeeded = geometry.verticesNeeded();
        faces = new Primitives(sets, true);
        strokes = new Primitives(sets, false);
    }

    /**
     * Returns a geometry's index, up to date. Edits of colours, normals and the like cost nothing here.
     *
     * @throws IllegalStateException if the primitives use vertices that are not there
     */
    static MeshIndex of(Geometry geometry) {
        MeshIndex index = geometry.getPickIndex() instanceof MeshIndex kept && kept.hasPrimitivesOf(geometry)
                ? kept
                : new MeshIndex(geometry);
        index.layoutRevision = geometry.layoutRevision();
        Vec3Array vertices = geometry.getVertexArray();
        if (vertices == null || vertices != index.vertices || vertices.revision() != index.vertexRevision) {
            geometry.validate();
            index.follow(vertices);
            geometry.setPickIndex(index);
        }
        return index;
    }

    private boolean hasPrimitivesOf(Geometry geometry) {
        return layoutRevision == geometry.layoutRevision() || sets.equals(geometry.getPrimitiveSets());
    }

    private void follow(@Nullable Vec3Array newVertices) {
        vertices = newVertices;
        if (newVertices == null) {
            return;
        }
        vertexRevision = newVertices.revision();
        if (positions.length == 0) {
            positions = new float[3 * verticesNeeded];
        } else {
            var moved = new IntStack();
            if (takeFewMoves(newVertices.numbers(), moved)) {
                faces.followMoved(moved);
                strokes.followMoved(moved);
                return;
            }
        }
        newVertices.get(0, verticesNeeded, positions, 0);
        faces.follow(positions);
        strokes.follow(positions);
    }

    /**
     * Copies and lists the vertices that differ, and returns false as soon as they are many. An array knows only one
     * range around its writes, and asking for that would make the renderer send all of it again.
     */
    private boolean takeFewMoves(float[] numbers, IntStack moved) {
        int end = positions.length;
        int from = 0;
        while (moved.size() <= BoxTree.few(verticesNeeded / CORNERS)) {
            int offset = Arrays.mismatch(positions, from, end, numbers, from, end);
            if (offset < 0) {
                return true;
            }
            int vertex = (from + offset) / 3;
            System.arraycopy(numbers, 3 * vertex, positions, 3 * vertex, 3);
            moved.accept(vertex);
            from = 3 * vertex + 3;
        }
        return false;
    }
}
