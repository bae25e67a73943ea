package dev.lucerna.pick;

import static dev.lucerna.pick.Cameras.assertNear;
import static dev.lucerna.pick.Cameras.drawables;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointerTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void theSamePlaceInAWindowGivesTheSameRayAtAnyScale(double scale) {
        Camera camera = Cameras.inPerspective(square(10));
        camera.setViewport(new Viewport(0, 0, (int) (400 * scale), (int) (300 * scale)));
        camera.setPixelRatio(scale);
        Hit hit = Picker.through(camera)
                .pickPixel((int) (300 * scale), (int) (75 * scale))
                .get(0);
        assertEquals(0, hit.point().distance(2.5, 2.5, 0), 0.025);
        Ray ray = Ray.through(camera, 0.5, 0.5);
        assertNear(0, 0, 20, ray.origin());
        assertNear(2.5, 2.5, 0, ray.at(Vector3d.length(2.5, 2.5, 20)));
    }

    @Test
    void linesAndPointsAreHitWithinACircleOfPixels() {
        var line = new Geometry(PrimitiveMode.LINE_STRIP, new Vec3Array(-4, -4, 0, -4, 0, 0, 0, 0, 0));
        var point = new Geometry(PrimitiveMode.POINTS, new Vec3Array(3, 3, 0));
        Camera camera = Cameras.inPerspective(line, point);
        var picker = Picker.through(camera);
        Hit hit = picker.nearestAt(-0.2, 0.06).orElseThrow();
        assertEquals(1, hit.primitiveIndex());
        assertEquals(List.of(1, 2), hit.vertexIndices());
        assertEquals(3, hit.pixelOffset(), 1e-9);
        assertNear(-1, 0, 0, hit.point());
        assertEquals(List.of(), picker.pickAt(-0.2, 0.082));
        assertEquals(List.of(point), drawables(picker.pickAt(0.65, 0.65)));
        assertEquals(List.of(), picker.pickAt(0.67, 0.67));
        camera.setPixelRatio(2);
        assertEquals(List.of(point), drawables(picker.pickAt(0.67, 0.67)));
        assertEquals(List.of(), picker.setTolerance(0).pickAt(0.6, 0.6));
    }

    @Test
    void ofLinesAtOneDepthTheClosestToThePointerIsFirst() {
        var lines = new Geometry(PrimitiveMode.LINES, new Vec3Array(-4, 0, 0, 4, 0, 0, -4, 0.2f, 0, 4, 0.2f, 0));
        var picker = Picker.through(Cameras.above(lines));
        assertEquals(0, picker.nearestAt(0, 0.01).orElseThrow().primitiveIndex());
        assertEquals(1, picker.nearestAt(0, 0.03).orElseThrow().primitiveIndex());
    }

    @Test
    void aLineThatPassesTheEyeIsHitInFrontOfIt() {
        var rail = new Geometry(PrimitiveMode.LINES, new Vec3Array(1, 0, 50, 1, 0, -50));
        var picker = Picker.through(Cameras.inPerspective(rail));
        assertNear(1, 0, 10, picker.nearestAt(0.4, 0.02).orElseThrow().point());
        assertEquals(List.of(), picker.pickAt(-0.4, 0));
    }

    @Test
    void onlyFixedNearAndFarPlanesLimitAPick() {
        Geometry middle = square(2);
        Camera camera = Cameras.inPerspective(at(0, 0, 19.5, square(2)), middle, at(0, 0, -200, square(9)));
        assertEquals(3, Picker.through(camera).pickAt(0.02, 0.01).size());
        camera.getOrCreateCullSettings().setComputeNearFar(false);
        assertEquals(List.of(middle), drawables(Picker.through(camera).pickAt(0.02, 0.01)));
        assertEquals(List.of(middle), drawables(Picker.through(camera).select(-1, -1, 1, 1)));
    }

    @Test
    void anOrthographicEyeInsideABoxPicksTheSideBehindItAsThatIsDrawn() {
        Camera camera = Cameras.above(at(0, 0, 20, Shapes.box(10)), at(0, 0, 40, square(4)));
        assertEquals(
                List.of(-5.0, 5.0),
                Picker.through(camera).pickAt(0.1, 0.2).stream()
                        .map(Hit::distance)
                        .toList());
    }

    @Test
    void aRectangleSelectsWhatReachesIntoItFromAnyCorner() {
        Geometry floor = square(100);
        Geometry tile = square(1);
        var wire = new Geometry(PrimitiveMode.LINES, new Vec3Array(-9, 2, 1, 9, 2, 1, -9, 4, 1, 9, 4, 1));
        var picker = Picker.through(
                Cameras.above(floor, at(0.6, 1, 2, tile), at(3.4, 3, 3, tile), at(-2, 0, 4, tile), wire));
        assertEquals(List.of(tile, tile, wire, floor), drawables(picker.select(0.6, 0.2, 0.2, 0.6)));
        assertEquals(
                List.of(0, 1),
                picker.selectPrimitives(-0.9, 0.3, -0.8, 0.9).stream()
                        .filter(hit -> hit.drawable() == wire)
                        .map(Hit::primitiveIndex)
                        .toList());
        assertEquals(List.of(floor), drawables(picker.select(-0.9, -0.8, -0.9, -0.8)));
    }

    @Test
    void aViewWithoutSizeOrWithASingularMatrixHasNothingToPick() {
        Camera camera = Cameras.above(square(4));
        assertEquals(List.of(), Picker.through(camera).pickAt(1.5, 0));
        camera.setViewport(new Viewport(0, 0, 100, 0));
        assertEquals(List.of(), Picker.through(camera).pickPixel(0, 0));
        camera.setViewport(new Viewport(0, 0, 100, 100));
        camera.setViewMatrix(new Matrix4d().scaling(0));
        assertEquals(List.of(), Picker.through(camera).select(-1, -1, 1, 1));
    }

    @Test
    void aCameraThatDrawsOffScreenIsNotPicked() {
        Camera hidden = Cameras.above(square(4));
        hidden.attach(Camera.Buffer.COLOR, new Image());
        assertEquals(List.of(), Picker.through(Cameras.above(hidden)).pickAt(0.1, 0));
    }

    @Test
    void everyPixelPicksWhatIsDrawnThere() {
        Camera inset = Cameras.inPerspective(at(0, 0, -30, square(12, 0xFF00FF)));
        inset.setViewport(new Viewport(8, 8, 56, 56));
        Camera overlay = Cameras.above(at(-1, -2, -50, square(3, 0x00FFFF)));
        overlay.setViewport(null);
        overlay.setClearMask(Set.of(Camera.Buffer.DEPTH));
        overlay.setRenderOrder(Camera.RenderOrder.POST_RENDER, 1);
        Camera overwritten = Cameras.above(square(10, 0x808080));
        overwritten.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        var shifted = new Camera();
        shifted.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
        // Beside the others, since a nested camera fits near and far for itself and its depths mean something else.
        shifted.setViewMatrix(new Matrix4d().translation(4.6, 2, 0));
        shifted.addChild(square(3, Scenes.GREEN));
        MatrixTransform atTheEye = at(1, -1, -8, square(1, Scenes.BLUE));
        atTheEye.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        var handle = new AutoTransform();
        handle.setAutoScaleToScreen(true);
        handle.setAutoRotateMode(AutoTransform.AutoRotateMode.ROTATE_TO_SCREEN);
        handle.setPosition(new Vector3d(-3, 3, 2));
        handle.addChild(square(20, Scenes.WHITE));
        Node scene = Scenes.unlit(overlay, inset, overwritten, shifted, atTheEye, handle, square(6, Scenes.RED));
        try (var rig = Rig.showing(scene, new Vector3d(2, -9, 18), new Vector3d())) {
            BufferedImage image = rig.frame().image();
            var picker = Picker.through(rig.viewer().getCamera());
            var seen = new HashSet<Integer>();
            var wrong = new ArrayList<String>();
            for (int i = 0; i < Rig.SIZE * Rig.SIZE; i += 3) {
                List<Hit> hits = picker.pickPixel(i % Rig.SIZE, i / Rig.SIZE);
                int picked = hits.isEmpty()
                        ? Rig.BACKGROUND
                        : colorOf((Geometry) hits.get(0).drawable());
                seen.add(picked);
                int drawn = image.getRGB(i % Rig.SIZE, i / Rig.SIZE) & 0xFFFFFF;
                if (picked != drawn) {
                    wrong.add("%06x for %06x at %d".formatted(picked, drawn, i));
                }
            }
            assertEquals(7, seen.size());
            assertTrue(wrong.size() <= 3, wrong::toString);
        }
    }

    private static int colorOf(Geometry geometry) {
        Vector4d color = geometry.getColorArray().get(0, new Vector4d()).mul(255);
        return (int) color.x << 16 | (int) color.y << 8 | (int) color.z;
    }
}
