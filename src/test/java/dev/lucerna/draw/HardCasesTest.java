package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Light;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.PipelineKind;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small cases that scene graphs are known to get wrong, each drawn singly, baked and as instances. */
@ParameterizedClass
@MethodSource(Company.IN_BOTH_PIPELINES)
record HardCasesTest(PipelineKind pipeline, Company company) {
    private static final Vector3dc ORIGIN = new Vector3d();

    @Test
    void aSmallSceneIsDrawnAsItsCompanyIs() {
        try (var rig = company.above(pipeline, at(-3, 0, 0, square(2)), square(2))) {
            assertEquals(2 * 32 * 32, rig.frame().drawn());
            FrameStatistics frame = rig.viewer().getStatistics();
            boolean instanced = company == Company.MOVING && Rig.canInstance();
            assertEquals(instanced ? frame.getDrawables() : 0, frame.getInstances());
            assertTrue(frame.getDrawCalls() <= 2, frame.toString());
        }
    }

    @Test
    void aMeshThatItsCullCallbackHidesKeepsEveryEdit() {
        Geometry lamp = square(4, WHITE);
        MatrixTransform placement = at(0, 0, 0, lamp);
        var shown = new AtomicBoolean(true);
        placement.addCullCallback((node, visitor) -> {
            if (shown.get()) {
                visitor.traverse(node);
            }
        });
        try (var rig = company.above(pipeline, placement)) {
            rig.each(viewer -> viewer.getSceneData().getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF));
            rig.frame().assertColor(WHITE, 0, 0);
            shown.set(false);
            for (int rgb : new int[] {RED, GREEN}) {
                lamp.getColorArray().set(0, Scenes.color(rgb));
                rig.frame();
            }
            shown.set(true);
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void whatACullCallbackWritesToItsMeshAfterTraversingShowsAtOnce() {
        Geometry lamp = square(4, WHITE);
        MatrixTransform placement = at(0, 0, 0, lamp);
        placement.addCullCallback((node, visitor) -> {
            visitor.traverse(node);
            if (visitor.getFrameStamp().getSimulationTime() == 1) {
                lamp.getColorArray().set(0, Scenes.color(RED));
            }
        });
        try (var rig = company.above(pipeline, placement)) {
            rig.each(viewer -> viewer.getSceneData().getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF));
            rig.frame().assertColor(WHITE, 0, 0);
            // The other viewer would make the edit first.
            rig.viewer().frame(1);
            Picture.of(rig.viewer()).assertColor(RED, 0, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void glassBlendsOverWhatIsBehindItWhicheverCameFirst(boolean glassFirst) {
        Geometry pane = with(square(4), new BlendFunc());
        pane.setColor(Scenes.color(RED, 0.5));
        Node glass = at(0, 0, 1, Scenes.inBin(pane, RenderBinDetails.TRANSPARENT));
        Node wall = square(4, Scenes.BLUE);
        try (var rig = company.above(pipeline, glassFirst ? unlit(glass, wall) : unlit(wall, glass))) {
            rig.frame().assertColor(0x800080, 0, 0);
        }
    }

    @Test
    void shrinkingToNothingAndBackKeepsThePicture() {
        try (var rig = company.above(pipeline, Shapes.torus(3, 1))) {
            Picture first = rig.frame();
            for (int width : new int[] {0, Rig.SIZE}) {
                rig.viewer().resize(width, 0);
                rig.viewer().frame(0);
            }
            rig.viewer().resize(Rig.SIZE, Rig.SIZE);
            rig.frame().assertSameAs(first);
        }
    }

    @Test
    void aSharedArrayOutlivesTheFirstGeometryReleased() {
        Geometry first = square(2, RED);
        Group pair = unlit(at(-3, 0, 0, first), at(3, 0, 0, new Geometry(PrimitiveMode.QUADS, first.getVertexArray())));
        Group all = company.around(pair);
        try (var rig = company.settle(Rig.above(pipeline, all))) {
            int survivor = rig.frame().at(3, 0);
            pair.removeChildren(0, 1);
            rig.each(viewer -> viewer.release(first));
            rig.frame().assertColor(survivor, 3, 0);
            rig.each(viewer -> assertTrue(viewer.getStatistics().getGlObjects() > 0));
            all.setNodeMask(0);
            rig.each(viewer -> viewer.release(all));
            assertEquals(0, rig.frame().drawn());
            rig.each(viewer -> assertEquals(0, viewer.getStatistics().getGlObjects()));
        }
    }

    @Test
    void aHiddenMeshMayBeEmptiedAndIsFreedAtOnceWhenReleased() {
        Geometry emptied = square(2, RED);
        Group all = company.around(unlit(at(-3, 0, 0, emptied), at(3, 0, 0, square(2, RED))));
        try (var rig = company.settle(Rig.above(pipeline, all))) {
            emptied.getParents().get(0).setNodeMask(0);
            emptied.setVertexArray(null);
            Picture picture = rig.frame();
            picture.assertColor(Rig.BACKGROUND, -3, 0);
            picture.assertColor(RED, 3, 0);
            all.setNodeMask(0);
            rig.frame();
            rig.each(viewer -> viewer.release(all));
            rig.each(viewer -> assertEquals(0, viewer.getStatistics().getGlObjects()));
        }
    }

    @Test
    void meshesThatPickFromALongArrayAreBatchedAndFollowItsEdits() {
        var vertices = new Vec3Array(new float[3 * 1000]);
        var colors = new Vec4Array(new float[4 * 1000]);
        int[] corners = {900, 3, 500, 70};
        for (int corner = 0; corner < 4; corner++) {
            vertices.set(corners[corner], square(2).getVertexArray().get(corner, new Vector3d()));
            colors.set(corners[corner], Scenes.color(GREEN));
        }
        var mesh = new Geometry();
        mesh.setVertexArray(vertices);
        mesh.setColorArray(colors, Binding.PER_VERTEX);
        mesh.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.QUADS, corners));
        try (var rig = company.above(pipeline, unlit(at(-3, 0, 0, mesh), at(0, 0, 0, mesh), at(3, 0, 0, mesh)))) {
            assertEquals(3 * 32 * 32, rig.frame().count(GREEN));
            assertTrue(rig.viewer().getStatistics().getDrawCalls() <= 2);

            IntStream.of(corners).forEach(corner -> colors.set(corner, Scenes.color(RED)));
            assertEquals(3 * 32 * 32, rig.frame().count(RED));
        }
    }

    @Test
    void aNormalUnderUnevenScaleStaysPerpendicular() {
        Geometry slope = square(4, WHITE);
        slope.setNormalArray(new Vec3Array(1, 0, 1), Binding.OVERALL);
        try (var rig = company.above(pipeline, new MatrixTransform(new Matrix4d().scaling(2, 1, 1), slope))) {
            rig.frame().assertColor(0x010101 * (int) Math.round(255 * (0.1 + 0.8 * 0.894)), 0, 0);
        }
    }

    @Test
    void mirroredBoxesShowTheirOuterFaces() {
        Geometry box = with(Shapes.box(2), new CullFace(), new Material(Scenes.color(WHITE)));
        var mirror = new Matrix4d().scaling(-1, 1, 1);
        var changing = new MatrixTransform(mirror, box);
        Node twice = new MatrixTransform(mirror, new MatrixTransform(mirror, box));
        try (var rig = company.above(pipeline, at(-3, 0, 0, box), changing, at(3, 0, 0, twice))) {
            Picture picture = rig.frame();
            IntStream.of(-3, 0, 3).forEach(x -> picture.assertColor(0xE6E6E6, x, 0));
            changing.setMatrix(new Matrix4d());
            rig.frame().assertColor(0xE6E6E6, 0, 0);
        }
    }

    @Test
    void aSingularTransformLeavesItsSiblingsAlone() {
        Node flattened = new MatrixTransform(new Matrix4d().scaling(1, 1, 0), Shapes.box(2));
        Node vanished = new MatrixTransform(new Matrix4d().scaling(0), Shapes.box(2));
        try (var rig = company.above(pipeline, unlit(flattened, vanished, at(3, 0, 0, square(2, RED))))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 3, 0);
            assertNotEquals(Rig.BACKGROUND, picture.at(0, 0));
        }
    }

