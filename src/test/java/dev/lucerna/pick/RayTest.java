package dev.lucerna.pick;

import static dev.lucerna.pick.Cameras.assertNear;
import static dev.lucerna.pick.Cameras.down;
import static dev.lucerna.pick.Cameras.drawables;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.FloatArray;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Transform;
import dev.lucerna.shape.Shapes;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class RayTest {
    @Test
    void aHitTellsWhereItIsInEverySpace() {
        var triangles = new Geometry(PrimitiveMode.LINES, new Vec3Array(0, 0, 0, 2, 0, 0, 0, 2, 0));
        triangles.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.TRIANGLES, 0, 1, 2));
        triangles.setTexCoordArray(0, new Vec2Array(0, 0, 1, 0, 0, 4));
        MatrixTransform placed = at(1, 0, 3, triangles);
        Hit hit = Picker.of(placed).nearest(down(1.5, 1)).orElseThrow();
        assertEquals(NodePath.of(placed, triangles), hit.path());
        assertEquals(17, hit.distance(), 1e-12);
        assertNear(1.5, 1, 3, hit.point());
        assertNear(0.5, 1, 0, hit.localPoint());
        assertNear(0, 0, 1, hit.normal());
        assertEquals(1, hit.primitiveIndex());
        assertEquals(List.of(0, 1, 2), hit.vertexIndices());
        assertEquals(new Vector2d(0.25, 2), hit.texCoord());
        assertEquals(20, hit.interpolate(new FloatArray(0, 40, 20)).x, 1e-12);
        assertEquals(Optional.of(placed), hit.lowest(Transform.class));
    }

    @Test
    void oneMeshAtTwoScalesIsHitInTheOrderOfWorldDistance() {
        Geometry sphere = Shapes.sphere(1);
        MatrixTransform small = at(0, 0, 0, sphere);
        MatrixTransform large = placed(new Matrix4d().scaling(10), sphere);
        List<Hit> hits = Picker.through(Cameras.inPerspective(small, large)).pickAt(0.003, 0.002);
        assertEquals(
                List.of(large, small, small, large),
                hits.stream().map(hit -> hit.path().nodes().get(1)).toList());
    }

    @Test
    void normalsHaveUnitLengthAndStayOutwardUnderStretchesAndMirrors() {
        var slope = new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(1, -1, -1, 1, 1, -1, -1, 0, 1));
        for (int mirror : new int[] {1, -1}) {
            Hit hit = Picker.of(placed(new Matrix4d().scaling(2 * mirror, 1, 1), slope))
                    .nearest(down(0, 0))
                    .orElseThrow();
            assertNear(mirror / Math.sqrt(5), 0, 2 / Math.sqrt(5), hit.normal());
        }
    }

    @Test
    void aFlattenedOrProjectedMeshIsHitWhereItIsDrawn() {
        Node shadow = placed(new Matrix4d().translation(0, 0, 2).scale(1, 1, 0), Shapes.box(2));
        assertNear(
                0.3,
                0.1,
                2,
                Picker.of(shadow).nearest(down(0.3, 0.1)).orElseThrow().point());
        assertEquals(List.of(), Picker.of(shadow).pick(down(1.1, 0)));
        Node halved = placed(new Matrix4d().m33(2), at(0, 0, 2, square(2)));
        assertEquals(19, Picker.of(halved).distance(down(0.4, 0.1)), 1e-9);
        assertEquals(List.of(), Picker.of(halved).pick(down(0.6, 0.1)));
    }

    @Test
    void noRaySlipsBetweenTriangles() {
        Geometry grid = Shapes.grid(8, 8, 32, 32);
        var picker = Picker.of(grid);
        var random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            Vector3d corner = new Vector3d(random.nextInt(-15, 16), random.nextInt(-15, 16), 0).div(4);
            var eye = new Vector3d(random.nextGaussian(), random.nextGaussian(), 3).mul(i % 2 == 0 ? 1 : 1e6);
            assertTrue(picker.nearest(new Ray(eye, corner.sub(eye))).isPresent(), "ray " + i);
        }
    }

    @Test
    void aSceneFarFromTheOriginIsPickedToTheMillimetre() {
        var far = new Vector3d(501027.524, 2488718.808, 0);
        var row = new Group();
        for (int i = 0; i < 30; i++) {
            row.addChild(at(far.x + i, far.y, 0, Shapes.box(0.1)));
        }
        for (int step = 45; step < 55; step++) {
            double x = (step + 0.5) / 1000;
            Optional<Hit> hit = Picker.of(row).nearest(down(far.x + x, far.y));
            assertEquals(step < 50, hit.isPresent());
            hit.ifPresent(found -> assertNear(x, 0, 0.05, found.localPoint()));
        }
    }

    @Test
    void aSharedMeshThatMovesIntoViewIsHitUnderBothParents() {
        var vertices = new Vec3Array(100, 0, 0, 101, 0, 0, 100, 1, 0);
        var mesh = new Geometry(PrimitiveMode.TRIANGLES, vertices);
        var picker = Picker.of(new Group(at(0, 0, 1, mesh), at(0, 0, 2, mesh))).prepare();
        assertEquals(List.of(), picker.pick(down(0.2, 0.2)));
        vertices.set(0, 3, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        assertEquals(
                List.of(18.0, 19.0),
                picker.pick(down(0.2, 0.2)).stream().map(Hit::distance).toList());
    }

    @Test
    void masksAndSwitchesHideNodes() {
        Geometry top = square(2);
        Geometry bottom = square(2);
        var choice = new Switch();
        choice.addChild(at(0, 0, 1, top));
        choice.addChild(bottom);
        Camera camera = Cameras.above(choice);
        top.setNodeMask(1);
        bottom.setNodeMask(2 | 4);
        assertEquals(List.of(bottom), drawables(Picker.of(choice).setMask(2).pick(down(0.5, 0.1))));
        camera.getOrCreateCullSettings().setCullMask(4);
        assertEquals(
                List.of(bottom), drawables(Picker.through(camera).setMask(3).pickAt(0.1, 0.02)));
        choice.setValue(1, false);
        assertEquals(List.of(top), drawables(Picker.of(choice).pick(down(0.5, 0.1))));
    }

    @Test
    void aCameraChoosesTheLevelOfDetailAndWithoutOneItIsTheFinest() {
        Geometry fine = square(2);
        Geometry coarse = square(2);
        var levels = new LOD();
        levels.addChild(fine, 0, 10);
        levels.addChild(coarse, 10, 100);
        assertEquals(List.of(fine), drawables(Picker.of(levels).pick(down(0.5, 0.1))));
        assertEquals(
                List.of(coarse), drawables(Picker.through(Cameras.above(levels)).pick(down(0.5, 0.1))));
    }

    @Test
    void withoutACameraBillboardsFaceTheRay() {
        var billboard = new Billboard();
        billboard.addChild(new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(-1, 0, -1, 1, 0, -1, 0, 0, 1)));
        Hit hit = Picker.of(billboard)
                .nearest(Ray.between(new Vector3d(9, 0, 0), new Vector3d(-9, 0.4, 0)))
                .orElseThrow();
        assertNear(0, 0.2, 0, hit.point());
        assertNear(1, 0, 0, hit.normal());
    }

    @Test
    void ofCoincidentFacesTheOneThatIsDrawnComesFirst() {
        var stack = new Group();
        for (int i = 0; i < 50; i++) {
            stack.addChild(at(-i / 64.0, 0, 0, square(8)));
        }
        Hit hit = Picker.of(stack).nearest(down(1, 0.5)).orElseThrow();
        assertSame(stack.getChild(0), hit.path().nodes().get(1));
    }

    @Test
    void strayAndBrokenVerticesDoNotHideTheRest() {
        Geometry grid = Shapes.grid(8, 8, 40, 40);
        grid.getVertexArray().set(0, Double.NaN, 0, 0);
        grid.getVertexArray().set(3, -1e30, -1e30, 0);
        grid.getVertexArray().set(6, Double.POSITIVE_INFINITY, 0, 0);
        var root = new Group(grid, new Geometry(), new Group());
        for (int i = 0; i < 20; i++) {
            root.addChild(at(100, 0, 0, square(1)));
        }
        assertEquals(20, Picker.of(root).distance(down(2.03, 2.11)), 1e-9);
    }

    @Test
    void aColourEditKeepsTheHierarchy() {
        Geometry plate = square(2);
        var picker = Picker.of(plate).prepare();
        Object index = plate.getPickIndex();
        plate.setColor(new Vector4d(1));
        assertEquals(20, picker.distance(down(0, 0)));
        assertSame(index, plate.getPickIndex());
    }

    @Test
    void badInputIsNamed() {
        var point = new Vector3d(1);
        assertEquals(
                "The direction of a ray is zero or not finite",
                assertThrows(IllegalArgumentException.class, () -> Ray.between(point, point))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> new Ray(point, point, -1));
        assertThrows(
                IllegalArgumentException.class,
                () -> Picker.through(Cameras.above()).pickAt(Double.NaN, 0));
        assertThrows(IllegalStateException.class, () -> Picker.of(new Group()).pickAt(0, 0));
        Geometry plate = square(2);
        plate.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.TRIANGLES, 0, 1, 9));
        String message = assertThrows(
                        IllegalStateException.class, () -> Picker.of(plate).pick(down(0, 0)))
                .getMessage();
        assertTrue(message.contains("has 4 elements, but its primitives need 10"), message);
    }

    private static MatrixTransform placed(Matrix4d matrix, Node child) {
        var transform = new MatrixTransform(matrix);
        transform.addChild(child);
        return transform;
    }
}
