package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.inBin;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Stencil;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;

@ParameterizedClass
@EnumSource
record FragmentStateTest(PipelineKind pipeline) {
    private Picture draw(Node... nodes) {
        try (var rig = Rig.above(pipeline, unlit(nodes))) {
            rig.frame();
            return rig.frame();
        }
    }

    /** It shows its back if {@code halfWidth} is negative. */
    private static Geometry triangle(float halfWidth, float halfHeight, int rgb) {
        var corners = new Vec3Array(-halfWidth, -halfHeight, 0, halfWidth, -halfHeight, 0, 0, halfHeight, 0);
        var triangle = new Geometry(PrimitiveMode.TRIANGLES, corners);
        triangle.setColor(color(rgb));
        return triangle;
    }

    private static Program colorProgram() {
        return Scenes.program(
                "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }",
                "void main() { gl_FragColor = gl_Color; }");
    }

    private static Geometry pane(int rgb, double alpha) {
        Geometry pane = square(4);
        pane.setColor(color(rgb, alpha));
        return pane;
    }

    @Test
    void theTransparentBinSkipsClearFragmentsButDoesNotBlend() {
        draw(inBin(pane(RED, 0), RenderBinDetails.TRANSPARENT)).assertColor(Rig.BACKGROUND, 0, 0);
        draw(inBin(pane(RED, 0.5), RenderBinDetails.TRANSPARENT)).assertColor(RED, 0, 0);
    }

    @Test
    void theAlphaTestDiscards() {
        draw(with(pane(RED, 0.3), new AlphaFunc(Comparison.GREATER, 0.5))).assertColor(Rig.BACKGROUND, 0, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"EQUAL", "GEQUAL"})
    void anAlphaOfOnePassesATestForOneInEveryPixel(Comparison function) {
        Geometry ball = Shapes.sphere(4);
        try (var rig = Rig.showing(pipeline, ball, new Vector3d(3, -14, 5), new Vector3d())) {
            Picture untested = rig.frame();
            with(ball, new AlphaFunc(function, 1));

            rig.frame().assertSameAs(untested);
        }
    }

    @Test
    void theAlphaTestDiscardsUnderAProgramToo() {
        Node faint = Scenes.at(-2.5, 0, 0, pane(RED, 0.3));
        Node untested = Scenes.at(0, 3, 1, pane(BLUE, 0.3));
        Group tested =
                with(new Group(faint, Scenes.at(2.5, 0, 0, pane(RED, 0.7))), new AlphaFunc(Comparison.GREATER, 0.5));
        Picture picture = draw(with(
                new Group(tested, untested),
                Scenes.program(
                        "void main() { gl_Position = ftransform(); gl_FrontColor = gl_Color; }",
                        "void main() { gl_FragColor = gl_Color; return; } // The end.")));

        picture.assertColor(Rig.BACKGROUND, -2.5, 0);
        picture.assertColor(RED, 2.5, 0);
        picture.assertColor(BLUE, 0, 3);
    }

    @Test
    void masksDoNotStopTheNextFramesClear() {
        Node masked = with(
                at(0, 0, 1, square(4, WHITE)),
                new ColorMask(false, true, false, true),
                new Depth(Comparison.LESS, 0, 1, false));
        draw(masked).assertColor(0x33FF66, 0, 0);
        draw(masked, square(4, RED)).assertColor(RED, 0, 0);
    }

    @Test
    void aPolygonOffsetLiftsADecal() {
        draw(square(4, RED), with(square(4, GREEN), new PolygonOffset(-1, -1))).assertColor(GREEN, 0, 0);
    }

    @Test
    void frontFaceDecidesWhichSideIsCulled() {
        assertEquals(
                0,
                draw(with(square(4), new CullFace(), new FrontFace(FrontFace.Winding.CLOCKWISE)))
                        .drawn());
    }

    @Test
    void aQuadsOutlineHasNoDiagonal() {
        Picture picture =
                draw(at(0.01, 0.01, 0, with(square(4, RED), new PolygonMode(Face.FRONT, PolygonMode.Style.LINE))));
        assertEquals(4 * 64, picture.count(RED), 4);
    }

