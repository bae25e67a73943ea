package dev.lucerna.cull;

import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Affine matrices in one flat array, so that drawing many in a row follows no references. */
final class Matrices {
    private static final int STRIDE = 12;

    private double[] values = {};

    void resize(int capacity) {
        values = Arrays.copyOf(values, capacity * STRIDE);
    }

    void copy(int from, Matrices dest, int to, int count) {
        System.arraycopy(values, from * STRIDE, dest.values, to * STRIDE, count * STRIDE);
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
    }

    /** Moves each of the first matrices to the place that {@code places} gives, or with {@code back} from there. */
    void permute(int[] places, boolean back, Matrices spare) {
        if (spare.values.length < values.length) {
            spare.values = new double[values.length];
        }
        copy(0, spare, 0, places.length);
        for (int i = 0; i < places.length; i++) {
            spare.copy(back ? places[i] : i, this, back ? i : places[i], 1);
        }
    }

    boolean holds(int index) {
        return !Double.isNaN(values[index * STRIDE]);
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
}
