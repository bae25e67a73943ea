package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Uniform;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL20C;

/** A user's program draws instances where it cannot tell, and otherwise one object at a time. Both look the same. */
@ParameterizedClass
@EnumSource
record ProgramInstancingTest(PipelineKind pipeline) {
    private static final String PAINT = "varying vec4 paint; void main() { gl_FragColor = paint; }";
    private static final String MATRICES =
            "uniform mat4 osg_ModelViewMatrix, osg_ProjectionMatrix;\nuniform  mat3 osg_NormalMatrix ;";

    private static Program painting(String declarations, String paint) {
        return Scenes.program(vertexShader(declarations, "gl_Position = ftransform(); paint = " + paint + ";"), PAINT);
    }

    private static String vertexShader(String declarations, String main) {
        return declarations + "\nvarying vec4 paint; void main() { " + main + " }";
    }

    private static Group boxes(Program program) {
        return with(Troupe.of(Shapes.box(0.8)), program);
    }

    private Rig showing(Node scene) {
        return Rig.showing(pipeline, scene, new Vector3d(2, -12, 16), new Vector3d());
    }

    private static Picture frame(Rig rig, int instances) {
        Picture picture = rig.frame();
        Rig.assumeInstancing();
        assertEquals(instances, rig.viewer().getStatistics().getInstances());
        assertTrue(picture.drawn() > 500, "the scene must show");
        return picture;
    }

