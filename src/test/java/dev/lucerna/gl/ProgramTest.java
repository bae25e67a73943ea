package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.program;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.FloatArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Uniform;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
record ProgramTest(PipelineKind pipeline) {
    private static final String PLAIN = "void main() { gl_Position = ftransform(); }";
    private static final String TINTED = "uniform vec4 tint; void main() { gl_FragColor = tint; }";

    @Test
    void uniformsAreInheritedOverriddenAndFollowed() {
        Node own = at(3, 0, 0, square(2));
        own.getOrCreateStateSet().addUniform(new Uniform("tint", color(GREEN)));
        var tint = new Uniform("tint", color(RED));
        Group root = with(new Group(square(2), own), program(PLAIN, TINTED));
        root.getOrCreateStateSet().addUniform(tint);
        try (var rig = Rig.above(pipeline, root, at(-3, 0, 0, square(2)))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 0, 0);
            picture.assertColor(GREEN, 3, 0);
            picture.assertColor(0xB8B8B8, -3, 0);
            tint.set(color(BLUE));
            root.getOrCreateStateSet().addUniform(tint, StateValue.OVERRIDE);
            rig.frame().assertColor(BLUE, 3, 0);
        }
    }

    @Test
    void aUniformThatAStateLacksHasItsDeclaredValueNotASiblings() {
        Node own = at(3, 0, 0, square(2));
        own.getOrCreateStateSet().addUniform(new Uniform("tint", color(GREEN)));
        String fragment = "#version 120\nuniform vec4 tint = vec4(1, 0, 0, 1); void main() { gl_FragColor = tint; }";
        try (var rig = Rig.above(pipeline, with(new Group(own, square(2)), program(PLAIN, fragment)))) {
            rig.frame().assertColor(RED, 0, 0);
        }
    }

    @Test
    void osgsBuiltInUniformsAndAttributesAreFilled() {
        String vertex = """
                attribute vec4 osg_Vertex;
                attribute vec4 osg_Color;
                attribute vec4 osg_MultiTexCoord0;
                uniform mat4 osg_ModelViewProjectionMatrix, osg_ModelViewMatrix, osg_ViewMatrixInverse;
                uniform float osg_SimulationTime;
                varying vec4 shade;
                void main() {
                    vec4 world = osg_ViewMatrixInverse * osg_ModelViewMatrix * osg_Vertex;
                    shade = vec4(osg_Color.r * osg_SimulationTime, world.z, osg_MultiTexCoord0.s, 1.0);
                    gl_Position = osg_ModelViewProjectionMatrix * osg_Vertex;
                }
                """;
        Program program = program(vertex, "varying vec4 shade; void main() { gl_FragColor = shade; }");
        try (var rig = Rig.above(pipeline, at(2, 0, 0.25, with(square(4, RED), program)))) {
            rig.frame(0.75).assertColor(0xBF4081, 2, 0);
        }
    }

    @Test
    void numberedAttributesAndSamplersReachTheShader() {
        Program program = program(
                "attribute float heat; varying float h; void main() { h = heat; gl_Position = ftransform(); }",
                "uniform sampler2D ramp; varying float h; void main() { gl_FragColor = texture2D(ramp, vec2(h, 0)); }");
        program.addBindAttribLocation("heat", 6);
        Geometry plate = with(square(8), program);
        plate.setArray(VertexAttribute.generic(6), new FloatArray(0, 0, 1, 1), Binding.PER_VERTEX);
        plate.getOrCreateStateSet().setTextureAttribute(5, Scenes.texture(2, BLUE, RED));
        plate.getOrCreateStateSet().addUniform(new Uniform("ramp", 5));
        try (var rig = Rig.above(pipeline, plate)) {
            Picture picture = rig.frame();
            picture.assertColor(BLUE, 0, -2);
            picture.assertColor(RED, 0, 2);
        }
    }

    @Test
    void aCompileErrorNamesTheShaderAndLineAndCanBeMended() {
        Program program = program(PLAIN, "void main() {\n\n    gl_FragColor = missing;\n}");
        Shader fragment = program.getShaders().get(1);
        fragment.setFileName("paint.frag");
        try (var rig = Rig.above(pipeline, with(square(4), program))) {
            String message =
                    assertThrows(ShaderException.class, rig.viewer()::frame).getMessage();
            assertTrue(message.startsWith("The fragment shader 'paint.frag' does not compile at line 3: "), message);
            fragment.setSource("void main() { gl_FragColor = vec4(0, 1, 0, 1); }");
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void aUniformOfTheWrongTypeIsNamed() {
        Geometry painted = with(square(4), program(PLAIN, TINTED));
        painted.getOrCreateStateSet().addUniform(new Uniform("tint", 0.5));
        try (var rig = Rig.above(pipeline, painted)) {
            assertEquals(
                    "Uniform 'tint' is a FLOAT, but the shader declares it as FLOAT_VEC4",
                    assertThrows(ShaderException.class, rig.viewer()::frame).getMessage());
        }
    }
}
