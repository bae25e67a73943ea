package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** One occurrence of a mesh, for the formats that have neither a tree nor sharing. */
final class PlacedMesh {
    final Mesh mesh;

    /** The mesh's own name, or else that of the nearest part that has one. */
    final String name;

    private final Matrix4d matrix;
    private final Matrix3d normalMatrix = new Matrix3d();
    private final boolean mirrored;

    private PlacedMesh(Mesh mesh, String name, Matrix4d matrix) {
        this.mesh = mesh;
        this.name = name;
        this.matrix = matrix;
        matrix.normal(normalMatrix);
        mirrored = mesh.mode == PrimitiveMode.TRIANGLES && matrix.determinant3x3() < 0;
    }

    /** Returns every occurrence, and reports what such formats cannot hold. */
    static List<PlacedMesh> of(Model model, Losses losses) {
        var all = new ArrayList<PlacedMesh>();
        for (Part part : model.parts) {
            if (part.lamp != null || part.lens != null || !part.keys.isEmpty()) {
                losses.report(Loss.Kind.VALUE, "lights, cameras and animation", "this format has none");
            }
            for (Mesh mesh : part.meshes) {
                String name = mesh.name;
                for (Part above = part; above != null && name.isEmpty(); above = above.parent) {
                    name = above.name;
                }
                all.add(new PlacedMesh(mesh, name, part.localToWorld()));
            }
        }
        return all;
    }

    /** Returns whether any position is too far out for floats. */
    static boolean needDoubles(List<PlacedMesh> meshes) {
        var position = new Vector3d();
        for (PlacedMesh placed : meshes) {
            for (int vertex = 0; vertex < placed.mesh.vertexCount(); vertex++) {
                if (Math.abs(placed.position(vertex, position).get(position.maxComponent())) >= Positions.FAR) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Keeps outer faces counter-clockwise under a mirror. */
    int vertexAt(int corner) {
        return mesh.vertexAt(mirrored ? corner + 2 - 2 * (corner % 3) : corner);
    }

    Vector3d position(int vertex, Vector3d dest) {
        return Mesh.load(mesh.positions, vertex, dest).mulProject(matrix);
    }

    /** Returns a unit normal, which is +Z if there is none. */
    Vector3d normal(int vertex, Vector3d dest) {
        float[] normals = mesh.normals;
        boolean known = normals != null
                && Mesh.load(normals, vertex, dest)
                        .mul(normalMatrix)
                        .normalize()
                        .isFinite();
        return known ? dest : dest.set(0, 0, 1);
    }
}
