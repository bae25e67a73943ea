package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Require;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/**
 * A value, or an array of values, that shaders know by this object's name. It starts as zeros and keeps its type.
 * Setters copy, allocate nothing, and refuse a value of another type; those without an index set the first element.
 */
public final class Uniform extends SceneObject {
    /** The most elements in an array. */
    public static final int MOST_ELEMENTS = 1 << 16;

    private static final int MOST_WORDS_TO_COMPARE = 16;

    private final UniformType type;
    private final int count;

    /** Floats are held as their bits. */
    private final int[] words;

    private long revision;

    public Uniform(UniformType type, String name) {
        this(type, name, 1);
    }

    /** An array of {@code count} values. */
    public Uniform(UniformType type, String name, int count) {
        setName(name);
        Require.within(count, 1, MOST_ELEMENTS, "number of elements", this);
        this.type = type;
        this.count = count;
        this.words = new int[count * type.components()];
    }

    /** A {@code float}. */
    public Uniform(String name, double value) {
        this(UniformType.FLOAT, name);
        set(value);
    }

    /** An {@code int}, which also serves a sampler as the number of its texture unit. */
    public Uniform(String name, int value) {
        this(UniformType.INT, name);
        set(value);
    }

    public Uniform(String name, boolean value) {
        this(UniformType.BOOL, name);
        set(value);
    }

    public Uniform(String name, Vector2dc value) {
        this(UniformType.FLOAT_VEC2, name);
        set(value);
    }

    public Uniform(String name, Vector3dc value) {
        this(UniformType.FLOAT_VEC3, name);
        set(value);
    }

    public Uniform(String name, Vector4dc value) {
        this(UniformType.FLOAT_VEC4, name);
        set(value);
    }

    public Uniform(String name, Matrix4dc value) {
        this(UniformType.FLOAT_MAT4, name);
        set(value);
    }

    public UniformType getType() {
        return type;
    }

    public int getNumElements() {
        return count;
    }

    /** Returns how many numbers all the elements have together. */
    public int size() {
        return words.length;
    }

    /** Returns a number that rises with every write. */
    public long revision() {
        return revision;
    }

    /** Returns one of the {@link #size()} numbers of a float type, in the order that OpenGL takes them. */
    public float getFloat(int position) {
        require(isFloat(), "floats");
        return Float.intBitsToFloat(words[position]);
    }

    /** Returns one of the {@link #size()} numbers of any other type. True is 1. */
    public int getInt(int position) {
        require(!isFloat(), "integers");
        return words[position];
    }

    /** Stores the {@link #size()} numbers, four bytes each, at the start of {@code dest}, whose position stays put. */
    public void get(ByteBuffer dest) {
        for (int i = 0; i < words.length; i++) {
            dest.putInt(i * Integer.BYTES, words[i]);
        }
    }

    /** Sets all the numbers of a float type. */
    public void setFloats(float... values) {
        require(isFloat(), "floats");
        requireSize(values.length);
        for (int i = 0; i < values.length; i++) {
            put(i, values[i]);
        }
    }

    /** Sets all the numbers of an integer, boolean or sampler type. */
    public void setInts(int... values) {
        require(!isFloat(), "integers");
        requireSize(values.length);
        System.arraycopy(values, 0, words, 0, values.length);
        revision++;
    }

    public void set(double value) {
        setElement(0, value);
    }

    public void set(int value) {
        setElement(0, value);
    }

    public void set(boolean value) {
        setElement(0, value);
    }

    public void set(Vector2dc value) {
        setElement(0, value);
    }

    public void set(Vector3dc value) {
        setElement(0, value);
    }

    public void set(Vector4dc value) {
        setElement(0, value);
    }

    public void set(Matrix3dc value) {
        setElement(0, value);
    }

    public void set(Matrix4dc value) {
        setElement(0, value);
    }

    public void setElement(int index, double value) {
        put(start(index, UniformType.FLOAT), value);
    }

    /** Sets a single number of any type. */
    public void setElement(int index, int value) {
        require(type.components() == 1, "a single number");
        words[Objects.checkIndex(index, count)] = isFloat() ? Float.floatToRawIntBits((float) value) : value;
        revision++;
    }

    public void setElement(int index, boolean value) {
        words[start(index, UniformType.BOOL)] = value ? 1 : 0;
        revision++;
    }

    public void setElement(int index, Vector2dc value) {
        int start = start(index, UniformType.FLOAT_VEC2);
        put(start, value.x());
        put(start + 1, value.y());
    }

    public void setElement(int index, Vector3dc value) {
        put(start(index, UniformType.FLOAT_VEC3), value.x(), value.y(), value.z());
    }

    public void setElement(int index, Vector4dc value) {
        put(start(index, UniformType.FLOAT_VEC4), value.x(), value.y(), value.z(), value.w());
    }

    public void setElement(int index, Matrix3dc value) {
        int start = start(index, UniformType.FLOAT_MAT3);
        put(start, value.m00(), value.m01(), value.m02());
        put(start + 3, value.m10(), value.m11(), value.m12());
        put(start + 6, value.m20(), value.m21(), value.m22());
    }

    public void setElement(int index, Matrix4dc value) {
        int start = start(index, UniformType.FLOAT_MAT4);
        // JOML's indexed getter first loads some twenty large classes, which takes as long as several frames.
        put(start, value.m00(), value.m01(), value.m02(), value.m03());
        put(start + 4, value.m10(), value.m11(), value.m12(), value.m13());
        put(start + 8, value.m20(), value.m21(), value.m22(), value.m23());
        put(start + 12, value.m30(), value.m31(), value.m32(), value.m33());
    }

    @Override
    protected Uniform duplicate(Copier copier) {
        var copy = new Uniform(type, getName(), count);
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    /** Returns whether another has the same name and shape and, if that is asked for, the same small value. */
    boolean isLike(Uniform other, boolean inValue) {
        return type == other.type
                && count == other.count
                && (!inValue || (words.length <= MOST_WORDS_TO_COMPARE && Arrays.equals(words, other.words)))
                && getName().equals(other.getName());
    }

    private boolean isFloat() {
        return type.scalar() == UniformType.Scalar.FLOAT;
    }

    private int start(int index, UniformType given) {
        require(type == given, given);
        return Objects.checkIndex(index, count) * type.components();
    }

    private void put(int position, double value) {
        words[position] = Float.floatToRawIntBits((float) value);
        revision++;
    }

    private void put(int position, double x, double y, double z) {
        put(position, x);
        put(position + 1, y);
        put(position + 2, z);
    }

    private void put(int position, double x, double y, double z, double w) {
        put(position, x, y, z);
        put(position + 3, w);
    }

    private void require(boolean suits, Object given) {
        if (!suits) {
            throw Require.refusal("type", this, "is " + type + ", not " + given);
        }
    }

    private void requireSize(int given) {
        if (given != words.length) {
            throw Require.refusal("value", this, "has " + words.length + " numbers, not " + given);
        }
    }
}
