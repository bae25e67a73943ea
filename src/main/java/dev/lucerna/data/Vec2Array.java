package dev.lucerna.data;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector2d;

/** Two numbers for each vertex, such as texture coordinates. */
public final class Vec2Array extends VertexArray {
    /** Copies the numbers: x, y, x, y and so on. */
    public Vec2Array(float... values) {
        super(2, values.clone());
    }

    /** Copies a buffer's remaining numbers, such as a view of a file's bytes. Its position stays put. */
    public Vec2Array(FloatBuffer values) {
        super(2, values);
    }

    /** Copies a buffer's remaining numbers and keeps their full precision. Its position stays put. */
    public Vec2Array(DoubleBuffer values) {
        super(2, values);
    }

    public Vector2d get(int index, Vector2d dest) {
        return dest.set(get(index, 0), get(index, 1));
    }

    public void set(int index, double x, double y) {
        put(Objects.checkIndex(index, size()), x, y, 0, 0);
    }

    public void add(double x, double y) {
        put(size(), x, y, 0, 0);
    }

    @Override
    protected Vec2Array duplicate(Copier copier) {
        return copyTo(new Vec2Array());
    }
}
