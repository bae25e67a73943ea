package dev.lucerna.text;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.pick.Hit;
import dev.lucerna.pick.Picker;
import dev.lucerna.pick.Ray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Uniform;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextTest {
    /** The height of Inter's capitals, in ems. */
    private static final double CAPITAL = 0.727;

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void aLabelShowsItsGlyphTexelForPixelWhereverItIs(PipelineKind pipeline) {
        var label = new Text("g");
        Layout.Glyph glyph = label.layout().glyphs.get(0);
        Typeface.Bitmap bitmap = glyph.face().render(glyph.index(), 16, 0, 0, true);
        try (var rig = Rig.showing(pipeline, label, new Vector3d(1, -20, 3), new Vector3d())) {
            rig.each(viewer -> viewer.getCamera().setClearColor(color(0)));
            for (double shift : new double[] {0, 0.37, 1.91}) {
                label.setPosition(new Vector3d(shift, 7 * shift, -shift));
                BufferedImage image = rig.frame().image();
                Rectangle ink = ink(image);
                assertEquals(List.of(bitmap.width(), bitmap.height()), List.of(ink.width, ink.height));
                for (int i = 0; i < ink.width * ink.height; i++) {
                    int drawn = image.getRGB(ink.x + i % ink.width, ink.y + i / ink.width) & 0xFF;
                    assertEquals(bitmap.coverage().get(i) & 0xFF, drawn, 2);
                }
            }
        }
    }

    @Test
    void aHigherPixelRatioGivesTheGlyphsOfALargerSize() {
        var label = new Text("Hi");
        label.setOffset(-10, 5);
        try (var rig = Rig.above(label)) {
            rig.each(viewer -> viewer.getCamera().setPixelRatio(2));
            Picture dense = rig.frame();
            rig.each(viewer -> viewer.getCamera().setPixelRatio(1));
            label.setSize(32, Text.SizeMode.SCREEN);
            label.setOffset(-20, 10);
            rig.frame().assertMatches(dense, 0);
            assertEquals(32 * CAPITAL, ink(dense.image()).height, 2);
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void worldSizedTextFollowsItsTransformAndHasItsOutline(PipelineKind pipeline) {
        Text letter = sign("I", 4, Text.Plane.XY);
        letter.setColor(color(RED));
        letter.setOutline(0.1, color(GREEN));
        var holder = new MatrixTransform(new Matrix4d().rotationZ(Math.PI / 2).scale(2));
        holder.addChild(letter);
        try (var rig = Rig.above(pipeline, holder)) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 0, 0);
            picture.assertColor(GREEN, 0, 0.8);
            assertEquals((CAPITAL + 0.2) * 8 * Rig.SIZE / 10, ink(picture.image()).width, 3);
        }
    }

    @Test
    void eachPlaneReadsTheRightWayRoundFromItsFront() {
        Text sign = sign("F7", 3, Text.Plane.XY);
        try (var rig = Rig.above(sign)) {
            Picture expected = rig.frame();
            assertTrue(expected.count(WHITE) > 200);
            var up = new Vector3d(0, 0, 1);
            Map.of(
                            Text.Plane.XZ,
                            new Vector3d(0, -20, 0),
                            Text.Plane.YZ,
                            new Vector3d(20, 0, 0),
                            Text.Plane.SCREEN,
                            new Vector3d(9, 9, 9))
                    .forEach((plane, eye) -> {
                        sign.setPlane(plane);
                        rig.looking(eye, new Vector3d(), up).frame().assertMatches(expected, 0.01);
                    });
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void inheritedStateNeitherSpoilsTextNorIsSpoiltByIt(PipelineKind pipeline) {
        var root = new Group(
                sign("I", 8, Text.Plane.XY),
                Scenes.inBin(at(3, 0, 0, square(2)), new RenderBinDetails(20, RenderBinDetails.SortMode.BY_STATE)));
        try (var rig = Rig.above(pipeline, root)) {
            StateSet set = root.getOrCreateStateSet();
            set.setTextureAttributeAndModes(0, Scenes.texture(1, BLUE), StateValue.ON.with(StateValue.OVERRIDE));
            set.setTextureAttribute(0, new TexEnv(TexEnv.Function.REPLACE));
            set.setTextureAttributeAndModes(1, Scenes.texture(1, BLUE));
            set.setMode(Mode.LIGHTING, StateValue.ON.with(StateValue.OVERRIDE));
            set.setAttribute(new Material());
            Picture picture = rig.frame();
            picture.assertColor(WHITE, 0, 0);
            picture.assertColor(BLUE, 3, 0);
        }
    }

    @Test
    void whatIsInFrontHidesTextFromEyeAndPointerUnlessItIsAlwaysOnTop() {
        var label = new Text("I");
        label.setSize(100, Text.SizeMode.SCREEN);
        label.setAlignment(Text.Horizontal.CENTER, Text.Vertical.CENTER);
        Geometry cover = square(4, RED);
        try (var rig = Rig.above(Scenes.unlit(at(0, 0, 1, cover), label))) {
            var picker = Picker.through(rig.viewer().getCamera());
            rig.frame().assertColor(RED, 0, 0);
            assertSame(cover, picker.nearestAt(0.02, 0).orElseThrow().drawable());
            label.setAlwaysOnTop(true);
            rig.frame().assertColor(WHITE, 0, 0);
            assertSame(label, picker.nearestAt(0.02, 0).orElseThrow().drawable());
            assertSame(cover, picker.nearestAt(0.3, 0).orElseThrow().drawable());
        }
    }

    @Test
    void raysMeetSignsButNotLabels() {
        Text sign = sign("Exit", 2, Text.Plane.XY);
        var ray = new Ray(new Vector3d(0.2, 0.3, 9), new Vector3d(0, 0, -1));
        List<Hit> hits = Picker.of(at(0, 0, 2, new Text("Label"), sign)).pick(ray);
        assertEquals(List.of(sign), hits.stream().map(Hit::drawable).toList());
        assertEquals(7, hits.get(0).distance(), 1e-9);
    }

    @Test
    void aLabelShowsWhileItsPositionIsOutOfViewButNotBehindTheEye() {
        var label = new Text("A long way to go");
        MatrixTransform holder = at(-6, 0, 0, label);
        try (var rig = Rig.showing(holder, new Vector3d(0, -20, 0), new Vector3d())) {
            assertTrue(rig.frame().drawn() > 100);
            holder.setMatrix(new Matrix4d().translation(0, -30, 0));
            assertEquals(0, rig.frame().drawn());
        }
    }

    @Test
    void oneThatIsFarOutOfViewIsNotLaidOut() {
        var label = new Text("Far");
        try (var rig = Rig.above(at(100, 0, 0, label))) {
            assertEquals(0, rig.frame().drawn());
            assertFalse(label.isLaidOut());
        }
    }

    @Test
    void thousandsOfLabelsTakeFewDrawsAndAllocateNothing() {
        var root = new Group();
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            var label = new Text("P" + i);
            label.setSize(6 + i % 3, Text.SizeMode.SCREEN);
            label.setColor(color(random.nextInt()));
            root.addChild(at(random.nextDouble(-4, 4), random.nextDouble(-4, 4), random.nextDouble(), label));
        }
        try (var rig = Rig.above(root)) {
            rig.frame();
            rig.frame();
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            assertEquals(2 * (2000 + 6890), rig.viewer().getStatistics().getTriangles());
            root.removeChildren(100, 1900);
            Allocation.assertNoneInSteadyFrames(rig.viewer()::frame);
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void labelsShareOneDrawWhateverTheirPartsAreLitTexturedOrShadedWith(PipelineKind pipeline) {
        Group root = column(7);
        try (var rig = Rig.above(pipeline, root)) {
            Picture bare = rig.frame();
            assertTrue(bare.drawn() > 500);
            StateValue forced = StateValue.ON.with(StateValue.OVERRIDE);
            Scenes.with(root.getChild(0), new Material(color(RED)));
            Scenes.with(root.getChild(1), new Material(color(GREEN)), new LightModel());
            root.getChild(1).getOrCreateStateSet().setMode(Mode.LIGHTING, forced);
            root.getChild(2).getOrCreateStateSet().setMode(Mode.LIGHT3, StateValue.ON);
            Scenes.with(root.getChild(3), Scenes.texture(1, BLUE), new TexGen(TexGen.Mapping.SPHERE_MAP));
            root.getChild(3).getOrCreateStateSet().setTextureAttributeAndModes(1, Scenes.texture(1, RED), forced);
            StateSet shaded = root.getChild(4).getOrCreateStateSet();
            shaded.setAttribute(
                    Scenes.program(
                            "void main() { gl_Position = ftransform(); }",
                            "uniform float red; void main() { gl_FragColor = vec4(red, 0, 0, 1); }"),
                    forced);
            shaded.addUniform(new Uniform("red", 1f));
            Scenes.with(
                    root.getChild(5), new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE), new LineWidth(3));
            rig.frame().assertMatches(bare, 0);
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            Allocation.assertNoneInSteadyFrames(rig.viewer()::frame);
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void stateThatShowsOnTextReachesOnlyTheLabelsBelowIt(PipelineKind pipeline) {
        Group root = column(3);
        try (var rig = Rig.above(pipeline, root)) {
            int white = rig.frame().count(WHITE);
            var fog = new Fog();
            fog.setColor(color(RED));
            Scenes.with(root.getChild(1), fog);
            Picture picture = rig.frame();
            assertEquals(2 * white / 3, picture.count(WHITE));
            assertEquals(white / 3, picture.count(RED), white / 10.0);
            assertEquals(3, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void glyphsAreRightInTheFrameInWhichTheAtlasOverflows(PipelineKind pipeline) {
        var root = new Group();
        for (int i = 0; i < 12; i++) {
            var label = new Text("ABCDEFGHIJ".substring(i % 8), new Vector3d(-5, i * 0.7 - 5, i));
            label.setSize(60 + 5 * i, Text.SizeMode.SCREEN);
            label.setColor(color(0x151337 * (i + 1), 0.7));
            root.addChild(label);
        }
        try (var rig = Rig.above(pipeline, root)) {
            Picture first = rig.frame();
            assertTrue(rig.viewer().getStatistics().getDrawCalls() > 1);
            rig.frame();
            rig.frame();
            rig.frame().assertMatches(first, 0);
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void aCopyLooksTheSameAndEditsShowInTheNextFrame() {
        Text sign = sign("one", 3, Text.Plane.XY);
        sign.setOutline(0.05, color(RED));
        var root = new Group(sign);
        try (var rig = Rig.above(root)) {
            Picture before = rig.frame();
            Text copy = Copier.deep().copy(sign);
            sign.setText("");
            assertEquals(0, rig.frame().drawn());
            root.addChild(copy);
            rig.frame().assertMatches(before, 0);
        }
    }

    /** Returns parts with one label each, in drawing order. */
    private static Group column(int parts) {
        var root = new Group();
        for (int i = 0; i < parts; i++) {
            root.addChild(at(-2, i - 4, i, new Text("HELLO")));
        }
        return root;
    }

    private static Text sign(String string, double size, Text.Plane plane) {
        var text = new Text(string);
        text.setSize(size, Text.SizeMode.WORLD);
        text.setPlane(plane);
        text.setAlignment(Text.Horizontal.CENTER, Text.Vertical.CENTER);
        return text;
    }

    /** Returns the rectangle around the pixels that differ from the first. */
    private static Rectangle ink(BufferedImage image) {
        var ink = new Rectangle(-1, -1);
        for (int i = 0; i < Rig.SIZE * Rig.SIZE; i++) {
            if (image.getRGB(i % Rig.SIZE, i / Rig.SIZE) != image.getRGB(0, 0)) {
                ink.add(new Rectangle(i % Rig.SIZE, i / Rig.SIZE, 1, 1));
            }
        }
        return ink;
    }
}
