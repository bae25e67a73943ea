package dev.lucerna.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ProgramTest {
    @Test
    void theRevisionRisesWithEveryChangeThatNeedsLinking() {
        var shader = new Shader(Shader.Stage.VERTEX, "");
        var program = new Program();
        List<Runnable> edits = List.of(
                () -> program.addShader(shader),
                () -> shader.setSource("void main() {}"),
                () -> shader.setSource("void main() { }"),
                () -> program.addBindAttribLocation("tangent", 6),
                () -> program.addBindFragDataLocation("glow", 1),
                () -> program.removeBindAttribLocation("tangent"),
                () -> program.removeBindFragDataLocation("glow"),
                () -> program.removeShader(shader));
        for (Runnable edit : edits) {
            long before = program.revision();
            edit.run();
            assertTrue(program.revision() > before);
        }
        assertEquals(Map.of(), program.getAttribBindings());
        assertEquals(Map.of(), program.getFragDataBindings());
    }

    @Test
    void aUniformGivesItsNumbersInOpenGlsOrder() {
        var bones = new Uniform(UniformType.FLOAT_MAT4, "bones", 2);
        bones.setElement(1, new Matrix4d().translation(7, 8, 9));
        ByteBuffer upload = ByteBuffer.allocate(bones.size() * Float.BYTES);
        bones.get(upload);
        assertEquals(0, upload.getFloat(0));
        assertEquals(8, upload.getFloat((16 + 13) * Float.BYTES));
    }

    @Test
    void aUniformKeepsItsType() {
        var scale = new Uniform("scale", 0.5);
        scale.set(2);
        assertEquals(2, scale.getFloat(0));
        var refusal = assertThrows(IllegalArgumentException.class, () -> scale.set(new Vector3d()));
        assertEquals("The type of Uniform 'scale' is FLOAT, not FLOAT_VEC3", refusal.getMessage());
        assertThrows(IllegalArgumentException.class, () -> scale.setFloats(1, 2));
        assertThrows(IllegalArgumentException.class, () -> new Uniform("unit", 0).set(0.5));
    }
}
