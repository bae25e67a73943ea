package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Point;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.Collections;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is out of view of a large mesh is skipped, and that never shows. */
@ParameterizedClass
@EnumSource
record PatchesTest(PipelineKind pipeline) {
    private static final int CELLS = 160;
    private static final int TRIANGLES = 2 * CELLS * CELLS;
    private static final int FRAMES_TO_SETTLE = 12;

    /** The view is 10 units wide, so it has a few of the rows. */
    private static Geometry ground() {
        Geometry ground = Shapes.grid(80, 80, CELLS, CELLS);
        var colors = new Vec4Array();
        var dice = new Dice(1);
        for (int i = 0; i < ground.getVertexArray().size(); i++) {
            colors.add(dice.nextDouble(), dice.nextDouble(), dice.nextDouble(), 1);
        }
        ground.setColorArray(colors, Binding.PER_VERTEX);
        return ground;
    }

    private static Picture settle(Rig rig) {
        for (int i = 0; i < FRAMES_TO_SETTLE; i++) {
            rig.viewer().frame();
        }
        return rig.frame();
    }

    private static long triangles(Rig rig) {
        return rig.viewer().getStatistics().getTriangles();
    }

    @Test
    void onlyThePatchesInViewAreSentWhereverTheEyeGoes() {
        try (var rig = Rig.above(pipeline, ground())) {
            assertEquals(Rig.SIZE * Rig.SIZE, settle(rig).drawn(), 100);
            assertTrue(triangles(rig) < TRIANGLES / 3, triangles(rig) + " triangles");
            rig.each(viewer -> viewer.setPerspective(40));
            var dice = new Dice(2);
            for (int i = 0; i < 8; i++) {
                rig.looking(
                        dice.vector(30).setComponent(2, 8), dice.vector(30).setComponent(2, 0), new Vector3d(0, 0, 1));
                assertTrue(rig.frame().drawn() > 1000);
            }
        }
    }

    @Test
    void stripsUnderATransformAreDividedAlike() {
        var strips = new Geometry();
        strips.setVertexArray(ground().getVertexArray());
        for (int row = 0; row < CELLS; row++) {
            int first = row * (CELLS + 1);
            strips.addPrimitiveSet(PrimitiveSet.drawElements(
                    PrimitiveMode.TRIANGLE_STRIP, 2 * (CELLS + 1), i -> first + i / 2 + i % 2 * (CELLS + 1)));
        }
        var placed =
                new MatrixTransform(new Matrix4d().rotationZ(1).scale(-1, 2, 1).translate(0, 25, 0), strips);
        try (var rig = Rig.above(pipeline, Scenes.unlit(placed))) {
            assertEquals(Rig.SIZE * Rig.SIZE, settle(rig).drawn());
            assertTrue(triangles(rig) < TRIANGLES / 2, triangles(rig) + " triangles");
        }
    }

    @Test
    void aVertexThatIsMovedIntoViewShowsAtOnce() {
        Geometry ground = ground();
        try (var rig = Rig.above(pipeline, ground)) {
            Picture before = settle(rig);
            ground.getVertexArray().set(3, 0, 0, 5);
            ground.getVertexArray().set(4, 3, 0, 5);
            assertTrue(rig.frame().differingFrom(before) > 100);
            assertTrue(settle(rig).differingFrom(before) > 100);
            ground.setVertexArray(Shapes.grid(8, 8, CELLS, CELLS).getVertexArray());
            assertTrue(rig.frame().drawn() > Rig.SIZE * Rig.SIZE / 2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POINTS", "LINES"})
    void widePointsAndLinesReachInFromBeyondTheEdge(PrimitiveMode mode) {
        var points = new Vec3Array();
        for (int i = 0; i < 80_000; i++) {
            points.add(i < 100 ? 0 : 5.1, i % 100 / 10.0 - 5, 0);
        }
        Geometry cloud = with(new Geometry(mode, points), new Point(9), new LineWidth(9));
        try (var rig = Rig.above(pipeline, Scenes.unlit(cloud))) {
            Picture whole = rig.frame();
            settle(rig).assertSameAs(whole);
        }
    }

    @Test
    void aUsersProgramMayBringAnyVertexIntoView() {
        Geometry ground = with(
                ground(),
                Scenes.program(
                        "void main() { gl_Position = vec4(gl_Vertex.xy / 50.0, 0.0, 1.0); gl_FrontColor = gl_Color; }",
                        "void main() { gl_FragColor = gl_Color; }"));
        try (var rig = Rig.above(pipeline, ground)) {
            settle(rig);
            assertEquals(TRIANGLES, triangles(rig));
        }
    }

    @Test
    void whatIsOutOfViewStillCastsItsShadow() {
        assumeTrue(pipeline == PipelineKind.CORE, "only the core pipeline has shadows");
        var sun = new DynamicLight();
        sun.setType(DynamicLight.Type.DIRECTIONAL);
        sun.setDirection(new Vector3d(0, -4, -1));
        Node roof = Scenes.at(0, 44, 4, ground());
        try (var rig = Rig.above(pipeline, sun, Scenes.square(10), roof)) {
            Picture sunny = rig.frame();
            rig.each(viewer -> viewer.getLighting().getShadows().setEnabled(true));
            rig.each(viewer -> viewer.getLighting().getShadows().setMapSize(128));
            assertTrue(settle(rig).differingFrom(sunny) > Rig.SIZE * Rig.SIZE / 2);
        }
    }

    @Test
    void aMeshThatIsEditedInEachFrameIsNotMeasuredHoweverOftenItIsDrawn() {
        Geometry ground = ground();
        try (var rig = Rig.above(pipeline, Collections.nCopies(12, ground).toArray(Node[]::new))) {
            ground.getVertexArray().set(0, -40, -40, 1);
            rig.viewer().frame();
            assertEquals(12 * TRIANGLES, triangles(rig));
        }
    }

    @Test
    void allIsSentIfCullingIsOff() {
        Geometry ground = ground();
        try (var rig = Rig.above(pipeline, ground)) {
            settle(rig);
            ground.setCullingActive(false);
            rig.frame();
            assertEquals(TRIANGLES, triangles(rig));
        }
    }

    @Test
    void skippingAllocatesNothing() {
        try (var rig = Rig.above(pipeline, ground())) {
            settle(rig);
            Allocation.assertNoneInSteadyFrames(frame -> rig.viewer().frame());
        }
    }
}