    private Picture assertDraws(Node scene, int instances) {
        try (var rig = showing(scene)) {
            return frame(rig, instances);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gl_Position = ftransform(); paint = vec4(abs(gl_NormalMatrix * gl_Normal), 1.0);",
                "gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; paint = gl_Vertex + 0.5;",
                "paint = gl_ModelViewMatrix[3] / 5.0;"
                        + " gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex;",
                "gl_Position = osg_ProjectionMatrix * osg_ModelViewMatrix * gl_Vertex;"
                        + " paint = vec4(osg_NormalMatrix * gl_Normal, 1.0); /* gl_VertexID */",
            })
    void theMatricesAreThoseOfEachObject(String main) {
        assertDraws(boxes(Scenes.program(vertexShader(MATRICES, main), PAINT)), Troupe.SIZE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Inverse", "Transpose", "InverseTranspose"})
    void soAreTheirOtherForms(String form) {
        assumeTrue(pipeline == PipelineKind.FIXED);
        String declaration = "\n#define M gl_ModelViewMatrix" + form;

        assertDraws(
                boxes(painting(declaration, "abs(M * vec4(0.3, 0.2, 0.1, 0.01)) + abs(M[0].w) / 40.0")), Troupe.SIZE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gl_Color.bgra | true",
                "vec4(abs(gl_NormalMatrix[0]), 1.0) | false",
                "gl_FrontMaterial.diffuse | false",
            })
    void meshesUnderAFragmentShaderAloneAreBakedUnlessItCouldTell(String color, boolean baked) {
        assumeTrue(pipeline == PipelineKind.FIXED);
        var shader = new Shader(Shader.Stage.FRAGMENT, "void main() { gl_FragColor = " + color + "; }");
        try (var rig = showing(boxes(new Program(shader)))) {
            frame(rig, 0);

            assertEquals(baked, rig.viewer().getStatistics().getDrawCalls() < Troupe.SIZE / 4);
        }
    }

    @Test
    void norAreTheyWhereItCouldReadTheThirdCoordinateOfASphereMap() {
        assumeTrue(pipeline == PipelineKind.FIXED);
        var shader = new Shader(Shader.Stage.FRAGMENT, "void main() { gl_FragColor = abs(gl_TexCoord[0].pppq); }");
        var sphereMap = new TexGen();
        sphereMap.setMode(TexGen.Mapping.SPHERE_MAP);

        assertDraws(with(boxes(new Program(shader)), Scenes.texture(1, RED), sphereMap), 0);
    }

    @Test
    void aModernShaderKeepsItsDirectivesAndLocations() {
        String vertex = """
                /* A comment comes first. */ #version 330 core /* and
                last */
                #ifdef GL_NOT_THERE
                #extension GL_NOT_THERE : require
                #endif // A comment may follow.
                uniform highp mat4 osg_ModelViewProjectionMatrix;
                in vec4 osg_Vertex;
                layout(location = 1) in vec3 tint;
                out vec3 paint;
                void main() { gl_Position = osg_ModelViewProjectionMatrix * osg_Vertex; paint = tint; }
                """.replace("/ #", "/\n#").replace("\n", "\r\n");
        String fragment = """
                #version 330 core
                in vec3 paint;
                out vec4 result;
                void main() { result = vec4(gl_FrontFacing ? paint : vec3(1), 1); }
                """;
        Geometry box = Shapes.box(0.8);
        box.setArray(VertexAttribute.generic(1), new Vec3Array(0, 1, 0), Binding.OVERALL);

        Picture picture = assertDraws(with(Troupe.of(box), Scenes.program(vertex, fragment)), Troupe.SIZE);
        assertEquals(picture.drawn(), picture.count(GREEN), 20);
    }

    @Test
    void attributesOfAnySizeStayWhereTheyAreBound() {
        Geometry square = Scenes.square(1);
        square.setArray(VertexAttribute.generic(4), new Vec2Array(0, 0, 1, 0, 1, 1, 0, 1), Binding.PER_VERTEX);
        square.setArray(VertexAttribute.generic(6), new Vec3Array(0, 0, 1), Binding.OVERALL);
        square.setArray(VertexAttribute.generic(15), new Vec3Array(1, 1, 1), Binding.OVERALL);
        Program program = painting("attribute vec4 first, second;", "first + second * first.w");
        program.addBindAttribLocation("first", 4);
        program.addBindAttribLocation("second", 6);

        assertDraws(with(Troupe.of(square), program), Troupe.SIZE);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 7})
    void aMissingAttributeHasItsDefaultAndAnUnreadOneHarmsNothing(int bound) {
        Geometry loaded = Shapes.grid(1, 1, 40, 40);
        for (int location = 1; location < VertexAttribute.GENERIC_COUNT; location++) {
            loaded.setArray(VertexAttribute.generic(location), new Vec3Array(1, 0, 0), Binding.OVERALL);
        }
        Program program = painting("attribute vec4 extra;", "extra + vec4(gl_Normal, 0.0)");
        program.addBindAttribLocation("extra", bound);
        Group troupe = with(Troupe.of(loaded), program);
        ((Group) troupe.getChild(1)).setChild(0, Scenes.square(2));

        Picture picture = assertDraws(troupe, Troupe.SIZE);
        assertTrue(picture.count(BLUE) > 20);
        assertEquals(picture.drawn(), picture.count(BLUE) + picture.count(RED | BLUE));
    }

    @Test
    void soHasEachColumnOfAMatrixUnlessADrawCallbackSetsIt() {
        Geometry loaded = Scenes.square(1);
        loaded.setArray(VertexAttribute.generic(7), new Vec2Array(1, 0), Binding.OVERALL);
        Geometry called = Scenes.square(1);
        called.setDrawCallback((drawable, info) -> {
            GL20C.glVertexAttrib4f(7, 0, 1, 0, 1);
            drawable.drawImplementation(info);
        });
        Program program = painting("attribute mat2 extra;", "vec4(extra[1], 0.0, 1.0)");
        program.addBindAttribLocation("extra", 6);
        var scene = new Group(Scenes.at(-2, 0, 0, loaded), Scenes.square(1), Scenes.at(2, 0, 0, called));

        try (var rig = Rig.above(pipeline, with(scene, program))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, -2, 0);
            picture.assertColor(0, 0, 0);
            picture.assertColor(GREEN, 2, 0);
        }
    }

    @Test
    void aMaterialThatTracksColourStillTakesOnTheOverallOne() {
        assumeTrue(pipeline == PipelineKind.FIXED, "a core context has no material");
        Group troupe = with(Troupe.of(Scenes.square(1, RED)), painting("", "gl_FrontMaterial.diffuse"));

        assertTrue(assertDraws(troupe, 0).count(RED) > 500);
        assertTrue(assertDraws(with(troupe, new Material(color(GREEN))), Troupe.SIZE)
                        .count(GREEN)
                > 500);
    }

