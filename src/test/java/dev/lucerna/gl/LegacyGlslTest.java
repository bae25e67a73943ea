package dev.lucerna.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LegacyGlslTest {
    static final String VERTEX = """
            #version 120
            #extension GL_ARB_draw_buffers : enable
            varying vec3 normal; // gl_LightSource is only mentioned.
            void main() {
                normal = gl_NormalMatrix * gl_Normal;
                gl_FrontColor = gl_Color;
                gl_TexCoord[0] = gl_MultiTexCoord0;
                gl_Position = ftransform();
            }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"map", "texture"})
    void anOldProgramDrawsAlikeInBothPipelines(String sampler) {
        String fragment = "uniform sampler2D #; varying vec3 normal;"
                + "void main() { gl_FragColor = texture2D(#, gl_TexCoord[0].st) * gl_Color * abs(normal.y); }";
        Picture fixed = draw(PipelineKind.FIXED, Scenes.program(VERTEX, fragment.replace("#", sampler)));
        assertTrue(fixed.drawn() > 500);
        draw(PipelineKind.CORE, Scenes.program(VERTEX, fragment.replace("#", sampler)))
                .assertMatches(fixed, 0.002);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define alpha 0.5\nuniform bool clamp; void main() { gl_FragColor = vec4(clamp, 0, 0, alpha); }",
                "void main();\n#if 0\nvoid main() {}\n#else\nvoid main(void)\n{ gl_FragData[0] = vec4(0.5); }\n#endif",
            })
    void anOddOneStillMakesTheAlphaTest(String fragment) {
        for (double reference : new double[] {0.25, 0.75}) {
            var test = new AlphaFunc(Comparison.GREATER, reference);
            try (var rig = Rig.above(
                    PipelineKind.CORE, Scenes.with(Scenes.square(4), Scenes.program(VERTEX, fragment), test))) {
                assertEquals(reference < 0.5, rig.frame().drawn() > 0);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sampler2D: texture2D(texture, p.st, 1.0)",
                "sampler2D: texture2DProj(texture, p.stq) + texture2DProj(texture, p)",
                "sampler2D: texture2DLod(texture, p.st, 0.0)",
                "samplerCube: textureCube(texture, p.stp)",
                "sampler2DShadow: shadow2D(texture, p.stp) + shadow2DProj(texture, p, 1.0)"
            })
    void noOldLookupReachesACoreContext(String use) {
        String fragment = "uniform %s texture; void main() { vec4 p = gl_TexCoord[0]; gl_FragColor = %s; }"
                .formatted((Object[]) use.split(":", -1));
        String rewritten = LegacyGlsl.forCore(new Shader(Shader.Stage.FRAGMENT, fragment), 0);
        assertFalse(
                Pattern.compile("\\b(texture|shadow)(2D|Cube)")
                        .matcher(rewritten)
                        .find(),
                rewritten);
        assertTrue(draw(PipelineKind.CORE, Scenes.program(VERTEX, fragment)).drawn() > 500);
    }

    @Test
    void anErrorKeepsItsLine() {
        String message = refusal(Scenes.program(VERTEX, "void main() {\n\n    gl_FragColor = missing;\n}"));
        assertTrue(message.startsWith("The fragment shader does not compile at line 3: "), message);
    }

    @Test
    void whatACoreContextLacksIsNamed() {
        String message = refusal(Scenes.program(VERTEX, "void main() { gl_FragColor = gl_Fog.color; }"));
        assertTrue(message.contains("uses gl_Fog"), message);
        message = refusal(new Program(new Shader(Shader.Stage.FRAGMENT, "void main() { gl_FragColor = gl_Color; }")));
        assertTrue(message.contains("no vertex shader"), message);
    }

    @Test
    @Timeout(5)
    void commentsThatNeverCloseAreReadOnce() {
        String source = "/* gl_Vertex ".repeat(100_000);
        assertTrue(LegacyGlsl.forCore(new Shader(Shader.Stage.VERTEX, source), 0)
                .toString()
                .contains(source));
    }

    private static String refusal(Program program) {
        return assertThrows(ShaderException.class, () -> draw(PipelineKind.CORE, program))
                .getMessage();
    }

    private static Picture draw(PipelineKind pipeline, Program program) {
        Geometry ball = Shapes.sphere(1);
        ball.setColor(Scenes.color(0xFFC080));
        try (Viewer viewer = Viewer.builder().size(96, 96).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(Scenes.with(ball, program, Scenes.texture(2, Scenes.RED, Scenes.WHITE)));
            viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(1, -5, 1), new Vector3d(), new Vector3d(0, 0, 1));
            viewer.frame(0);
            return Picture.of(viewer);
        }
    }
}
