package dev.lucerna.cull;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Affine matrices in one flat array, so that drawing many in a row follows no references. */
final class Matrices {
    private static final int STRIDE = 12;
    private static final double[] IDENTITY = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};

    private double[] values = {};
    private byte[] handedness = {};

    void makeRoom(int capacity) {
        if (handedness.length < capacity) {
            values = new double[capacity * STRIDE];
            handedness = new byte[capacity];
        }
    }

    void swapWith(Matrices other) {
        double[] ownValues = values;
        byte[] ownHandedness = handedness;
        values = other.values;
        handedness = other.handedness;
        other.values = ownValues;
        other.handedness = ownHandedness;
    }

    void copy(int from, Matrices dest, int to) {
        System.arraycopy(values, from * STRIDE, dest.values, to * STRIDE, STRIDE);
        dest.handedness[to] = handedness[from];
    }

    /** Stores a matrix, or if it is not affine only that it is not. */
    void set(int index, Matrix4dc m) {
        int at = index * STRIDE;
        values[at] = m.isAffine() ? m.m00() : Double.NaN;
        values[at + 1] = m.m01();
        values[at + 2] = m.m02();
        values[at + 3] = m.m10();
        values[at + 4] = m.m11();
        values[at + 5] = m.m12();
        values[at + 6] = m.m20();
        values[at + 7] = m.m21();
        values[at + 8] = m.m22();
        values[at + 9] = m.m30();
        values[at + 10] = m.m31();
        values[at + 11] = m.m32();
        handedness[index] = (byte) Space.handedness(m);
    }

    boolean holds(int index) {
        return !Double.isNaN(values[index * STRIDE]);
    }

    boolean isIdentity(int index) {
        return Arrays.equals(values, index * STRIDE, (index + 1) * STRIDE, IDENTITY, 0, STRIDE);
    }

    int prefetch(int index) {
        return (int) (values[index * STRIDE] + values[index * STRIDE + STRIDE - 1]);
    }

    int handedness(int index) {
        return handedness[index];
    }

    Matrix4d get(int index, Matrix4d dest) {
        int at = index * STRIDE;
        double[] v = values;
        return dest.set(
                v[at],
                v[at + 1],
                v[at + 2],
                0,
                v[at + 3],
                v[at + 4],
                v[at + 5],
                0,
                v[at + 6],
                v[at + 7],
                v[at + 8],
                0,
                v[at + 9],
                v[at + 10],
                v[at + 11],
                1);
    }

    /** Stores where a matrix takes each axis. */
    Matrix3d axes(int index, Matrix3d dest) {
        int at = index * STRIDE;
        double[] v = values;
        return dest.set(v[at], v[at + 1], v[at + 2], v[at + 3], v[at + 4], v[at + 5], v[at + 6], v[at + 7], v[at + 8]);
    }

    /** Does the work of {@link Chunk#place}. */
    void place(int[] indices, int count, Matrix4dc view, float[] dest, int offset, int stride) {
        double[] v = values;
        // Each row of a matrix is a direction, but for the last, which is a point.
        for (int i = 0, out = offset; i < count; i++, out += stride) {
            int at = indices[i] * STRIDE;
            transform(view, v[at], v[at + 1], v[at + 2], 0, dest, out);
            transform(view, v[at + 3], v[at + 4], v[at + 5], 0, dest, out + 1);
            transform(view, v[at + 6], v[at + 7], v[at + 8], 0, dest, out + 2);
            transform(view, v[at + 9], v[at + 10], v[at + 11], 1, dest, out + 3);
        }
    }

    private static void transform(Matrix4dc m, double x, double y, double z, int w, float[] dest, int at) {
        dest[at] = (float) (m.m00() * x + (m.m10() * y + (w == 0 ? m.m20() * z : m.m20() * z + m.m30())));
        dest[at + 4] = (float) (m.m01() * x + (m.m11() * y + (w == 0 ? m.m21() * z : m.m21() * z + m.m31())));
        dest[at + 8] = (float) (m.m02() * x + (m.m12() * y + (w == 0 ? m.m22() * z : m.m22() * z + m.m32())));
    }
}