    @Test
    void aStencilLetsThroughOnlyWhatAnEarlierDrawableMarked() {
        var marking = new Stencil();
        marking.setFunction(Comparison.ALWAYS, 1, 0xFF);
        marking.setOperation(Stencil.Operation.KEEP, Stencil.Operation.KEEP, Stencil.Operation.REPLACE);
        var testing = new Stencil();
        testing.setFunction(Comparison.EQUAL, 1, 0xFF);
        Picture picture = draw(with(square(2, RED), marking), with(at(0, 0, 1, square(8, GREEN)), testing));
        assertEquals(32 * 32, picture.count(GREEN));
        assertEquals(32 * 32, picture.drawn());
    }

    @Test
    void widthsTooSmallForAFloatRaiseNoError() {
        var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0.01f, 0.01f, 0));
        assertTrue(draw(with(dot, new Point(1e-60), new LineWidth(1e-60))).drawn() <= 2 * 2);
    }

    @Test
    void pointsAndLinesTakeTheirWidths() {
        var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0));
        dot.getOrCreateStateSet().setAttribute(new Point(4));
        assertEquals(16, draw(dot).drawn());
        assertEquals(
                3 * 64,
                draw(with(new Geometry(PrimitiveMode.LINES, new Vec3Array(-2, 0, 0, 2, 0, 0)), new LineWidth(3)))
                        .drawn(),
                3);
    }

    @Test
    void aLineOfTwoAndAHalfPixelsIsThreeWide() {
        var line = new Geometry(PrimitiveMode.LINES, new Vec3Array(-2, 0.01f, 0, 2, 0.01f, 0));
        assertEquals(3 * 64, draw(with(line, new LineWidth(2.5))).drawn(), 3);
    }

    @Test
    void aWideSmoothLineIsAsWideAtASlantAndHasASoftRim() {
        var line = new Geometry(PrimitiveMode.LINES, new Vec3Array(-4, -3, 0, 4, 3, 0));
        line.setColor(color(RED));
        line.getOrCreateStateSet().setMode(Mode.LINE_SMOOTH, StateValue.ON);
        Picture picture = draw(with(line, new LineWidth(6), new BlendFunc()));

        assertEquals(5 * 160, picture.count(RED), 40);
        assertEquals(7 * 160, picture.drawn(), 40);
    }

    @Test
    void soIsAMultisampledOne() {
        var line = new Geometry(PrimitiveMode.LINES, new Vec3Array(-4, -3, 0, 4, 3, 0));
        try (Viewer viewer =
                Viewer.builder().size(160, 160).samples(4).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(unlit(with(line, new LineWidth(20))));
            viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100);
            viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
            viewer.frame();

            assertEquals(21 * 160, Picture.of(viewer).drawn(), 160);
        }
    }

    @Test
    void theCornersOfPolygonsCanBeRound() {
        var corners = new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.POINT);
        var triangle = new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(-2, 0, 0, 2, 0, 0, 0, 2, 0));
        assertEquals(
                3 * Math.PI * 10 * 10,
                draw(with(triangle, corners, new Point(20))).drawn(),
                50);
    }

    @ParameterizedTest
    @EnumSource
    void aSmallRoundPointShowsEvenWhereFourPixelsMeet(Company company) {
        var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0));
        try (var rig = company.above(pipeline, unlit(with(dot, new Point(1))))) {
            assertEquals(4, rig.frame().drawn());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRoundCornersOfBacksLeaveTheFrontsFilled(Company company) {
        Node ball = at(2, 0, 0, Shapes.sphere(2));
        Node back = at(-3, 0, 0, triangle(-1, 1, RED));
        Node scene = unlit(company.around(back, at(-3, 3, 0, triangle(1, 1, GREEN))), ball);
        with(scene, new PolygonMode(Face.BACK, PolygonMode.Style.POINT), new Point(3));
        Node culled = with(unlit(at(-3, -3, 0, triangle(-1, 1, BLUE))), new CullFace(Face.FRONT));
        try (var rig = company.settle(Rig.above(pipeline, scene, culled))) {
            Picture picture = rig.frame();
            picture.assertColor(Rig.BACKGROUND, -3, 0);
            picture.assertColor(GREEN, -3, 3);
            picture.assertColor(BLUE, -3, -3);
            assertEquals(0, picture.crop(92, 60, 40, 40).count(Rig.BACKGROUND));
        }
    }

    @ParameterizedTest
    @EnumSource
    void underAProgramOutlinedBacksKeepTheirTurnAmongDrawables(Company company) {
        Node scene = company.around(triangle(4, 4, RED), triangle(-2, 2, GREEN));
        with(scene, colorProgram(), new PolygonMode(Face.BACK, PolygonMode.Style.LINE), new Depth(Comparison.ALWAYS));
        try (var rig = company.settle(Rig.above(pipeline, scene))) {
            assertTrue(rig.frame().count(GREEN) > 100);
        }
    }

    @Test
    void aPointKeepsWithinItsLimitsUnderAProgram() {
        var point = new Point(2);
        point.setMinSize(4);
        point.setMaxSize(6);
        var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0));
        with(dot, colorProgram()).getOrCreateStateSet().setAttribute(point);
        assertEquals(4 * 4, draw(dot).drawn());
        point.setSize(10);
        assertEquals(6 * 6, draw(dot).drawn());
    }

    @ParameterizedTest
    @EnumSource
    void flatShadingHoldsForTheColorThatAProgramPassesOn(Company company) {
        var triangle = new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(-2, -2, 0, 2, -2, 0, 0, 2, 0));
        triangle.setColorArray(new Vec4Array(1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1), Binding.PER_VERTEX);
        Node scene = with(company.around(triangle), colorProgram(), new ShadeModel(ShadeModel.Shading.FLAT));
        try (var rig = company.settle(Rig.above(pipeline, scene))) {
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void aMultisampledOutlineKeepsItsWidthWhateverTheOtherSidesMode() {
        var styles = new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE);
        try (var viewer =
                Viewer.builder().size(160, 160).samples(4).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(unlit(with(triangle(4, 2, WHITE), styles, new BlendFunc())));
            viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100);
            viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
            viewer.frame();
            Picture alike = Picture.of(viewer);

            styles.setMode(Face.BACK, PolygonMode.Style.FILL);
            viewer.frame();
            Picture.of(viewer).assertMatches(alike, 0.02);
        }
    }

    @Test
    void aPointIsAWholeNumberOfPixelsWideWhereverItLies() {
        for (float place : new float[] {0.002f, 0.03f}) {
            var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(place, place, 0));
            dot.getOrCreateStateSet().setAttribute(new Point(4.4));
            assertEquals(4 * 4, draw(dot).drawn());
            dot.getOrCreateStateSet().setAttribute(new Point(4.6));
            assertEquals(5 * 5, draw(dot).drawn());
        }
    }

    @Test
    void linearFogMixesByDepth() {
        var fog = new Fog();
        fog.setMode(Fog.Falloff.LINEAR);
        fog.setStart(10);
        fog.setEnd(30);
        fog.setColor(color(BLUE));
        draw(with(square(4, RED), fog)).assertColor(0x800080, 0, 0);
    }

    @Test
    void aDrawCallbackCannotLeakStateIntoTheNextDrawable() {
        Geometry first = square(2, RED);
        first.setDrawCallback((drawable, info) -> {
            drawable.drawImplementation(info);
            GL11.glColorMask(false, false, false, false);
            if (pipeline == PipelineKind.FIXED) {
                GL11.glEnable(GL11.GL_LIGHTING);
                GL11.glTranslatef(50, 0, 0);
            } else {
                GL20.glUseProgram(0);
                GL30.glBindVertexArray(0);
            }
        });
        Picture picture = draw(first, at(3, 0, 0, square(2, RED)));
        picture.assertColor(RED, 0, 0);
        picture.assertColor(RED, 3, 0);
    }

    @Test
    void clipPlanesCutAWideLine() {
        var line = new Geometry(PrimitiveMode.LINES, new Vec3Array(-4, 0, 0, 4, 0, 0));
        line.setColor(new Vector4d(1, 0, 0, 1));
        var clip = new ClipNode();
        clip.addClipPlane(new ClipPlane(0, new Vector4d(1, 0, 0, 2)));
        clip.addClipPlane(new ClipPlane(5, new Vector4d(-1, 0, 0, 1)));
        clip.addChild(with(line, new LineWidth(4)));
        assertEquals(3 * 16 * 4, draw(clip).drawn());
    }
}
