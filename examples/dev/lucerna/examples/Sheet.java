package dev.lucerna.examples;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.shape.SmoothingVisitor;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** A smooth surface: the unit square, bent into shape by a function. It faces the side from which u turns left to v. */
@FunctionalInterface
interface Sheet {
    /** Returns the point of the surface for u and v from 0 to 1. */
    Vector3dc at(double u, double v);

    /** Returns a mesh with the given numbers of vertices along u and v. */
    default Geometry mesh(int columns, int rows) {
        var vertices = new Vec3Array();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                vertices.add(at(column / (columns - 1.0), row / (rows - 1.0)));
            }
        }
        var mesh = new Geometry();
        mesh.setVertexArray(vertices);
        for (int row = 0; row + 1 < rows; row++) {
            int[] strip = IntStream.range(row * columns, (row + 1) * columns)
                    .flatMap(index -> IntStream.of(index + columns, index))
                    .toArray();
            mesh.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.QUAD_STRIP, strip));
        }
        SmoothingVisitor.smooth(mesh);
        return mesh;
    }
}
