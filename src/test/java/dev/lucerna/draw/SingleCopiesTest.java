package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Face;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.Program;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.function.IntFunction;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Many meshes that can be neither baked nor instanced share their buffers, and look as they do from their own. */
@ParameterizedClass
@EnumSource
record SingleCopiesTest(PipelineKind pipeline) {
    private static final int SIDE = 8;
    private static final int COUNT = SIDE * SIDE;
    private static final int FEW_OBJECTS = 8;

    /** Its fragments read the number of their primitive, so it draws no instances. */
    private static Program painting(String paint) {
        return Scenes.program(
                "#version 130\nout vec4 paint; void main() { gl_Position = ftransform(); paint = " + paint + "; }",
                "#version 150\nin vec4 paint; out vec4 c; void main() { c = paint * sign(gl_PrimitiveID + 1); }");
    }

    private static Group field(IntFunction<Node> part) {
        var field = new Group();
        for (int i = 0; i < COUNT; i++) {
            int row = i / SIDE;
            field.addChild(at(i % SIDE - 3.5, row - 3.5, 0, part.apply(i)));
        }
        return field;
    }

    private static Geometry tile(int number) {
        return number % 3 == 0 ? square(0.75) : square(0.75, number % 3 == 1 ? RED : BLUE);
    }

    private static Node turned(int number, Node part) {
        return new MatrixTransform(new Matrix4d().rotationXYZ(number, 2, 3).scale(number % 2 * 2 - 1, 1, 1), part);
    }

    private static Picture frameFromFewBuffers(Rig rig) {
        Picture picture = rig.frame();
        assertEquals(0, rig.viewer().getStatistics().getInstances());
        assertTrue(rig.viewer().getStatistics().getGlObjects() <= FEW_OBJECTS);
        return picture;
    }

    @Test
    void eachKeepsItsColourOrTheLackOfOne() {
        try (var rig = Rig.above(pipeline, with(field(SingleCopiesTest::tile), painting("gl_Color")))) {
            Picture picture = frameFromFewBuffers(rig);
            picture.assertColor(0xCCCCCC, -3.5, -3.5);
            picture.assertColor(RED, -2.5, -3.5);
            picture.assertColor(BLUE, -1.5, -3.5);
            assertEquals(2 * COUNT, rig.viewer().getStatistics().getTriangles());
        }
    }

    @Test
    void aMaterialStillTakesOnAnOverallColour() {
        assumeTrue(pipeline == PipelineKind.FIXED, "only the fixed pipeline gives shaders its material");
        try (var rig = Rig.above(pipeline, with(field(SingleCopiesTest::tile), painting("gl_FrontMaterial.diffuse")))) {
            Picture picture = frameFromFewBuffers(rig);
            picture.assertColor(RED, -2.5, -3.5);
            picture.assertColor(BLUE, -1.5, -3.5);
        }
    }

    @Test
    void aShaderThatNumbersVerticesCountsFromEachMeshsFirst() {
        Program numbering = painting("vec4(gl_VertexID / 4, 1, 0, 1)");
        try (var rig = Rig.above(pipeline, with(field(SingleCopiesTest::tile), numbering))) {
            Picture picture = rig.frame();
            assertEquals(picture.drawn(), picture.count(GREEN));
        }
    }

    @Test
    void aNormalWithAComponentThatIsNotANumberKeepsTheOthers() {
        Group field = field(i -> {
            Geometry tile = square(0.75);
            tile.setNormalArray(new Vec3Array(0, 1, Float.NaN), Binding.OVERALL);
            return tile;
        });
        try (var rig = Rig.above(pipeline, with(field, painting("vec4(gl_Normal.xy, 0, 1)")))) {
            frameFromFewBuffers(rig).assertColor(GREEN, 0.5, 0.5);
        }
    }

    @Test
    void missingCoordinatesShowNothingOfTheMeshBefore() {
        Node colored = with(at(-3, 0, 0, square(2, RED)), painting("gl_Color"));
        Node bare = with(at(3, 0, 0, square(2)), painting("gl_MultiTexCoord1"));
        try (var rig = Rig.above(pipeline, colored, bare)) {
            rig.frame().assertColor(0, 3, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void mirroredMeshesOfMixedPrimitivesKeepTheirFronts(PolygonMode.Style style) {
        Group field = field(i -> {
            Geometry box = Shapes.box(0.5);
            box.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.POLYGON, 0, 1, 2, 3));
            box.addPrimitiveSet(PrimitiveSet.drawElements(i % 4 < 2 ? PrimitiveMode.LINES : PrimitiveMode.QUADS, 0, 9));
            return turned(i, box);
        });
        with(field, painting("vec4(abs(gl_Normal), 1)"), new CullFace(), new PolygonMode(Face.FRONT_AND_BACK, style));
        try (var rig = Rig.above(pipeline, field)) {
            assertTrue(frameFromFewBuffers(rig).drawn() > 300);
        }
    }

    @Test
    void aSingularMatrixNeedsNoBuffersOfItsOwn() {
        Group field = field(i -> new MatrixTransform(new Matrix4d().scaling(1, 1, 0), turned(i, Shapes.box(0.5))));
        try (var rig = Rig.above(pipeline, Scenes.unlit(field))) {
            assertTrue(frameFromFewBuffers(rig).drawn() > 3000);
        }
    }

    @Test
    void editsAndDrawCallbacksShowAtOnce() {
        Geometry small = square(0.75, RED);
        Geometry large = Shapes.grid(0.75, 0.75, 30, 30);
        large.setColor(Scenes.color(RED));
        Group field = field(i -> i == 0 ? small : i == 1 ? large : tile(i));
        try (var rig = Rig.above(pipeline, with(field, painting("gl_Color")))) {
            for (int rgb : new int[] {GREEN, BLUE, RED, RED, GREEN}) {
                small.getColorArray().set(0, Scenes.color(rgb));
                large.getColorArray().set(0, Scenes.color(rgb));
                Picture picture = rig.frame();
                picture.assertColor(rgb, -3.5, -3.5);
                picture.assertColor(rgb, -2.5, -3.5);
            }
            small.setDrawCallback((drawable, info) -> {});
            rig.frame().assertColor(Rig.BACKGROUND, -3.5, -3.5);
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        try (var rig = Rig.above(pipeline, with(field(SingleCopiesTest::tile), painting("gl_Color")))) {
            Allocation.assertNoneInSteadyFrames(frame -> rig.viewer().frame());
        }
    }
}
