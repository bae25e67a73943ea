package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.program;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonMode.Style;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.viewer.PipelineKind;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
record OutlinesTest(PipelineKind pipeline) {
    private static final int CELLS = 6;

    /** Returns uneven ground that faces up, with a primitive set for each cell. */
    private static Geometry hills(PrimitiveMode mode, int rgb) {
        var vertices = new Vec3Array();
        var hills = new Geometry();
        for (int row = 0; row <= CELLS; row++) {
            for (int column = 0; column <= CELLS; column++) {
                int here = vertices.size();
                int above = here + CELLS + 1;
                vertices.add(column - CELLS / 2.0, row - CELLS / 2.0, 0.1 * Math.sin(here));
                if (row < CELLS && column < CELLS) {
                    hills.addPrimitiveSet(
                            mode == PrimitiveMode.QUAD_STRIP || mode == PrimitiveMode.TRIANGLE_STRIP
                                    ? PrimitiveSet.drawElements(mode, here, here + 1, above, above + 1)
                                    : PrimitiveSet.drawElements(mode, here, here + 1, above + 1, above));
                }
            }
        }
        hills.setVertexArray(vertices);
        hills.setColor(color(rgb));
        return hills;
    }

    private Rig aslant(Node... nodes) {
        return Rig.showing(pipeline, unlit(nodes), new Vector3d(3, -12, 9), new Vector3d());
    }

    private Picture drawAslant(Node... nodes) {
        try (var rig = aslant(nodes)) {
            return rig.frame();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"QUADS", "QUAD_STRIP", "POLYGON"})
    void filledFrontsMeetTheDepthsOfAFirstPassIfOutlinedBacksAreCulled(PrimitiveMode mode) {
        Node second = with(
                hills(mode, GREEN),
                new PolygonMode(Face.BACK, Style.LINE),
                new CullFace(),
                new Depth(Comparison.LEQUAL));
        Picture picture = drawAslant(hills(mode, RED), second);

        assertEquals(0, picture.count(RED));
        assertTrue(picture.count(GREEN) > 5000);
    }

    @ParameterizedTest
    @EnumSource(names = {"TRIANGLE_STRIP", "QUADS", "QUAD_STRIP", "POLYGON"})
    void soTheyDoIfThoseAreDrawnAndWhicheverPassHasThem(PrimitiveMode mode) {
        for (Company company : Company.values()) {
            for (int outlined = 0; outlined < 2; outlined++) {
                Node[] passes = {hills(mode, RED), with(hills(mode, GREEN), new Depth(Comparison.LEQUAL))};
                with(passes[outlined], new PolygonMode(Face.BACK, Style.LINE));
                try (var rig = company.settle(aslant(company.around(passes)))) {
                    Picture picture = rig.frame();

                    assertEquals(0, picture.count(RED));
                    assertTrue(picture.count(GREEN) > 5000);
                    Allocation.assertNoneInSteadyFrames(rig.viewer()::frame);
                }
            }
        }
    }

    @Test
    void eachFaceHasItsOwnModeUnderAProgramToo() {
        var faces = new Geometry(
                PrimitiveMode.TRIANGLES, new Vec3Array(-4, -2, 0, -1, -2, 0, -1, 2, 0, 1, -2, 0, 4, 2, 0, 4, -2, 0));
        with(
                faces,
                new PolygonMode(Face.BACK, Style.LINE),
                program(
                        "void main() { gl_Position = ftransform(); }",
                        "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }"));
        Node culledLater = with(at(0, 4, 0, square(1, RED)), new CullFace());
        try (var rig = Rig.above(pipeline, unlit(at(0.03, 0.03, 0, faces), culledLater))) {
            Picture picture = rig.frame();

            picture.assertColor(GREEN, -2, -1);
            picture.assertColor(Rig.BACKGROUND, 3, -1);
            picture.assertColor(GREEN, 3, -1.97);
            picture.assertColor(RED, 0, 4);
        }
    }

    @Test
    void blendedFrontsAndBacksKeepTheirOrder() {
        var faces = new Geometry(
                PrimitiveMode.TRIANGLES, new Vec3Array(-4, -4, 0, 4, -4, 0, 0, 4, 0, -1, -1, -1, 0, 1, -1, 1, -1, -1));
        faces.setColor(color(RED, 0.5));
        with(faces, new PolygonMode(Face.BACK, Style.LINE), new BlendFunc(), new LineWidth(3));
        try (var rig = Rig.above(pipeline, unlit(faces))) {
            Picture picture = rig.frame();

            picture.assertColor(picture.at(0, -3), 0, -1);
        }
    }

    /** The last factor would take them past the near plane. */
    @ParameterizedTest
    @CsvSource({"TRIANGLE_STRIP, LINE, -4", "QUADS, LINE, -4", "POLYGON, POINT, -6", "QUADS, LINE, -1000"})
    void anOffsetLiftsWideOutlinesByTheSlopeOfTheirFaces(PrimitiveMode mode, Style style, double factor) {
        Node wires = with(hills(mode, GREEN), new PolygonMode(Face.FRONT_AND_BACK, style));
        with(wires, new LineWidth(3), new Point(4), new PolygonOffset(factor, -1));
        int alone = drawAslant(wires).count(GREEN);

        assertTrue(alone > 400);
        assertEquals(alone, drawAslant(hills(mode, RED), wires).count(GREEN), 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"QUADS", "QUAD_STRIP", "POLYGON"})
    void thinOutlinesHaveThePixelsOfLines(PrimitiveMode mode) {
        Geometry loops = hills(PrimitiveMode.LINE_LOOP, GREEN);
        Node wires = with(hills(mode, GREEN), new PolygonMode(Face.FRONT_AND_BACK, Style.LINE));

        drawAslant(wires).assertSameAs(drawAslant(loops));
    }

    @ParameterizedTest
    @EnumSource(names = {"QUADS", "POLYGON"})
    void smoothedOutlinesAreTheSameInEveryFrame(PrimitiveMode mode) {
        Geometry face = square(6, GREEN);
        face.setPrimitiveSet(0, PrimitiveSet.drawArrays(mode, 0, 4));
        with(face, new PolygonMode(Face.FRONT_AND_BACK, Style.LINE), new BlendFunc());
        face.getOrCreateStateSet().setMode(Mode.LINE_SMOOTH, StateValue.ON);
        try (Rig rig = Rig.above(pipeline, unlit(face))) {
            Picture first = rig.frame();

            rig.frame().assertSameAs(first);
        }
    }

    @Test
    void eachPolygonOfAGeometryShowsItsOwnEdgesAndNoOthers() {
        var corners = new Vec3Array(
                -4, -2, 0, -3, -2, 0, -1, -2, 0, -1, 2, 0, -4, 2, 0, 1, -2, 0, 4, -2, 0, 4, 2, 0, 1, 2, 0);
        var both = new Geometry();
        both.setVertexArray(corners);
        both.addPrimitiveSet(PrimitiveSet.drawArrays(PrimitiveMode.POLYGON, 0, 5));
        both.addPrimitiveSet(PrimitiveSet.drawArrays(PrimitiveMode.POLYGON, 5, 4));
        with(both, new PolygonMode(Face.FRONT_AND_BACK, Style.LINE));
        try (var rig = Rig.above(pipeline, unlit(at(0.01, 0.01, 0, both)))) {
            assertEquals(2 * 14 * 16, rig.frame().drawn(), 8);
        }
    }
}
