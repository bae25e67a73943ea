package dev.lucerna.data;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Four numbers for each vertex, such as red, green, blue and alpha from 0 to 1. */
public final class Vec4Array extends VertexArray {
    /** Copies the numbers: x, y, z, w, x, y, z, w and so on. */
    public Vec4Array(float... values) {
        super(4, values.clone());
    }

    /** Copies a buffer's remaining numbers, such as a view of a file's bytes. Its position stays put. */
    public Vec4Array(FloatBuffer values) {
        super(4, values);
    }

    /** Copies a buffer's remaining numbers and keeps their full precision. Its position stays put. */
    public Vec4Array(DoubleBuffer values) {
        super(4, values);
    }

    public Vector4d get(int index, Vector4d dest) {
        return dest.set(get(index, 0), get(index, 1), get(index, 2), get(index, 3));
    }

    public void set(int index, double x, double y, double z, double w) {
        put(Objects.checkIndex(index, size()), x, y, z, w);
    }

    public void set(int index, Vector4dc value) {
        set(index, value.x(), value.y(), value.z(), value.w());
    }

    /** Gives {@code count} elements, from {@code first} on, one value. */
    public void fill(int first, int count, Vector4dc value) {
        putAll(first, count, value.x(), value.y(), value.z(), value.w());
    }

    public void add(double x, double y, double z, double w) {
        put(size(), x, y, z, w);
    }

    public void add(Vector4dc value) {
        add(value.x(), value.y(), value.z(), value.w());
    }

    @Override
    protected Vec4Array duplicate(Copier copier) {
        return copyTo(new Vec4Array());
    }
}
