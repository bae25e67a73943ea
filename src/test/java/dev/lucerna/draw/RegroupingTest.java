package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Point;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Instances that keep changing state are gathered out of turn, but only where it cannot show. */
@ParameterizedClass
@CsvSource({"FIXED, true", "FIXED, false", "CORE, true", "CORE, false"})
record RegroupingTest(PipelineKind pipeline, boolean merging) {
    private static final int COUNT = 400;
    private static final List<Texture2D> TEXTURES = Scenes.unlikeTextures(RED, GREEN, BLUE, WHITE);
    private static final Group STAGE = Scenes.unlit();
    private static Rig rig;

    @BeforeParameterizedClassInvocation
    static void open(PipelineKind pipeline, boolean merging) {
        rig = Rig.above(pipeline, STAGE);
        if (!merging) {
            // An application's own manager leaves all regrouping to the draw.
            rig.viewer().getLighting().setManager(new LightManager() {
                @Override
                public boolean watchesNodes(DriverLights driver) {
                    return false;
                }
            });
        }
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    static void close() {
        rig.close();
    }

    @BeforeEach
    void requireInstancing() {
        rig.viewer().frame();
        Rig.assumeInstancing();
    }

    @Test
    void partsThatLieApartTakeOneCallForEachTexture() {
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            parts.addChild(with(at(i % 20 / 2.0 - 4.75, row(i), 0, Scenes.square(0.25)), TEXTURES.get(i % 4)));
        }
        assertEquals(TEXTURES.size(), callsToShow(parts));
    }

