package dev.lucerna.shape;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    record Solid(Geometry geometry, double volume) {}

    static Stream<Solid> solids() {
        return Stream.of(
                new Solid(Shapes.box(1, 2, 3), 6),
                new Solid(Shapes.sphere(2), Math.PI * 32 / 3),
                new Solid(Shapes.cylinder(2, 3), Math.PI * 12),
                new Solid(Shapes.cone(2, 3), Math.PI * 4),
                new Solid(Shapes.capsule(1, 3), Math.PI * 13 / 3),
                new Solid(Shapes.torus(3, 1), Math.PI * Math.PI * 6));
    }

    @ParameterizedTest
    @MethodSource("solids")
    void solidsAreClosedAndFaceOutward(Solid solid) {
        Geometry geometry = solid.geometry();
        geometry.validate();
        PrimitiveSet set = geometry.getPrimitiveSet(0);
        double volume = 0;
        var totalArea = new Vector3d();
        for (int face = 0; face < set.simpleCount(); face++) {
            Vector3d first = vertex(geometry, set.simpleIndex(face, 0));
            Vector3d edge = vertex(geometry, set.simpleIndex(face, 2)).sub(first);
            Vector3d area =
                    vertex(geometry, set.simpleIndex(face, 1)).sub(first).cross(edge);
            assertTrue(normal(geometry, set.simpleIndex(face, 0)).dot(area) >= 0.95 * area.length());
            volume += first.dot(area) / 6;
            totalArea.add(area);
        }
        assertEquals(solid.volume(), volume, 0.025 * solid.volume());
        assertEquals(0, totalArea.length(), 1e-9);
    }

    @Test
    void aGridFacesUpAndSmoothsFlat() {
        Geometry grid = Shapes.grid(4, 2, 200, 100);
        assertEquals(new Vector3d(2, 1, 0), grid.getBoundingBox().max());
        assertEquals(2 * 200 * 100, grid.getPrimitiveSet(0).simpleCount());
        grid.setNormalArray(null, Binding.OVERALL);
        new Group(grid).accept(new SmoothingVisitor());
        for (int i = 0; i < grid.verticesNeeded(); i++) {
            assertEquals(1, normal(grid, i).z, 1e-6);
        }
    }

    @Test
    void smoothingASphereLeavesNoSeam() {
        Geometry sphere = Shapes.sphere(1);
        SmoothingVisitor.smooth(sphere);
        for (int i = 0; i < sphere.verticesNeeded(); i++) {
            assertEquals(1, normal(sphere, i).dot(vertex(sphere, i)), 1e-3);
        }
    }

    @Test
    void smoothingLeavesLinesAloneAndRefusesMissingVertices() {
        var geometry = new Geometry(PrimitiveMode.LINES, new Vec3Array(0, 0, 0, 1, 1, 1));
        SmoothingVisitor.smooth(geometry);
        assertNull(geometry.getNormalArray());
        geometry.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.TRIANGLES, 0, 1, 2));
        assertThrows(IllegalStateException.class, () -> SmoothingVisitor.smooth(geometry));
    }

    @Test
    void aShapeDrawableFollowsItsShapeAndKeepsItsColour() {
        var drawable = new ShapeDrawable(new Shape.Sphere(new Vector3d(), 1));
        var red = new Vector4d(1, 0, 0, 1);
        drawable.setColor(red);
        drawable.setShape(new Shape.Box(new Vector3d(), 2, 4, 6));
        assertEquals(new Vector3d(1, 2, 3), drawable.getBoundingBox().max());
        assertEquals(red, drawable.getColor());
        drawable.setShape(null);
        assertFalse(drawable.getBound().isValid());
    }

    @Test
    void impossibleSizesAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> Shapes.sphere(-1));
        assertThrows(IllegalArgumentException.class, () -> Shapes.box(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> Shapes.grid(1, 1, 100_000, 100_000));
        assertThrows(IllegalArgumentException.class, () -> TessellationHints.DEFAULT.withDetailRatio(1e6));
    }

    private static Vector3d vertex(Geometry geometry, int index) {
        return requireNonNull(geometry.getVertexArray()).get(index, new Vector3d());
    }

    private static Vector3d normal(Geometry geometry, int index) {
        return requireNonNull(geometry.getNormalArray()).get(index, new Vector3d());
    }
}
