package dev.lucerna.math;

import dev.lucerna.internal.Require;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Row-vector notation on JOML matrices: a point is a row, {@code p' = p * A * B} applies A first, and the translation
 * is in row 3. JOML lays the same matrix out alike in memory and only writes products the other way round, so nothing
 * is ever transposed.
 *
 * <p>A method that takes a mutable matrix changes it and returns it. The quaternions of products must have unit
 * length.
 */
public final class RowMajor {
    private RowMajor() {}

    /** Returns the matrix of 16 numbers given row by row. */
    public static Matrix4d of(double... rows) {
        if (rows.length != 16) {
            throw new IllegalArgumentException("A matrix has 16 numbers, not " + rows.length);
        }
        return new Matrix4d().set(rows);
    }

    /** Returns the matrix of a quaternion, which is normalised first and so must not be zero. */
    public static Matrix4d rotate(Quaterniondc rotation) {
        return new Matrix4d().rotation(Require.rotation(rotation, "rotation", "a matrix", new Quaterniond()));
    }

    public static double at(Matrix4dc matrix, int row, int column) {
        return matrix.get(row, column);
    }

    /** Returns a new matrix that applies the given ones from left to right. */
    public static Matrix4d product(Matrix4dc... inOrderOfApplication) {
        var result = new Matrix4d();
        for (Matrix4dc factor : inOrderOfApplication) {
            postMult(result, factor);
        }
        return result;
    }

    /** Stores {@code first * second} in {@code dest}, which may be either of them. */
    public static Matrix4d multiply(Matrix4dc first, Matrix4dc second, Matrix4d dest) {
        return second.mul(first, dest);
    }

    /** {@code matrix = before * matrix}. */
    public static Matrix4d preMult(Matrix4d matrix, Matrix4dc before) {
        return multiply(before, matrix, matrix);
    }

    /** {@code matrix = matrix * after}. */
    public static Matrix4d postMult(Matrix4d matrix, Matrix4dc after) {
        return multiply(matrix, after, matrix);
    }

    public static Matrix4d preMultTranslate(Matrix4d matrix, Vector3dc offset) {
        return preMultTranslate(matrix, offset.x(), offset.y(), offset.z());
    }

    public static Matrix4d preMultTranslate(Matrix4d matrix, double x, double y, double z) {
        return matrix.translate(x, y, z);
    }

    public static Matrix4d postMultTranslate(Matrix4d matrix, Vector3dc offset) {
        return matrix.translateLocal(offset);
    }

    public static Matrix4d preMultRotate(Matrix4d matrix, Quaterniondc rotation) {
        return matrix.rotate(rotation);
    }

    public static Matrix4d postMultRotate(Matrix4d matrix, Quaterniondc rotation) {
        return matrix.rotateLocal(rotation);
    }

    public static Matrix4d preMultScale(Matrix4d matrix, Vector3dc scale) {
        return matrix.scale(scale);
    }

    public static Matrix4d postMultScale(Matrix4d matrix, Vector3dc scale) {
        return matrix.scaleLocal(scale.x(), scale.y(), scale.z());
    }

    /** Stores {@code point * matrix}, divided by w, in {@code dest}. */
    public static Vector3d transform(Vector3dc point, Matrix4dc matrix, Vector3d dest) {
        return matrix.transformProject(point, dest);
    }

    /** Stores {@code matrix * point}, with the point as a column and divided by w, in {@code dest}. */
    public static Vector3d transform(Matrix4dc matrix, Vector3dc point, Vector3d dest) {
        double w = matrix.m30() * point.x() + matrix.m31() * point.y() + matrix.m32() * point.z() + matrix.m33();
        return point.mulTransposeDirection(matrix, dest)
                .add(matrix.m03(), matrix.m13(), matrix.m23())
                .div(w);
    }

    /** Inverts {@code matrix} and returns true, or leaves it as it is and returns false if it is singular. */
    public static boolean invert(Matrix4d matrix) {
        if (isSingular(matrix.determineProperties())) {
            return false;
        }
        matrix.invert();
        return true;
    }

    /**
     * Returns whether a matrix has no inverse. That includes an affine one whose determinant is only rounding error, as
     * when a zero scale stands between two rotations, but not one that is merely tiny or lopsided.
     */
    public static boolean isSingular(Matrix4dc m) {
        double determinant = m.determinant();
        if (!Double.isFinite(determinant) || !Double.isFinite(1 / determinant)) {
            return true;
        }
        double terms = Math.abs(m.m00()) * (Math.abs(m.m11() * m.m22()) + Math.abs(m.m12() * m.m21()))
                + Math.abs(m.m01()) * (Math.abs(m.m10() * m.m22()) + Math.abs(m.m12() * m.m20()))
                + Math.abs(m.m02()) * (Math.abs(m.m10() * m.m21()) + Math.abs(m.m11() * m.m20()));
        return m.isAffine() && Math.abs(determinant) <= 1e-13 * terms;
    }

    /**
     * Returns the determinant of the upper 3 x 3, which is negative for a mirror. For a matrix that flattens it is
     * exactly 0, not a rounding error of either sign.
     */
    public static double volumeScale(Matrix4dc m) {
        double xx = m.m00() * m.m00() + m.m01() * m.m01() + m.m02() * m.m02();
        double yy = m.m10() * m.m10() + m.m11() * m.m11() + m.m12() * m.m12();
        double zz = m.m20() * m.m20() + m.m21() * m.m21() + m.m22() * m.m22();
        double determinant = m.determinant3x3();
        return determinant * determinant < 1e-24 * xx * yy * zz ? 0 : determinant;
    }

    /** Returns the most that the matrix's upper 3 x 3 lengthens any vector: its largest singular value. */
    public static double largestStretch(Matrix4dc m) {
        double xx = m.m00() * m.m00() + m.m01() * m.m01() + m.m02() * m.m02();
        double yy = m.m10() * m.m10() + m.m11() * m.m11() + m.m12() * m.m12();
        double zz = m.m20() * m.m20() + m.m21() * m.m21() + m.m22() * m.m22();
        double xy = m.m00() * m.m10() + m.m01() * m.m11() + m.m02() * m.m12();
        double xz = m.m00() * m.m20() + m.m01() * m.m21() + m.m02() * m.m22();
        double yz = m.m10() * m.m20() + m.m11() * m.m21() + m.m12() * m.m22();
        double longest = Math.max(xx, Math.max(yy, zz));
        double shear = Math.abs(xy) + Math.abs(xz) + Math.abs(yz);
        if (shear <= 1e-12 * longest) {
            return Math.sqrt(longest + shear);
        }
        // The largest eigenvalue of the symmetric matrix of those products, by the trigonometric solution of a cubic.
        double mean = (xx + yy + zz) / 3;
        double a = xx - mean;
        double b = yy - mean;
        double c = zz - mean;
        double spread = Math.sqrt((a * a + b * b + c * c + 2 * (xy * xy + xz * xz + yz * yz)) / 6);
        double determinant = a * (b * c - yz * yz) - xy * (xy * c - yz * xz) + xz * (xy * yz - b * xz);
        double cosine = Math.max(-1, Math.min(1, determinant / (2 * spread * spread * spread)));
        return Math.sqrt(mean + 2 * spread * Math.cos(Math.acos(cosine) / 3));
    }
}
