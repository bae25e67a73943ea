package dev.lucerna.data;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;

/** One number for each vertex: a one-dimensional texture coordinate or a shader's attribute. */
public final class FloatArray extends VertexArray {
    /** Copies the numbers. */
    public FloatArray(float... values) {
        super(1, values.clone());
    }

    /** Copies a buffer's remaining numbers, such as a view of a file's bytes. Its position stays put. */
    public FloatArray(FloatBuffer values) {
        super(1, values);
    }

    /** Copies a buffer's remaining numbers and keeps their full precision. Its position stays put. */
    public FloatArray(DoubleBuffer values) {
        super(1, values);
    }

    public void set(int index, double value) {
        put(Objects.checkIndex(index, size()), value, 0, 0, 0);
    }

    public void add(double value) {
        put(size(), value, 0, 0, 0);
    }

    @Override
    protected FloatArray duplicate(Copier copier) {
        return copyTo(new FloatArray());
    }
}
