package dev.lucerna.cull;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Affine matrices in one flat array, so that drawing many in a row follows no references. */
final class Matrices {
    private static final int STRIDE = 12;
    private static final byte IDENTITY = 2;

    private double[] values = {};

    /** The {@link Space#handedness} of each, or {@link #IDENTITY}. */
    private byte[] handedness = {};

    int capacity() {
        return handedness.length;
    }

    void makeRoom(int capacity) {
        if (handedness.length < capacity) {
            values = new double[capacity * STRIDE];
            handedness = new byte[capacity];
        }
    }

    void resize(int capacity) {
        values = Arrays.copyOf(values, capacity * STRIDE);
        handedness = Arrays.copyOf(handedness, capacity);
    }

    void swapWith(Matrices other) {
        double[] ownValues = values;
        byte[] ownHandedness = handedness;
        values = other.values;
        handedness = other.handedness;
        other.values = ownValues;
        other.handedness = ownHandedness;
    }

    void copy(int from, Matrices dest, int to, int count) {
        System.arraycopy(values, from * STRIDE, dest.values, to * STRIDE, count * STRIDE);
        System.arraycopy(handedness, from, dest.handedness, to, count);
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
        handedness[index] = (m.properties() & Matrix4dc.PROPERTY_IDENTITY) != 0 ? IDENTITY : (byte) Space.handedness(m);
    }

    boolean holds(int index) {
        return !Double.isNaN(values[index * STRIDE]);
    }

    /** Returns true only for an identity, though not for each. */
    boolean isIdentity(int index) {
        return handedness[index] == IDENTITY;
    }

    int prefetch(int index) {
        return (int) (values[index * STRIDE] + values[index * STRIDE + STRIDE - 1]);
    }

    int handedness(int index) {
        return Math.min(handedness[index], 1);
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

    Vector3d transform(int index, Vector3d point) {
        int at = index * STRIDE;
        double[] v = values;
        return point.set(
                v[at] * point.x + v[at + 3] * point.y + v[at + 6] * point.z + v[at + 9],
                v[at + 1] * point.x + v[at + 4] * point.y + v[at + 7] * point.z + v[at + 10],
                v[at + 2] * point.x + v[at + 5] * point.y + v[at + 8] * point.z + v[at + 11]);
    }

    /** Turns a direction into the one that a matrix takes to it, or into NaN if that has no {@link #handedness}. */
    Vector3d undo(int index, Vector3d direction) {
        int at = index * STRIDE;
        double[] v = values;
        double x = direction.x;
        double y = direction.y;
        double z = direction.z;
        double volume = handedness[index] == 0 ? Double.NaN : volume(v[at], v[at + 1], v[at + 2], at + 3, at + 6);
        return direction
                .set(volume(x, y, z, at + 3, at + 6), volume(x, y, z, at + 6, at), volume(x, y, z, at, at + 3))
                .div(volume);
    }

    /** Sets a matrix to the product of two others that are held, of which the first is applied first. */
    void multiply(int index, Matrices firsts, int first, Matrices seconds, int second) {
        double[] a = firsts.values;
        double[] b = seconds.values;
        int right = second * STRIDE;
        for (int row = 0, left = first * STRIDE, at = index * STRIDE; row < 4; row++, left += 3, at += 3) {
            double x = a[left];
            double y = a[left + 1];
            double z = a[left + 2];
            double w = row == 3 ? 1 : 0;
            values[at] = x * b[right] + y * b[right + 3] + z * b[right + 6] + w * b[right + 9];
            values[at + 1] = x * b[right + 1] + y * b[right + 4] + z * b[right + 7] + w * b[right + 10];
            values[at + 2] = x * b[right + 2] + y * b[right + 5] + z * b[right + 8] + w * b[right + 11];
        }
    }

    /** Stores where a matrix takes each axis. */
    Matrix3d axes(int index, Matrix3d dest) {
        int at = index * STRIDE;
        double[] v = values;
        return dest.set(v[at], v[at + 1], v[at + 2], v[at + 3], v[at + 4], v[at + 5], v[at + 6], v[at + 7], v[at + 8]);
    }

    /** Stores the first three columns of a matrix times an affine {@code view}. */
    void place(int index, Matrix4dc view, float[] dest, int offset) {
        placeColumn(index * STRIDE, view.m00(), view.m10(), view.m20(), view.m30(), dest, offset);
        placeColumn(index * STRIDE, view.m01(), view.m11(), view.m21(), view.m31(), dest, offset + 4);
        placeColumn(index * STRIDE, view.m02(), view.m12(), view.m22(), view.m32(), dest, offset + 8);
    }

    /** Returns the triple product of a vector and two rows. */
    private double volume(double x, double y, double z, int a, int b) {
        double[] v = values;
        return x * (v[a + 1] * v[b + 2] - v[a + 2] * v[b + 1])
                + y * (v[a + 2] * v[b] - v[a] * v[b + 2])
                + z * (v[a] * v[b + 1] - v[a + 1] * v[b]);
    }

    /** Each row of a matrix is a direction, but for the last, which is a point. */
    private void placeColumn(int at, double x, double y, double z, double w, float[] dest, int offset) {
        double[] v = values;
        dest[offset] = (float) (x * v[at] + (y * v[at + 1] + z * v[at + 2]));
        dest[offset + 1] = (float) (x * v[at + 3] + (y * v[at + 4] + z * v[at + 5]));
        dest[offset + 2] = (float) (x * v[at + 6] + (y * v[at + 7] + z * v[at + 8]));
        dest[offset + 3] = (float) (x * v[at + 9] + (y * v[at + 10] + (z * v[at + 11] + w)));
    }
}
