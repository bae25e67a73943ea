package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Uniform;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Under a user's program, objects with materials of their own share a call, and look as they do one by one. */
class CarriedMaterialsTest {
    private static final int COUNT = 64;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gl_FrontMaterial.ambient + gl_FrontMaterial . emission",
                "gl_FrontMaterial.diffuse.bgra * gl_FrontMaterial.shininess / 64.0",
                "gl_FrontMaterial.specular /* gl_BackMaterial */",
                "gl_FrontLightProduct[0].diffuse + gl_FrontLightProduct[0].ambient",
                "gl_FrontLightProduct[ 1 - 1 ].specular",
                "gl_FrontLightModelProduct.sceneColor",
                "gl_FrontMaterial.diffuse * tint",
                "tint",
                "vec4(1.0)"
            })
    void eachStageReadsTheMaterialOfItsInstance(String color) {
        assertCalls(1, parts(color, "passed"));
        assertCalls(1, parts("vec4(1.0)", color));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gl_BackMaterial.diffuse", "(gl_FrontMaterial).diffuse", "gl_Color"})
    void whatAnInstanceCannotBringTakesACallEach(String color) {
        assertCalls(COUNT, parts(color, "passed"));
    }

    @Test
    void aMeshWithColorsNeedsNoMaterialForThem() {
        Group parts = parts("gl_Color * gl_FrontMaterial.diffuse", "passed");
        parts.findAll(Geometry.class).forEach(mesh -> mesh.setColor(Scenes.color(0xFF80FF)));
        assertCalls(1, parts);
    }

    @ParameterizedTest
    @CsvSource({
        "gl_FrontMaterial.specular * gl_FrontMaterial.shininess / 64.0, SPECULAR",
        "gl_FrontMaterial.emission, EMISSION",
        "gl_FrontLightProduct[0].ambient, AMBIENT AMBIENT_AND_DIFFUSE",
        "gl_FrontMaterial.diffuse, DIFFUSE AMBIENT_AND_DIFFUSE",
        "gl_FrontLightModelProduct.sceneColor, AMBIENT DIFFUSE EMISSION AMBIENT_AND_DIFFUSE"
    })
    void onlyAColorThatTheMaterialTracksTakesACallEach(String color, String modesThatTrackIt) {
        for (Material.ColorMode mode : Material.ColorMode.values()) {
            Group parts = parts("gl_Color / 2.0 + " + color, "passed");
            for (int i = 0; i < COUNT; i++) {
                materialOf(parts.getChild(i)).setColorMode(mode);
                parts.getChild(i).findAll(Geometry.class).get(0).setColor(Scenes.color(0x030201 * i));
            }
            assertCalls(List.of(modesThatTrackIt.split(" ")).contains(mode.name()) ? COUNT : 1, parts);
        }
    }

    @Test
    void mergedPartsKeepTheirColorsAfterACrowdThatHasNone() {
        var common = new Material();
        Group parts = parts("gl_Color", "passed");
        for (int i = 0; i < COUNT; i += 2) {
            parts.getChild(i).findAll(Geometry.class).get(0).setColor(Scenes.color(Scenes.RED));
        }
        Scenes.with(parts.getChild(0), common);
        parts.getChildren().forEach(part -> part.getOrCreateStateSet().removeUniform("tint"));
        var crowd = new Group();
        crowd.getOrCreateStateSet().setState(parts.getOrCreateStateSet().getState());
        IntStream.range(0, 4096 + COUNT).forEach(i -> crowd.addChild(Scenes.at(0, 0, -1, Scenes.square(0.1))));
        Node other = Scenes.inBin(parts("vec4(1.0)", "passed"), RenderBinDetails.TRANSPARENT);
        try (Rig rig = Rig.above(Scenes.with(crowd, common), Scenes.at(0, 0, -2, other), parts)) {
            IntStream.range(0, 3).forEach(frame -> assertTrue(rig.frame().count(Scenes.RED) > 1000));
        }
    }

    @Test
    void anotherAmbientAlphaStartsAnotherCall() {
        Group parts = parts("gl_FrontMaterial.ambient.aaaa", "passed");
        try (Rig rig = Rig.above(parts)) {
            assertEquals(1, rig.callsOfACrowdedFrame());
            materialOf(parts.getChild(20)).setAmbient(Face.FRONT, new Vector4d(0.5));
            assertEquals(3, rig.callsOfACrowdedFrame());
        }
    }

    private static Group parts(String vertexColor, String fragmentColor) {
        var random = new Random(1);
        Supplier<Vector4d> anyColor = () -> Scenes.color(random.nextInt() & 0x7F7F7F);
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            var material = new Material();
            material.setAmbient(Face.FRONT_AND_BACK, anyColor.get());
            material.setDiffuse(Face.FRONT_AND_BACK, Scenes.color(random.nextInt(), random.nextDouble()));
            material.setSpecular(Face.FRONT_AND_BACK, anyColor.get());
            material.setEmission(Face.FRONT_AND_BACK, anyColor.get());
            material.setShininess(Face.FRONT_AND_BACK, i);
            int row = i / 8;
            Node part = Scenes.with(Scenes.at(i % 8 - 3.5, row - 3.5, 0, Scenes.square(1.5)), material);
            part.getOrCreateStateSet().addUniform(new Uniform("tint", anyColor.get()));
            parts.addChild(part);
        }
        String shared = "uniform vec4 tint; varying vec4 passed; ";
        Program program = Scenes.program(
                shared + "void main() { gl_Position = ftransform(); passed = " + vertexColor + "; }",
                shared + "void main() { gl_FragColor = " + fragmentColor + "; }");
        return Scenes.with(parts, program, new BlendFunc());
    }

    private static Material materialOf(Node part) {
        return (Material) part.getOrCreateStateSet().getAttribute(StateAttribute.Type.MATERIAL);
    }

    private static void assertCalls(int calls, Node scene) {
        try (Rig rig = Rig.above(scene)) {
            assertEquals(calls, rig.callsOfACrowdedFrame());
        }
    }
}
