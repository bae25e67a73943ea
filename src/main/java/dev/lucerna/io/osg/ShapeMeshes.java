package dev.lucerna.io.osg;

import dev.lucerna.io.ReadContext;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the meshes of shapes, of which a few bytes in a file can ask for gigabytes. */
final class ShapeMeshes {
    /** Hints under which nothing is built. */
    static final TessellationHints NO_PARTS = new TessellationHints(0.1, Set.of());

    /** A position, a normal, texture coordinates and the indices of two triangles. */
    private static final int VERTEX_BYTES = 56;

    private ShapeMeshes() {}

    /** Returns a drawable that can take its shape before the file has given the hints. */
    static ShapeDrawable unbuilt() {
        var drawable = new ShapeDrawable();
        drawable.setTessellationHints(NO_PARTS);
        return drawable;
    }

    static void build(ShapeDrawable drawable, @Nullable Shape shape, TessellationHints hints, ReadContext context)
            throws IOException {
        if (shape != null && hints != NO_PARTS) {
            double vertices = roughVertexCount(shape, hints.detailRatio() > 0 ? hints.detailRatio() : 1);
            int sides = hints.has(TessellationHints.Part.BACK_FACE) ? 2 : 1;
            context.reserve((long) (vertices * sides * VERTEX_BYTES), "a shape's mesh");
        }
        drawable.setShape(null);
        drawable.setTessellationHints(hints);
        drawable.setShape(shape);
    }

    private static double roughVertexCount(Shape shape, double detail) {
        if (shape instanceof Shape.Composite composite) {
            return composite.children().stream()
                    .mapToDouble(child -> roughVertexCount(child, detail))
                    .sum();
        }
        double rings = shape instanceof Shape.Cylinder ? 4 : 4 + 20 * detail;
        return shape instanceof Shape.Box ? 24 : rings * (6 + 40 * detail);
    }
}
