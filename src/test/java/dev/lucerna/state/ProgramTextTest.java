package dev.lucerna.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTextTest {
    private static Program program(String vertex, String fragment) {
        var program = new Program(new Shader(Shader.Stage.FRAGMENT, "void main() { " + fragment + " }"));
        if (!vertex.isEmpty()) {
            program.addShader(new Shader(Shader.Stage.VERTEX, "void main() { " + vertex + " }"));
        }
        return program;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "gl_Position=ftransform();",
                "gl_Position = gl_ModelViewProjectionMatrix\r\n\t* gl_Vertex ;",
                "gl_Position = osg_ModelViewProjectionMatrix * vec4(osg_Vertex.xyz, 1.0);",
                "gl_Position = gl_ProjectionMatrix * (gl_ModelViewMatrix * gl_Vertex);",
            })
    void theUsualPositionsKeepTheirPlace(String vertex) {
        assertTrue(program(vertex, "").text().keepsPlace());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gl_Position = ftransform() * 2.0; | ''",
                "gl_Position = ftransform(); gl_Position.z = 0.0; | ''",
                "gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex.yxzw; | ''",
                "gl_Position = gl_ModelViewProjectionMatrix * vec4(gl_Vertex.xyz, 10); | ''",
                "gl_Position = ftransform(); gl_Posi##tion.z = 0.0; | ''",
                "vec4 osg_Vertex = vec4(1); gl_Position = osg_ModelViewProjectionMatrix * osg_Vertex; | ''",
                "#define ftransform() vec4(1) gl_Position = ftransform(); | ''",
                "gl_Position = ftransform(); gl_PointSize = 9.0; | ''",
                "gl_Position = ftransform(); | gl_FragDepth = 0.5;",
            })
    void anythingElseMayLeaveIt(String vertex, String fragment) {
        assertFalse(program(vertex, fragment).text().keepsPlace());
    }

    @Test
    void soMayAFurtherStage() {
        Program program = program("", "");
        program.addShader(new Shader(Shader.Stage.GEOMETRY, ""));

        assertFalse(program.text().keepsPlace() || program.text().isBlindToPlace());
    }

    @Test
    void programsWithABlockAreNotAlike() {
        assertTrue(program("", "uniform vec4 c;").isLike(program("", "uniform vec4 c;")));
        assertFalse(program("", "uniform B { vec4 c; };").isLike(program("", "uniform B { vec4 c; };")));
    }

    @Test
    void itDiffersWithTheStagesAndTheBindings() {
        Program program = program("", "");
        assertEquals(program("", "").text(), program.text());

        program.addBindAttribLocation("tint", 1);
        assertNotEquals(program("", "").text(), program.text());

        program.removeBindAttribLocation("tint");
        program.getShaders().get(0).setStage(Shader.Stage.VERTEX);
        assertNotEquals(program("", "").text(), program.text());
    }
}
