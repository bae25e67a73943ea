package dev.lucerna.data;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three numbers for each vertex, such as positions or normals. */
public final class Vec3Array extends VertexArray {
    /** Copies the numbers: x, y, z, x, y, z and so on. */
    public Vec3Array(float... values) {
        super(3, values.clone());
    }

    /** Copies a buffer's remaining numbers, such as a view of a file's bytes. Its position stays put. */
    public Vec3Array(FloatBuffer values) {
        super(3, values);
    }

    /** Copies a buffer's remaining numbers and keeps their full precision. Its position stays put. */
    public Vec3Array(DoubleBuffer values) {
        super(3, values);
    }

    public Vector3d get(int index, Vector3d dest) {
        return dest.set(get(index, 0), get(index, 1), get(index, 2));
    }

    public void set(int index, double x, double y, double z) {
        put(Objects.checkIndex(index, size()), x, y, z, 0);
    }

    public void set(int index, Vector3dc value) {
        set(index, value.x(), value.y(), value.z());
    }

    public void add(double x, double y, double z) {
        put(size(), x, y, z, 0);
    }

    public void add(Vector3dc value) {
        add(value.x(), value.y(), value.z());
    }

    @Override
    protected Vec3Array duplicate(Copier copier) {
        return copyTo(new Vec3Array());
    }
}
