package dev.lucerna.light;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Viewer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PixelLightingTest {
    @Test
    void theFixedPipelineSaysWhatToDoInstead() {
        try (var viewer = Viewer.offscreen(8, 8)) {
            Lighting lighting = viewer.getLighting();
            for (Runnable request : List.<Runnable>of(
                    () -> lighting.setPerPixel(true),
                    () -> lighting.setAssignment(Lighting.Assignment.CLUSTERS),
                    () -> lighting.getShadows().setEnabled(true))) {
                String message = assertThrows(UnsupportedOperationException.class, request::run)
                        .getMessage();
                assertTrue(message.contains("--pipeline core"), message);
            }
            assertFalse(lighting.isPerPixel());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PER_PIXEL", "ALL", "CLUSTERS"})
    void lightOnOneLargeSquareFadesToNothingAtItsRange(Way way) {
        DynamicLight lamp = Lamps.point(RED, 0, 0, 2);
        lamp.setRadius(1.5);
        lamp.setRange(4);
        try (var rig = way.above(square(10), lamp)) {
            Picture picture = rig.frame();
            for (int column = 0; column < Rig.SIZE; column++) {
                double x = (column + 0.5) / Rig.SIZE * 10 - 5;
                double distance = Math.hypot(x, 2);
                double fade = Math.pow(Math.max(0, 1 - Math.pow(distance / 4, 4)), 2);
                picture.assertColor((int) (255 * fade * 1.5 / distance * 2 / distance) << 16, x, 0);
            }
        }
    }

    /** Where light is the same all over a face, it cannot matter where it is worked out. */
    @Test
    void pixelsHonourTheSameStateAsVertices() {
        var twoSided = new LightModel();
        twoSided.setTwoSided(true);
        twoSided.setSeparateSpecular(true);
        var material = new Material(Scenes.color(RED));
        material.setDiffuse(Face.BACK, Scenes.color(BLUE));
        material.setSpecular(Face.FRONT_AND_BACK, Scenes.color(0x004000));
        var wire = new PolygonMode();
        wire.setMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE);
        Node back = new MatrixTransform(new Matrix4d().rotationX(3), square(2));
        Node[] scene = {
            with(at(-3, 3, 0, back), twoSided, material, Scenes.texture(1, 0x808080)),
            with(at(0, 3, 0, back), twoSided, material, wire, new LineWidth(4)),
            with(at(3, 3, 0, Shapes.sphere(1)), new ShadeModel(ShadeModel.Shading.FLAT)),
            new MatrixTransform(new Matrix4d().translation(0, -2, 0).scale(0.4), Scenes.field(6)),
            Lamps.sun(0xC0C0C0, new Vector3d(1, 2, -3))
        };
        try (var rig = Way.CORE.above(scene)) {
            Picture byVertex = rig.frame();
            rig.each(viewer -> viewer.getLighting().setPerPixel(true));
            rig.frame().assertMatches(byVertex, 0);
        }
    }

    @Test
    void clustersGiveThePicturesOfThePlainLoop() {
        var random = new Random(7);
        var zone = new LightZone(at(0, 0, 1, Shapes.box(3)));
        var scene = new Group(Scenes.field(8), at(0, 0, -0.5, square(40)), zone, Lamps.sun(0x101010, Lamps.DOWN));
        for (int i = 0; i < 150; i++) {
            DynamicLight lamp = Lamps.point(
                    random.nextInt() & 0x7F7F7F,
                    random.nextGaussian(0, 5),
                    random.nextGaussian(0, 5),
                    random.nextDouble(3));
            lamp.setRadius(0.8);
            lamp.setRange(i % 50 == 0 ? 500 : random.nextDouble(4));
            (i % 7 == 0 ? zone : scene).addChild(i % 3 == 0 ? Lamps.spot(lamp, Lamps.DOWN, 50) : lamp);
        }
        var inset = new Camera();
        inset.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
        inset.setProjectionMatrix(new Matrix4d().scaling(0.2, 0.2, 1));
        inset.setTransformOrder(Camera.TransformOrder.POST_MULTIPLY);
        inset.addChild(at(0, 0, 2, square(12)));
        scene.addChild(inset);
        try (var rig = Way.ALL.from(new Vector3d(1), new Vector3d(), scene)) {
            Viewer viewer = rig.viewer();
            viewer.resize(64, 48);
            for (int view = 0; view < 6; view++) {
                var eye = new Vector3d(6 + 6 * view, 0, 3 + 3 * view).rotateZ(random.nextDouble(7));
                viewer.getCamera().setViewMatrixAsLookAt(eye, new Vector3d(), new Vector3d(0, 0, 1));
                if (view == 5) {
                    viewer.getCamera().setProjectionMatrixAsOrtho(-9, 7, -5, 7, 1, 2);
                }
                int[] plain = colors(viewer, Lighting.Assignment.ALL);
                int[] clustered = colors(viewer, Lighting.Assignment.CLUSTERS);
                assertTrue(IntStream.of(plain).distinct().count() > 100, "view " + view);
                for (int i = 0; i < 3 * plain.length; i++) {
                    int shift = 8 * (i % 3);
                    assertEquals(plain[i / 3] >> shift & 0xFF, clustered[i / 3] >> shift & 0xFF, 1, "view " + view);
                }
            }
        }
    }

    @Test
    void anyNumberOfLightsAddUpOnOneSurface() {
        var lamps = new Group();
        for (int i = 0; i < 200; i++) {
            lamps.addChild(Lamps.point(0x010101, 0, 0, 100));
            ((DynamicLight) lamps.getChild(i)).setRange(i % 2 == 0 ? 1e4 : Double.POSITIVE_INFINITY);
        }
        try (var rig = Way.CLUSTERS.above(square(1), lamps)) {
            rig.frame().assertColor(WHITE / 255 * 200, 0, 0);
        }
    }

    private static int[] colors(Viewer viewer, Lighting.Assignment assignment) {
        viewer.getLighting().setAssignment(assignment);
        viewer.frame();
        return Picture.of(viewer).colors().toArray();
    }
}
