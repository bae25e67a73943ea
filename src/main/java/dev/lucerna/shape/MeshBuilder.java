package dev.lucerna.shape;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Collects indexed triangles with normals and texture coordinates. */
final class MeshBuilder {
    private final Vec3Array positions = new Vec3Array();
    private final Vec3Array normals = new Vec3Array();
    private final Vec2Array texCoords = new Vec2Array();
    private final IntStream.Builder indices = IntStream.builder();
    private final Matrix4d placement = new Matrix4d();
    private final Vector3d scratch = new Vector3d();

    /** Turns and then moves the vertices that are added from now on. */
    void place(Vector3dc center, Quaterniondc rotation) {
        placement.translation(center).rotate(rotation);
    }

    /** Returns the index that the next vertex gets. */
    int next() {
        return positions.size();
    }

    void vertex(Vector3dc position, Vector3dc normal, double u, double v) {
        positions.add(placement.transformPosition(position, scratch));
        normals.add(placement.transformDirection(normal, scratch));
        texCoords.add(u, v);
    }

    void triangle(int a, int b, int c) {
        indices.add(a).add(b).add(c);
    }

    /** Fills the band between two rows of vertices. From the front, they run left to right with {@code upper} above. */
    void band(int upper, int lower, int cells) {
        for (int i = 0; i < cells; i++) {
            triangle(upper + i, lower + i, upper + i + 1);
            triangle(lower + i, lower + i + 1, upper + i + 1);
        }
    }

    /** Hands the mesh over to {@code geometry}, in the place of its own, and returns it. */
    Geometry into(Geometry geometry) {
        geometry.setVertexArray(positions);
        geometry.setNormalArray(normals, Binding.PER_VERTEX);
        geometry.setTexCoordArray(0, texCoords);
        geometry.setPrimitiveSets(List.of(PrimitiveSet.drawElements(
                PrimitiveMode.TRIANGLES, indices.build().toArray())));
        return geometry;
    }
}
