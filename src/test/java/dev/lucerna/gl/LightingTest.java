package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@MethodSource(Company.IN_BOTH_PIPELINES)
record LightingTest(PipelineKind pipeline, Company company) {
    /** White under nothing but the global ambient light. */
    private static final int AMBIENT = 0x1A1A1A;

    private static final int RED_LIT = 0xFF1A1A;
    private static final int GREEN_LIT = 0x1AFF1A;

    /** A source of a light that shines straight down and has no ambient part. */
    private static LightSource lamp(int number, int rgb) {
        var light = new Light(number);
        light.setAmbient(color(0));
        light.setDiffuse(color(rgb));
        return new LightSource(light);
    }

    private static Geometry floor() {
        Geometry floor = Shapes.grid(10, 10, 40, 40);
        floor.setColor(color(WHITE));
        return floor;
    }

    @Test
    void anUncolouredFaceUnderTheHeadlightIs184() {
        try (var rig = company.above(pipeline, square(4))) {
            assertEquals(184 * 0x010101, rig.frame().at(0, 0), 0x010101);
        }
    }

    @Test
    void scalingAModelDoesNotChangeItsLight() {
        try (var rig = company.above(
                pipeline, at(-3, 0, 0, square(2)), new MatrixTransform(new Matrix4d().scaling(2), square(1)))) {
            Picture picture = rig.frame();
            picture.assertColor(picture.at(-3, 0), 0, 0);
        }
    }

    @Test
    void theSkylightStaysWhileTheEyeMovesAndNoLightLeavesColoursAlone() {
        try (var rig =
                Rig.showing(pipeline, square(9, WHITE), new Vector3d(0, -Math.sqrt(3), 1).mul(5), new Vector3d())) {
            rig.frame().assertColor(0x808080, 0, 0);
            rig.each(viewer -> viewer.setLightingMode(LightingMode.SKY_LIGHT));
            rig.frame().assertColor(0xE6E6E6, 0, 0);
            rig.each(viewer -> viewer.setLightingMode(LightingMode.NO_LIGHT));
            rig.frame().assertColor(WHITE, 0, 0);
        }
    }

    @Test
    void theLastSourceOfANumberWinsEverywhere() {
        LightSource first = lamp(0, RED);
        first.addChild(square(4, WHITE));
        try (var rig = company.above(pipeline, first, lamp(0, GREEN))) {
            rig.frame().assertColor(GREEN_LIT, 0, 0);
        }
    }

    @Test
    void aLightReachesOnlyWhereItsModeIsOn() {
        LightSource red = lamp(1, RED);
        red.addChild(at(-3, 0, 0, square(2, WHITE)));
        MatrixTransform outsider = at(3, 0, 0, square(2, WHITE));
        try (var rig = company.above(pipeline, lamp(0, 0), red, outsider)) {
            rig.frame().assertColor(RED_LIT, -3, 0);
            outsider.setMatrix(new Matrix4d().translation(-3, 0, 1));
            rig.frame().assertColor(AMBIENT, -3, 0);
            red.setStateSetModes(outsider.getOrCreateStateSet(), StateValue.ON);
            rig.frame().assertColor(RED_LIT, -3, 0);
        }
    }

    @Test
    void aHiddenOrRemovedSourceGivesNoLight() {
        LightSource red = lamp(1, RED);
        var root = new Group(lamp(0, 0), red, square(4, WHITE));
        red.setStateSetModes(root.getOrCreateStateSet(), StateValue.ON);
        try (var rig = company.above(pipeline, root)) {
            rig.frame().assertColor(RED_LIT, 0, 0);
            red.setNodeMask(0);
            rig.frame().assertColor(AMBIENT, 0, 0);
            red.setNodeMask(~0);
            rig.frame().assertColor(RED_LIT, 0, 0);
            root.removeChild(red);
            rig.frame().assertColor(AMBIENT, 0, 0);
        }
    }