    @Test
    void infiniteAndEmptyBoundsLeaveTheirSiblingInView() {
        var root = new Group(new Group(), new Group(), new Group(), square(2, RED));
        var endless = new BoundingSphere(ORIGIN, Double.POSITIVE_INFINITY);
        root.getChild(0).setInitialBound(endless);
        root.getChild(1).setInitialBound(endless);
        try (var rig = company.above(pipeline, unlit(root))) {
            rig.frame().assertColor(RED, 0, 0);
        }
    }

    @Test
    void anOrthographicEyeInsideABoxSeesTheSideBehindIt() {
        try (var rig = company.above(pipeline, at(0, 0, 20, with(Shapes.box(8), new CullFace())))) {
            rig.frame().assertColor(0xB8B8B8, 0, 0);
        }
    }

    @Test
    void aShearedMeshThatReachesIntoViewIsNotCulled() {
        // No axis grows by more than the root of 2, but the far end lies 1.6 times as far from the centre.
        var needle = new Geometry(PrimitiveMode.LINES, new Vec3Array(-5, -8, 0, 5, 8, 0));
        var alongX = new Matrix4d().translation(-19.8, 0.01, 0).rotateZ(-Math.atan2(8, 13));
        Node sheared = new MatrixTransform(alongX.mul(new Matrix4d().m10(1)), unlit(needle));
        try (var rig = company.above(pipeline, sheared)) {
            assertTrue(rig.frame().drawn() > 4);
        }
    }