    @Test
    void hugeObjectsKeepTheirNormals() {
        Group troupe = boxes(painting(MATRICES, "vec4(abs(normalize(osg_NormalMatrix * gl_Normal)), 1.0)"));
        var huge = new MatrixTransform(new Matrix4d().scaling(1e14), troupe);
        try (var rig = Rig.showing(pipeline, huge, new Vector3d(2, -12, 16).mul(1e14), new Vector3d())) {
            frame(rig, Troupe.SIZE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TRIANGLES, triangles, 1, osg_ProjectionMatrix, true",
        "TRIANGLES, triangles, 1, osg_ModelViewProjectionMatrix, false",
        "TRIANGLES_ADJACENCY, triangles_adjacency, 2, osg_ProjectionMatrix, false"
    })
    void aGeometryShaderDrawsInstancesUnlessItReadsTheirMatrixOrTheirNeighbours(
            PrimitiveMode mode, String input, int step, String matrix, boolean instanced) {
        String place = matrix.contains("ModelView") ? "" : "osg_ModelViewMatrix *";
        Program program = Scenes.program(
                "#version 150\nuniform mat4 osg_ModelViewMatrix; in vec4 osg_Vertex;"
                        + " void main() { gl_Position = %s osg_Vertex; }".formatted(place),
                "#version 150\nin vec4 paint; out vec4 result; void main() { result = paint; }");
        program.addShader(new Shader(Shader.Stage.GEOMETRY, """
                #version 150
                layout(%s) in; layout(triangle_strip, max_vertices = 3) out;
                uniform mat4 %s; uniform float glow; out vec4 paint;
                void main() {
                    for (int i = 0; i < 3; i++) {
                        paint = vec4(i, glow, 0, 1);
                        gl_Position = %2$s * gl_in[i * %d].gl_Position;
                        EmitVertex();
                    }
                }""".formatted(input, matrix, step)));
        var corners = new Vec3Array(0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0);
        Group troupe = with(Troupe.of(new Geometry(mode, corners)), program);
        for (int i = 0; i < Troupe.SIZE; i++) {
            troupe.getChild(i).getOrCreateStateSet().addUniform(new Uniform("glow", i % 2 * 1.0));
        }
        assertDraws(troupe, instanced ? Troupe.SIZE : 0);
    }

    @Test
    void aGeometryShaderGetsOutlinedQuadsAsTriangles() {
        Program program = Scenes.program(
                "#version 150\nin vec4 osg_Vertex; void main() { gl_Position = osg_Vertex; }",
                "#version 150\nout vec4 result; void main() { result = vec4(1); }");
        program.addShader(new Shader(Shader.Stage.GEOMETRY, """
                #version 150
                layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
                void main() { for (int i = 0; i < 3; i++) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"""));
        var outline = new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE);
        try (var rig = Rig.above(pipeline, with(Scenes.square(1), program, outline))) {
            assertEquals(5 * Rig.SIZE / 2.0, rig.frame().drawn(), 8);
        }
    }

    @Test
    void eachObjectKeepsItsUniformsAndColours() {
        Group troupe = boxes(painting("uniform float shade;", "gl_Color * shade"));
        for (int i = 0; i < Troupe.SIZE; i++) {
            var member = (Group) troupe.getChild(i);
            member.getOrCreateStateSet().addUniform(new Uniform("shade", 0.3 + 0.02 * i));
            with(member, new Material(color(i % 2 == 0 ? RED : BLUE)));
            if (i % 5 == 0) {
                member.setChild(0, Scenes.square(1, GREEN));
            }
        }
        assertDraws(troupe, Troupe.SIZE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'#version 130' | vec4(float(gl_VertexID) / 24.0)",
                "vec4 f(mat4 osg_ModelViewMatrix) { return osg_ModelViewMatrix[0]; } | f(mat4(1.0))",
                "'#define OSG(name) osg_ ## name\nuniform mat3 OSG(NormalMatrix);' | vec4(OSG(NormalMatrix)[0], 1.0)",
                "float lucerna_Row0 = 0.5; | vec4(lucerna_Row0)",
            })
    void aShaderThatCouldTellIsLeftAlone(String declarations, String paint) {
        assertDraws(boxes(painting(declarations, paint)), 0);
    }

    @Test
    void soIsOneWithABlockThatADrawCallbackWouldHaveToBind() {
        String fragment = """
                #version 140
                layout(std140) uniform Block { vec4 unread; };
                out vec4 result;
                void main() { result = vec4(1.0); }
                """;
        String vertex = """
                #version 140
                uniform mat4 osg_ModelViewProjectionMatrix;
                in vec4 osg_Vertex;
                void main() { gl_Position = osg_ModelViewProjectionMatrix * osg_Vertex; }
                """;
        assertDraws(boxes(Scenes.program(vertex, fragment)), 0);
    }