    @Test
    void aSpotListedAfterTheGeometryFollowsItsTransformInTheSameFrame() {
        LightSource spot = lamp(0, RED);
        spot.getLight().setPosition(new Vector4d(1, 0, 2, 1));
        spot.getLight().setDirection(new Vector3d(1, 0, -1));
        spot.getLight().setSpotCutoff(15);
        var turn = new MatrixTransform(new Matrix4d(), spot);
        try (var rig = company.above(pipeline, floor(), turn)) {
            rig.frame().assertColor(0xCE1A1A, 3, 0);
            turn.setMatrix(new Matrix4d().rotationZ(Math.PI / 2));
            Picture picture = rig.frame();
            picture.assertColor(0xCE1A1A, 0, 3);
            picture.assertColor(AMBIENT, 3, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({"180, 1", "90, -0.0175"})
    void wideConesReachBehindAndFarOffAxisFromOutOfView(double cutoff, double axisZ) {
        LightSource spot = lamp(0, RED);
        spot.getLight().setPosition(new Vector4d(0, 0, 50, 1));
        spot.getLight().setDirection(new Vector3d(1, 0, axisZ));
        spot.getLight().setSpotCutoff(cutoff);
        try (var rig = company.above(pipeline, floor(), at(900, 0, 0, at(-900, 0, 0, spot), square(1)))) {
            Picture culled = rig.frame();
            culled.assertColor(RED_LIT, 0, 0);
            rig.each(viewer -> viewer.getCamera().getOrCreateCullSettings().setViewFrustumCulling(false));
            rig.frame().assertMatches(culled, 0);
        }
    }

    @Test
    void attenuationDividesByDistance() {
        LightSource bulb = lamp(0, RED);
        bulb.getLight().setPosition(new Vector4d(0, 0, 10, 1));
        bulb.getLight().setLinearAttenuation(0.1);
        bulb.getLight().setQuadraticAttenuation(0.02);
        try (var rig = company.above(pipeline, floor(), bulb)) {
            rig.frame().assertColor(0x591A1A, 0, 0);
        }
    }

    @Test
    void anAbsoluteSourceIsInEyeSpace() {
        LightSource source = lamp(0, RED);
        source.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        try (var rig =
                company.above(pipeline, floor(), new MatrixTransform(new Matrix4d().rotationX(Math.PI), source))) {
            rig.frame().assertColor(RED_LIT, 0, 0);
        }
    }

    @Test
    void aNinthNumberedLightIsRefused() {
        String message =
                assertThrows(IllegalArgumentException.class, () -> lamp(8, RED)).getMessage();
        assertTrue(message.contains("out of range") && message.contains("8"), message);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSiblingsStateDoesNotLeak(boolean reversed) {
        Node lit = at(-3, 0, 0, square(2, WHITE));
        lit.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
        Node bare = at(3, 0, 0, square(2, WHITE));
        try (var rig = company.above(pipeline, reversed ? Scenes.unlit(bare, lit) : Scenes.unlit(lit, bare))) {
            Picture picture = rig.frame();
            picture.assertColor(0xE6E6E6, -3, 0);
            picture.assertColor(WHITE, 3, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"012", "021", "102", "120", "201", "210"})
    void aMeshNeverTakesThePreviousOnesColour(String order) {
        List<Node> meshes = List.of(
                at(-3, 0, 0, square(2, RED)), with(square(2), new Material(color(GREEN))), at(3, 0, 0, square(2)));
        try (var rig = company.above(
                pipeline,
                order.chars().mapToObj(digit -> meshes.get(digit - '0')).toArray(Node[]::new))) {
            Picture picture = rig.frame();
            picture.assertColor(0xE60000, -3, 0);
            picture.assertColor(0x00E600, 0, 0);
            picture.assertColor(0xB8B8B8, 3, 0);
        }
    }

    @Test
    void aMeshNeverTakesThePreviousOnesNormal() {
        Geometry sideways = square(2);
        sideways.setNormalArray(new Vec3Array(1, 0, 0), Binding.OVERALL);
        try (var rig = company.above(pipeline, at(-3, 0, 0, sideways), square(2))) {
            Picture picture = rig.frame();
            picture.assertColor(0x141414, -3, 0);
            picture.assertColor(0xB8B8B8, 0, 0);
        }
    }

    @Test
    void twoSidedLightingUsesTheBackMaterial() {
        var material = new Material(color(RED));
        material.setAmbient(Face.BACK, color(0));
        material.setDiffuse(Face.BACK, color(BLUE));
        var model = new LightModel();
        model.setTwoSided(true);
        try (var rig = company.above(
                pipeline, new MatrixTransform(new Matrix4d().rotationX(Math.PI), with(square(4), material, model)))) {
            rig.frame().assertColor(0x0000CC, 0, 0);
        }
    }
}