    @Test
    void soDoSolidPartsThatLieBehindOneAnother() {
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            parts.addChild(with(at(i % 20 / 2.0 - 4.75, 0, row(i), Scenes.square(0.25)), TEXTURES.get(i % 3)));
        }
        assertEquals(3, callsToShow(parts));
    }

    @Test
    void aMeshOfFacesAndLinesTakesOneCallForEachWithEachTexture() {
        Geometry edged = Scenes.square(0.25, WHITE);
        edged.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.LINE_LOOP, 0, 1, 2, 3));
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            parts.addChild(with(at(i % 20 / 2.0 - 4.74, row(i) + 0.01, 0, edged), TEXTURES.get(i % 2)));
        }
        assertEquals(4, callsToShow(parts));
    }

    @Test
    void theFirstOfCoincidentSurfacesStillWins() {
        assertRegrouped(scatter(1, 0, dice -> Scenes.square(0.5)));
    }

    @Test
    void largeSurfacesAmongThemKeepTheirTurn() {
        assertRegrouped(scatter(2, 0, dice -> Scenes.square(dice.nextInt(40) == 0 ? 3 : 0.5)));
    }

    @ParameterizedTest
    @EnumSource
    void blendingKeepsItsOrder(RenderBinDetails.SortMode order) {
        Group panes = scatter(3, 4, dice -> {
            Geometry pane = Scenes.square(0.5);
            pane.setColor(color(WHITE, 0.6));
            return pane;
        });
        assertRegrouped(Scenes.inBin(with(panes, new BlendFunc()), new RenderBinDetails(1, order)));
    }

    @Test
    void surfacesThatDepthDoesNotDecideBetweenKeepTheirOrder() {
        var unwritten = new Depth();
        unwritten.setWriteMask(false);
        for (Depth depth : List.of(unwritten, new Depth(Comparison.ALWAYS))) {
            assertRegrouped(with(scatter(4, 4, dice -> Scenes.square(0.5)), depth));
        }
    }

    @Test
    void soDoAllWhereThereIsNoDepthBuffer() {
        var target = new Texture2D();
        var camera = new Camera();
        camera.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        camera.attach(Camera.Buffer.COLOR, target);
        camera.setImplicitDepth(false);
        camera.addChild(scatter(9, 8, dice -> Scenes.square(1)));
        assertTrue(callsToShow(new Group(camera, with(Scenes.square(10), target))) < COUNT / 2);
    }

    @Test
    void wideLinesAndPointsReachBeyondTheirBoxes() {
        List<PrimitiveMode> modes = List.of(PrimitiveMode.POINTS, PrimitiveMode.LINES, PrimitiveMode.TRIANGLES);
        Group marks = scatter(5, 0, dice -> {
            var mark = new Geometry(dice.pick(modes), Scenes.square(0.125).getVertexArray());
            mark.setColor(color(WHITE));
            return mark;
        });
        assertRegrouped(with(marks, new LineWidth(7), new Point(9)));
    }

    @Test
    void soDoPointsThatGrowWithDistance() {
        var growing = new Point(2);
        growing.setMaxSize(9);
        growing.setDistanceAttenuation(new Vector3d(1, -0.047, 0));
        assertRegrouped(with(
                scatter(6, 0, dice -> new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0))), growing));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"ftransform() | true", "ftransform() * vec4(0.5, 0.5, 1, 1) | false"})
    void aProgramMustLeaveVerticesWhereTheyAre(String position, boolean regrouped) {
        Program program = Scenes.program(
                "void main() { gl_Position = " + position + "; }",
                "uniform sampler2D map; void main() { gl_FragColor = texture2D(map, vec2(0.5)); }");

        assertEquals(regrouped, callsToShow(with(scatter(10, 0, dice -> Scenes.square(0.5)), program)) < COUNT / 2);
    }

    @Test
    void aSubclassMayGiveABoxThatIsTooSmall() {
        Geometry understated =
                new Geometry(PrimitiveMode.QUADS, Scenes.square(0.5).getVertexArray()) {
                    @Override
                    protected void computeBoundingBox(BoundingBox dest) {
                        dest.expandBy(0, 0, 0);
                    }
                };
        assertTrue(callsToShow(scatter(7, 0, dice -> understated)) > COUNT / 2);
    }

    @Test
    void layersThatFloatsCannotTellApartFromAfarKeepTheirOrder() {
        try (Rig far = Rig.above(pipeline, Scenes.unlit(scatter(8, 1e-5, dice -> Scenes.square(0.5))))) {
            far.looking(new Vector3d(0, 0, 1000), new Vector3d(), new Vector3d(0, 1, 0));
            far.frame();
            assertTrue(far.frame().drawn() > COUNT);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aBoxOnScreenHoldsEveryCornerInPerspective(int seed) {
        Group boxes = scatter(seed, 8, dice -> {
            Geometry box = Shapes.box(0.9, 0.2, 0.3);
            box.setColor(color(WHITE, 0.7));
            return new MatrixTransform(
                    new Matrix4d().rotation(dice.nextDouble(6), dice.vector(1).normalize()), box);
        });
        with(boxes, new BlendFunc(), new Depth(Comparison.ALWAYS), new CullFace());
        try (Rig near = Rig.showing(pipeline, Scenes.unlit(boxes), new Vector3d(6, -7, 3), new Vector3d())) {
            near.each(viewer -> viewer.setPerspective(90));
            near.frame();
            near.frame();
            assertTrue(near.viewer().getStatistics().getDrawCalls() < COUNT / 2);
        }
    }

    private static double row(int number) {
        return Math.floor(number / 20.0) / 2 - 4.75;
    }

    /** Gives each part a state set of its own, and a place a little off the grid of pixels. */
    private static Group scatter(int seed, double depth, Function<Dice, Node> parts) {
        var dice = new Dice(seed);
        var group = new Group();
        for (int i = 0; i < COUNT; i++) {
            Vector3d place = dice.vector(72).round().add(0.2, 0.2, 0).mul(1 / 16.0, 1 / 16.0, depth / 144);
            group.addChild(with(at(place.x, place.y, place.z, parts.apply(dice)), dice.pick(TEXTURES)));
        }
        return group;
    }

    private static void assertRegrouped(Node scene) {
        int calls = callsToShow(scene);
        assertTrue(calls < COUNT / 4, calls + " calls");
    }

    /** The first frame teaches the viewer that regrouping pays. */
    private static int callsToShow(Node scene) {
        STAGE.removeChildren(0, STAGE.getNumChildren());
        STAGE.addChild(scene);
        rig.frame();
        assertTrue(rig.frame().drawn() > COUNT / 2);
        return rig.viewer().getStatistics().getDrawCalls();
    }
}
