package dev.lucerna.data;

import dev.lucerna.math.BoundingBox;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Three numbers for each vertex, such as positions or normals. */
public final class Vec3Array extends VertexArray {
    private static final int FEWEST_BLOCKS = 4;

    private @Nullable BlockBoxes blocks;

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

    /** Grows a box around the elements from {@code from} up to, but not including, {@code to}. */
    public void expand(BoundingBox dest, int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        int firstBlock = (from + BlockBoxes.BLOCK - 1) / BlockBoxes.BLOCK;
        int endBlock = to / BlockBoxes.BLOCK;
        if (endBlock - firstBlock < FEWEST_BLOCKS) {
            scan(dest, from, to);
            return;
        }
        if (blocks == null) {
            blocks = new BlockBoxes();
        }
        blocks.expand(dest, this, firstBlock, endBlock);
        scan(dest, from, firstBlock * BlockBoxes.BLOCK);
        scan(dest, endBlock * BlockBoxes.BLOCK, to);
    }

    @Override
    void outdate(int from, int to) {
        if (blocks != null) {
            blocks.outdate(from, to);
        }
    }

    void scan(BoundingBox dest, int from, int to) {
        float[] numbers = numbers();
        float minX = Float.POSITIVE_INFINITY;
        float minY = minX;
        float minZ = minX;
        float maxX = Float.NEGATIVE_INFINITY;
        float maxY = maxX;
        float maxZ = maxX;
        for (int at = 3 * from; at < 3 * to; at += 3) {
            minX = Math.min(minX, numbers[at]);
            minY = Math.min(minY, numbers[at + 1]);
            minZ = Math.min(minZ, numbers[at + 2]);
            maxX = Math.max(maxX, numbers[at]);
            maxY = Math.max(maxY, numbers[at + 1]);
            maxZ = Math.max(maxZ, numbers[at + 2]);
        }
        if (Float.isFinite(minX + minY + minZ + maxX + maxY + maxZ)) {
            dest.expandBy(minX, minY, minZ).expandBy(maxX, maxY, maxZ);
            return;
        }
        for (int at = 3 * from; at < 3 * to; at += 3) {
            dest.expandBy(numbers[at], numbers[at + 1], numbers[at + 2]);
        }
    }
}
