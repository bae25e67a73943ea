package dev.lucerna.gl.core;

import static org.lwjgl.opengl.GL21.nglUniform1fv;
import static org.lwjgl.opengl.GL21.nglUniform2fv;
import static org.lwjgl.opengl.GL21.nglUniform3fv;
import static org.lwjgl.opengl.GL21.nglUniform4fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix3fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix4fv;

import dev.lucerna.state.UniformType;
import java.nio.FloatBuffer;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector4dc;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** The value of one uniform of the generated shaders, in native memory. */
final class Constant {
    final String name;
    private final UniformType type;
    private final int count;
    private final FloatBuffer values;
    private final float[] array = new float[16];
    private final long address;

    /** Rises with every write. */
    long revision;

    Constant(String name, UniformType type, int count) {
        this.name = name;
        this.type = type;
        this.count = count;
        values = BufferUtils.createFloatBuffer(type.components() * count);
        address = MemoryUtil.memAddress(values);
    }

    /** Sets as many leading components as an element has. */
    void set(int element, double x, double y, double z, double w) {
        int size = type.components();
        for (int component = 0; component < size; component++) {
            values.put(element * size + component, (float)
                    (component == 0 ? x : component == 1 ? y : component == 2 ? z : w));
        }
        revision++;
    }

    void set(int element, double value) {
        set(element, value, 0, 0, 0);
    }

    void set(int element, Vector4dc value) {
        set(element, value.x(), value.y(), value.z(), value.w());
    }

    void set(int element, Matrix4dc value) {
        values.put(16 * element, value.get(array));
        revision++;
    }

    void set(Matrix3d value) {
        values.put(0, value.get(array), 0, 9);
        revision++;
    }

    void set(int firstElement, float[] elements) {
        values.put(firstElement * type.components(), elements);
        revision++;
    }

    /** Sends it to the program in use, which ignores the elements that it lacks. */
    void send(int location) {
        switch (type) {
            case FLOAT_VEC2 -> nglUniform2fv(location, count, address);
            case FLOAT_VEC3 -> nglUniform3fv(location, count, address);
            case FLOAT_VEC4 -> nglUniform4fv(location, count, address);
            case FLOAT_MAT3 -> nglUniformMatrix3fv(location, count, false, address);
            case FLOAT_MAT4 -> nglUniformMatrix4fv(location, count, false, address);
            default -> nglUniform1fv(location, count, address);
        }
    }
}