    @Test
    void aSinglePointIsDrawnUntilSmallFeaturesAreCulled() {
        Node dot = at(0.01, 0.01, 0, unlit(new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0))));
        try (var rig = company.above(pipeline, dot, at(3, 0, 0, square(1)))) {
            assertEquals(16 * 16 + 1, rig.frame().drawn());
            rig.each(viewer -> viewer.getCamera().getOrCreateCullSettings().setSmallFeatureCulling(true));
            assertEquals(16 * 16, rig.frame().drawn());
        }
    }

    @Test
    void aRefusedCycleOrMatrixLeavesThePicture() {
        MatrixTransform part = at(3, 0, 0, square(2, RED));
        Group root = unlit(part);
        try (var rig = company.above(pipeline, root)) {
            Picture before = rig.frame();
            assertThrows(IllegalArgumentException.class, () -> part.addChild(root));
            assertThrows(IllegalArgumentException.class, () -> part.setMatrix(new Matrix4d().m30(Double.NaN)));
            rig.frame().assertSameAs(before);
        }
    }

    @Test
    void verticesMovedIntoViewShowInEveryOccurrence() {
        Geometry shared = square(2, GREEN);
        float[] inView = shared.getVertexArray().toArray();
        IntStream.range(0, 4).forEach(i -> shared.getVertexArray().set(i, 900 + i, i % 2, 0));
        try (var rig = company.above(pipeline, unlit(at(-3, 0, 0, shared), at(3, 0, 0, shared)))) {
            assertEquals(0, rig.frame().drawn());
            shared.getVertexArray().set(0, 4, inView);
            Picture picture = rig.frame();
            picture.assertColor(GREEN, -3, 0);
            picture.assertColor(GREEN, 3, 0);
            for (double x : new double[] {-0.6, 0.6}) {
                assertEquals(
                        shared,
                        rig.viewer()
                                .pick(new Event.PointerMoved(x, 0.02))
                                .orElseThrow()
                                .drawable());
            }
        }
    }

    @Test
    void aSceneFarFromTheOriginLooksAsItDoesThere() {
        for (int step = 0; step < 3; step++) {
            smallSceneAt(new Vector3d(501027.524, 2488718.808, 0), step * 0.001)
                    .assertMatches(smallSceneAt(ORIGIN, step * 0.001), 0.002);
        }
    }

    private Picture smallSceneAt(Vector3dc place, double step) {
        var light = new Light();
        light.setPosition(new Vector4d(0.1, -0.2, 0.15, 1));
        Node scene = at(
                place.x(),
                place.y(),
                place.z(),
                company.around(new LightSource(light), at(step, 0, 0, Shapes.box(0.1))));
        try (var rig = Rig.showing(pipeline, scene, new Vector3d(0.2, -0.4, 0.3).add(place), place)) {
            return company.settle(rig).frame();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatADrawCallbackDoesToALaterMeshShowsAtOnce(boolean apart) {
        Geometry editor = square(1, RED);
        Geometry lamp = square(4, RED);
        editor.setDrawCallback((drawable, info) -> {
            if (info.getFrameStamp().getSimulationTime() == 1) {
                lamp.setColor(Scenes.color(GREEN));
            }
        });
        if (apart) {
            // It is then visited in each frame, which leaves the rest free to be baked.
            editor.addCullCallback((node, visitor) -> visitor.traverse(node));
        }
        try (var rig = company.above(pipeline, editor, lamp)) {
            rig.viewer().getSceneData().getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
            rig.frame().assertColor(RED, 0, 0);
            // The other viewer would make the edit first.
            rig.viewer().frame(1);
            Picture.of(rig.viewer()).assertColor(GREEN, 0, 0);
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void aSecondPassOverPartOfAnEditedMeshStillMeetsItsDepths() {
        Geometry surface = Shapes.grid(8, 8, 40, 40);
        PrimitiveSet all = surface.getPrimitiveSet(0);
        var selection = new Geometry();
        selection.setVertexArray(surface.getVertexArray());
        selection.addPrimitiveSet(PrimitiveSet.drawElements(all.mode(), 360, i -> all.index(all.count() / 2 + i)));
        selection.setColor(Scenes.color(Scenes.RED));
        Group passes = Scenes.unlit(surface, Scenes.with(selection, new Depth(Comparison.LEQUAL)));
        Node tilted =
                new MatrixTransform(new Matrix4d().rotationXYZ(0.3, 0.4, 0.5).scale(1.1), passes);
        try (var rig = Rig.above(pipeline, tilted, Scenes.at(0, 0, -9, Scenes.field(6)))) {
            for (int frame = 0; frame < 4; frame++) {
                surface.getVertexArray().set(0, -4, -4, frame / 10.0);
                assertTrue(rig.frame().count(Scenes.RED) > 300);
            }
        }
    }
}
