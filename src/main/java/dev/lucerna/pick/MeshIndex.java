package dev.lucerna.pick;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A geometry's triangles, lines and points, with hierarchies over them. It stays with the geometry. */
final class MeshIndex {
    final Primitives faces;

    /** Lines and points. */
    final Primitives strokes;

    final int verticesNeeded;
    private final List<PrimitiveSet> sets;
    private int layoutRevision;
    private @Nullable Vec3Array vertices;
    private long vertexRevision = -1;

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
        if (newVertices != null) {
            vertexRevision = newVertices.revision();
            float[] positions = newVertices.toArray();
            faces.follow(positions);
            strokes.follow(positions);
        }
    }
}
