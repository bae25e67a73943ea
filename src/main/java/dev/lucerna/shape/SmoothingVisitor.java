package dev.lucerna.shape;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.internal.Welder;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodeVisitor;
import java.util.List;
import org.joml.Vector3d;

/** Gives smooth normals to every geometry it visits. */
public class SmoothingVisitor extends NodeVisitor {
    @Override
    public void apply(Geometry geometry) {
        smooth(geometry);
    }

    /**
     * Replaces the normals by one for each vertex: the mean, weighted by area, of the faces that touch its position.
     * Where none does the normal is zero. A geometry without faces is left as it is.
     *
     * @throws IllegalStateException if the primitives use more vertices than there are
     */
    public static void smooth(Geometry geometry) {
        Vec3Array vertices = geometry.getVertexArray();
        List<PrimitiveSet> surfaces = geometry.getPrimitiveSets().stream()
                .filter(set -> set.mode().corners() == 3)
                .toList();
        if (vertices == null || surfaces.isEmpty()) {
            return;
        }
        if (geometry.verticesNeeded() > vertices.size()) {
            geometry.validate();
        }
        int[] firstAtPosition = Welder.firstAtEachPosition(vertices.toArray());
        var sums = new double[3 * vertices.size()];
        for (PrimitiveSet set : surfaces) {
            addFaceNormals(set, vertices, firstAtPosition, sums);
        }
        var normals = new Vec3Array();
        normals.resize(vertices.size());
        var normal = new Vector3d();
        for (int i = 0; i < vertices.size(); i++) {
            int at = 3 * firstAtPosition[i];
            if (normal.set(sums[at], sums[at + 1], sums[at + 2]).lengthSquared() > 0) {
                normals.set(i, normal.normalize());
            }
        }
        geometry.setNormalArray(normals, Binding.PER_VERTEX);
    }

    private static void addFaceNormals(PrimitiveSet set, Vec3Array vertices, int[] firstAtPosition, double[] sums) {
        var origin = new Vector3d();
        var normal = new Vector3d();
        var edge = new Vector3d();
        for (int face = 0; face < set.simpleCount(); face++) {
            vertices.get(vertexAt(set, face, 0), origin);
            vertices.get(vertexAt(set, face, 2), edge).sub(origin);
            vertices.get(vertexAt(set, face, 1), normal).sub(origin).cross(edge);
            for (int corner = 0; corner < 3; corner++) {
                int at = 3 * firstAtPosition[vertexAt(set, face, corner)];
                sums[at] += normal.x;
                sums[at + 1] += normal.y;
                sums[at + 2] += normal.z;
            }
        }
    }

    /** OSG smooths quadrilaterals across the other diagonal than the one they are drawn with. */
    private static int vertexAt(PrimitiveSet set, int face, int corner) {
        int second = face % 2;
        return switch (set.mode()) {
            case QUADS -> set.index(face / 2 * 4 + (corner == 0 ? 0 : corner + second));
            case QUAD_STRIP -> set.index(face + (second == 1 && corner < 2 ? 1 - corner : corner));
            default -> set.simpleIndex(face, corner);
        };
    }
}
