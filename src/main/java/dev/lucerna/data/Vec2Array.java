package dev.lucerna.data;

import java.util.Objects;
import org.joml.Vector2d;

/** Two numbers for each vertex, such as texture coordinates. */
public final class Vec2Array extends VertexArray {
    /** Copies the numbers: x, y, x, y and so on. */
    public Vec2Array(float... values) {
        super(2, values.clone());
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
}
