package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.scene.Group;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Uniform;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fragment shader reads the matrices of each instance, as it does those of a single draw. */
@ParameterizedClass
@EnumSource
record PassedMatricesTest(PipelineKind pipeline) {
    private static final String VERTEX =
            "varying vec3 n; void main(); void main() { n = gl_Normal; gl_Position = ftransform(); } // main";

    private static Group boxes(String declarations, String color) {
        String fragment =
                declarations + "\nvarying vec3 n; void main() { gl_FragColor = vec4(abs(" + color + "), 1.0); }";
        return with(Troupe.of(Shapes.box(0.8)), Scenes.program(VERTEX, fragment));
    }

    /** Returns how many calls it takes. */
    private int assertDraws(Group scene, int instances) {
        try (var rig = Rig.showing(pipeline, scene, new Vector3d(2, -12, 16), new Vector3d())) {
            assertTrue(rig.frame().colors().distinct().count() > Troupe.SIZE / 2);
            Rig.assumeInstancing();
            assertEquals(instances, rig.viewer().getStatistics().getInstances());
            return rig.viewer().getStatistics().getDrawCalls();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gl_NormalMatrix * n",
                "osg_NormalMatrix * n * gl_ModelViewMatrix[3].x / 4.0",
                "(gl_ModelViewProjectionMatrix * vec4(n, 0.1)).xyz / 4.0"
            })
    void inTheirUsualForms(String color) {
        assertDraws(boxes("uniform mat3 osg_NormalMatrix;", color), Troupe.SIZE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Inverse", "Transpose", "InverseTranspose"})
    void inTheOthers(String form) {
        assumeTrue(pipeline == PipelineKind.FIXED, "a core context lacks them");
        assertDraws(boxes("#define M gl_ModelViewMatrix" + form, "(M * vec4(n, 0.01)).xyz"), Troupe.SIZE);
    }

    @Test
    void besideUniformsThatInstancesBring() {
        Group boxes = boxes("uniform float shade;", "gl_NormalMatrix * n * shade");
        for (int i = 0; i < Troupe.SIZE; i++) {
            boxes.getChild(i).getOrCreateStateSet().addUniform(new Uniform("shade", 0.3 + 0.02 * i));
        }
        assertTrue(assertDraws(boxes, Troupe.SIZE) < Troupe.SIZE / 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vec3 f(mat3 osg_NormalMatrix) { return osg_NormalMatrix[0]; }",
                "vec3 f(mat3 m) { mat3 osg_NormalMatrix = m; return osg_NormalMatrix[0]; }",
                "#ifndef osg_NormalMatrix\n#define osg_NormalMatrix m\n#endif\n"
                        + "vec3 f(mat3 m) { return osg_NormalMatrix[0]; }"
            })
    void unlessItHasItsOwnUseForOneOfTheirNames(String function) {
        assertDraws(boxes(function, "f(mat3(0.25)) + (gl_ModelViewMatrix * vec4(n, 0.01)).xyz"), 0);
    }

    @Test
    void unlessAStageHasSeveralShaders() {
        Group boxes = boxes("vec3 turn(vec3 v);", "turn(n)");
        var program = (Program) boxes.getStateSet().getAttribute(StateAttribute.Type.PROGRAM);
        program.addShader(new Shader(Shader.Stage.FRAGMENT, "vec3 turn(vec3 v) { return gl_NormalMatrix * v; }"));

        assertDraws(boxes, 0);
    }
}