    @Test
    void aStateSetsOwnMatrixStillWins() {
        Group troupe = boxes(painting(MATRICES, "osg_ModelViewMatrix[0]"));
        troupe.getChild(0).getOrCreateStateSet().addUniform(new Uniform("osg_ModelViewMatrix", new Matrix4d()));

        assertDraws(troupe, Troupe.SIZE - 1);
    }

    @Test
    void aSecondPassMeetsTheDepthsOfTheFirst() {
        Group troupe = Troupe.of(Shapes.box(0.8));
        var equal = new Depth();
        equal.setFunction(Comparison.EQUAL);
        Group first = with(new Group(troupe), painting("", "vec4(1.0, 0.0, 0.0, 1.0)"));
        Group second = with(new Group(troupe), painting("", "vec4(0.0, 1.0, 0.0, 1.0)"), equal);

        assertEquals(0, assertDraws(new Group(first, second), 0).count(RED));
    }

    @Test
    void passesOfOneProgramMeetAsInstances() {
        Group troupe = Troupe.of(Shapes.box(0.8));
        Group first = with(new Group(troupe), new Depth(Comparison.LEQUAL));
        Group second = with(new Group(troupe), new Depth(Comparison.EQUAL));
        first.getOrCreateStateSet().addUniform(new Uniform("tint", new Vector4d(1, 0, 0, 1)));
        second.getOrCreateStateSet().addUniform(new Uniform("tint", new Vector4d(0, 1, 0, 1)));
        Group both = with(new Group(first, second), painting("uniform vec4 tint;", "tint"));

        assertEquals(0, assertDraws(both, 2 * Troupe.SIZE).count(RED));
    }

    @Test
    void anEditCanTakeInstancesAwayAndBringThemBack() {
        Program program = painting("", "vec4(1.0, 0.0, 0.0, 1.0)");
        Shader shader = program.getShaders().get(0);
        String original = shader.getSource();
        try (var rig = showing(boxes(program))) {
            Picture red = frame(rig, Troupe.SIZE);
            shader.setSource("#version 130\n" + original.replace("0.0, 0.0", "0.0, gl_VertexID"));
            assertTrue(frame(rig, 0).differingFrom(red) > 500);
            shader.setSource(original);
            frame(rig, Troupe.SIZE).assertSameAs(red);
        }
    }

    @Test
    void anEditDuringTheDrawWaitsForTheNextFrame() {
        Program program = painting("", "vec4(1.0, 0.0, 0.0, 1.0)");
        Geometry editor = Scenes.square(1);
        editor.setDrawCallback((drawable, info) -> program.getShaders()
                .get(0)
                .setSource(vertexShader(
                        "#version 130", "gl_Position = ftransform(); paint = vec4(0, 1, gl_VertexID / 1000, 1);")));
        Group troupe = boxes(program);
        troupe.insertChild(0, editor);
        try (var rig = showing(troupe)) {
            rig.viewer().frame();
            assertTrue(Picture.of(rig.viewer()).count(RED) > 500);
            assertTrue(frame(rig, 0).count(GREEN) > 500);
        }
    }

    @Test
    void anEmptyProgramMayBeFilledDuringTheDraw() {
        var program = new Program();
        List<Shader> shaders = painting("", "vec4(0.0, 1.0, 0.0, 1.0)").getShaders();
        Geometry editor = Scenes.square(1);
        editor.setDrawCallback((drawable, info) -> shaders.forEach(program::addShader));
        try (var rig = showing(new Group(editor, boxes(program)))) {
            rig.viewer().frame();
            assertTrue(frame(rig, Troupe.SIZE).count(GREEN) > 500);
        }
    }

    @Test
    void anErrorNamesTheLineAsItWasWritten() {
        try (var rig = showing(boxes(painting("\n\n", "missing")))) {
            var error = assertThrows(ShaderException.class, rig.viewer()::frame);
            assertTrue(error.getMessage().contains("at line 4"), error.getMessage());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gl_Vertex + 0.5", "gl_LightSource[1].diffuse"})
    void aLampOfShortRangeStopsInstancesOnlyIfTheShaderReadsLights(String paint) {
        boolean reads = paint.contains("Light");
        assumeTrue(pipeline == PipelineKind.FIXED || !reads, "only the fixed pipeline gives shaders its lights");
        var lamp = new DynamicLight(DynamicLight.Type.POINT, Scenes.color(Scenes.RED), 3);
        lamp.setRange(3);
        assertDraws(new Group(lamp, boxes(painting("", paint))), reads ? 0 : Troupe.SIZE);
    }
}
