package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glGetUniformLocation;
import static org.lwjgl.opengl.GL21.nglGetUniformfv;
import static org.lwjgl.opengl.GL21.nglGetUniformiv;
import static org.lwjgl.opengl.GL21.nglUniform1fv;
import static org.lwjgl.opengl.GL21.nglUniform1iv;
import static org.lwjgl.opengl.GL21.nglUniform2fv;
import static org.lwjgl.opengl.GL21.nglUniform2iv;
import static org.lwjgl.opengl.GL21.nglUniform3fv;
import static org.lwjgl.opengl.GL21.nglUniform3iv;
import static org.lwjgl.opengl.GL21.nglUniform4fv;
import static org.lwjgl.opengl.GL21.nglUniform4iv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix2fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix2x3fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix2x4fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix3fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix3x2fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix3x4fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix4fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix4x2fv;
import static org.lwjgl.opengl.GL21.nglUniformMatrix4x3fv;
import static org.lwjgl.opengl.GL30.nglUniform1uiv;
import static org.lwjgl.opengl.GL30.nglUniform2uiv;
import static org.lwjgl.opengl.GL30.nglUniform3uiv;
import static org.lwjgl.opengl.GL30.nglUniform4uiv;

import dev.lucerna.state.ShaderException;
import dev.lucerna.state.State;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** A uniform that a linked program reads, and the value that it was last sent. */
final class ActiveUniform {
    final String name;
    final UniformType type;

    private final int location;
    private final int length;
    private final ByteBuffer words;
    private final Uniform fallback;
    private @Nullable Uniform sent;
    private long sentRevision;
    private int sentCount;

    /** {@code builtIn} serves where a state has no value. Without one, the shader's own initial value does. */
    ActiveUniform(int program, String name, UniformType type, int length, @Nullable Uniform builtIn) {
        this.name = name;
        this.type = type;
        this.length = length;
        location = glGetUniformLocation(program, name);
        words = BufferUtils.createByteBuffer(length * type.components() * Integer.BYTES);
        fallback = builtIn == null ? readInitialValue(program) : builtIn;
    }

    /** Sends a state's value to the program in use, unless it has it already. */
    void send(State state) {
        State.UniformEntry entry = state.getUniform(name);
        Uniform uniform = entry == null ? fallback : entry.uniform();
        if (uniform == sent && uniform.revision() == sentRevision) {
            return;
        }
        // A shorter array must not leave the end of the last one, which may have been another program's.
        if (uniform != fallback && uniform.getNumElements() < sentCount) {
            send(fallback);
        }
        send(uniform);
    }

    private void send(Uniform uniform) {
        UniformType given = uniform.getType();
        if (!accepts(given)) {
            throw new ShaderException(uniform + " is a " + given + ", but the shader declares it as " + type);
        }
        int count = Math.min(length, uniform.getNumElements());
        boolean floats = given.scalar() == UniformType.Scalar.FLOAT;
        for (int i = 0; i < count * given.components(); i++) {
            words.putInt(i * Integer.BYTES, floats ? Float.floatToRawIntBits(uniform.getFloat(i)) : uniform.getInt(i));
        }
        long address = MemoryUtil.memAddress(words);
        if (floats) {
            sendFloats(given, count, address);
        } else {
            sendInts(given, count, address);
        }
        sent = uniform;
        sentRevision = uniform.revision();
        sentCount = uniform == fallback ? 0 : count;
    }

    private Uniform readInitialValue(int program) {
        boolean floats = type.scalar() == UniformType.Scalar.FLOAT;
        for (int element = 0; element < length; element++) {
            int place = element == 0 ? location : glGetUniformLocation(program, name + "[" + element + "]");
            long address = MemoryUtil.memAddress(words, element * type.components() * Integer.BYTES);
            if (floats) {
                nglGetUniformfv(program, place, address);
            } else {
                nglGetUniformiv(program, place, address);
            }
        }
        var initial = new Uniform(type, name, length);
        if (floats) {
            var values = new float[initial.size()];
            words.asFloatBuffer().get(values);
            initial.setFloats(values);
        } else {
            var values = new int[initial.size()];
            words.asIntBuffer().get(values);
            initial.setInts(values);
        }
        return initial;
    }

    /** Booleans may be given as any numbers, and integers, booleans and samplers are all sent alike. */
    private boolean accepts(UniformType given) {
        boolean sameShape = given.components() == type.components() && given.columns() == type.columns();
        return sameShape
                && (given.scalar() == type.scalar()
                        || type.scalar() == UniformType.Scalar.BOOL
                        || (type.scalar() == UniformType.Scalar.INT && given.scalar() == UniformType.Scalar.BOOL));
    }

    private void sendFloats(UniformType given, int count, long address) {
        switch (given) {
            case FLOAT_VEC2 -> nglUniform2fv(location, count, address);
            case FLOAT_VEC3 -> nglUniform3fv(location, count, address);
            case FLOAT_VEC4 -> nglUniform4fv(location, count, address);
            case FLOAT_MAT2 -> nglUniformMatrix2fv(location, count, false, address);
            case FLOAT_MAT3 -> nglUniformMatrix3fv(location, count, false, address);
            case FLOAT_MAT4 -> nglUniformMatrix4fv(location, count, false, address);
            case FLOAT_MAT2X3 -> nglUniformMatrix2x3fv(location, count, false, address);
            case FLOAT_MAT2X4 -> nglUniformMatrix2x4fv(location, count, false, address);
            case FLOAT_MAT3X2 -> nglUniformMatrix3x2fv(location, count, false, address);
            case FLOAT_MAT3X4 -> nglUniformMatrix3x4fv(location, count, false, address);
            case FLOAT_MAT4X2 -> nglUniformMatrix4x2fv(location, count, false, address);
            case FLOAT_MAT4X3 -> nglUniformMatrix4x3fv(location, count, false, address);
            default -> nglUniform1fv(location, count, address);
        }
    }

    private void sendInts(UniformType given, int count, long address) {
        switch (given) {
            case UNSIGNED_INT -> nglUniform1uiv(location, count, address);
            case UNSIGNED_INT_VEC2 -> nglUniform2uiv(location, count, address);
            case UNSIGNED_INT_VEC3 -> nglUniform3uiv(location, count, address);
            case UNSIGNED_INT_VEC4 -> nglUniform4uiv(location, count, address);
            case INT_VEC2, BOOL_VEC2 -> nglUniform2iv(location, count, address);
            case INT_VEC3, BOOL_VEC3 -> nglUniform3iv(location, count, address);
            case INT_VEC4, BOOL_VEC4 -> nglUniform4iv(location, count, address);
            default -> nglUniform1iv(location, count, address);
        }
    }
}
