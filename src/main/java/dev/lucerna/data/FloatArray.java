package dev.lucerna.data;

import java.util.Objects;

/** One number for each vertex: a one-dimensional texture coordinate or a shader's attribute. */
public final class FloatArray extends VertexArray {
    /** Copies the numbers. */
    public FloatArray(float... values) {
        super(1, values.clone());
    }

    public void set(int index, double value) {
        put(Objects.checkIndex(index, size()), value, 0, 0, 0);
    }

    public void add(double value) {
        put(size(), value, 0, 0, 0);
    }
}
