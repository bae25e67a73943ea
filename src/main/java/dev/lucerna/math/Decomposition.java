package dev.lucerna.math;

import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The parts of an affine matrix, in the order they apply: a scale along the axes that the scale orientation leads to,
 * a rotation and a translation. A mirror shows as three negative scales. One object may be reused without allocating;
 * its getters return live views.
 */
public final class Decomposition {
    private static final int MOST_STEPS = 32;
    private static final double NEGLIGIBLE = 1e-14;

    private final Vector3d translation = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d scale = new Vector3d(1);
    private final Quaterniond scaleOrientation = new Quaterniond();
    private final Matrix3d linear = new Matrix3d();
    private final Matrix3d turn = new Matrix3d();
    private final Matrix3d stretch = new Matrix3d();
    private final Matrix3d scratch = new Matrix3d();
    private final Quaterniond step = new Quaterniond();

    /** Splits {@code matrix} and returns true, or keeps the previous parts and returns false if it is singular. */
    public boolean set(Matrix4dc matrix) {
        double determinant = turn.set(matrix).determinant();
        if (!Double.isFinite(determinant) || !Double.isFinite(1 / determinant)) {
            return false;
        }
        matrix.getTranslation(translation);
        // Siblings that turn to the screen all ask about the same matrix.
        if (!turn.equals(linear)) {
            linear.set(turn);
            findRotation();
            turn.transpose(stretch).mul(linear);
            findScale();
        }
        return true;
    }

    public Vector3dc translation() {
        return translation;
    }

    /** Returns the rotation nearest to the matrix, whatever its scale and shear. */
    public Quaterniondc rotation() {
        return rotation;
    }

    public Vector3dc scale() {
        return scale;
    }

    /** Returns no rotation unless the matrix has shear. */
    public Quaterniondc scaleOrientation() {
        return scaleOrientation;
    }

    /** Newton's polar iteration: a matrix of unit volume and its inverse transpose lie on either side of the answer. */
    private void findRotation() {
        for (int i = 0; i < MOST_STEPS; i++) {
            turn.scale(1 / Math.cbrt(turn.determinant()));
            if (turn.normal(scratch).equals(turn, NEGLIGIBLE)) {
                break;
            }
            turn.lerp(scratch, 0.5);
        }
        rotation.setFromNormalized(turn).normalize();
    }

    /** Jacobi's method: turns the symmetric stretch in one plane after another, until only its diagonal is left. */
    private void findScale() {
        scaleOrientation.identity();
        double negligible = NEGLIGIBLE * Math.abs(stretch.m00 + stretch.m11 + stretch.m22);
        for (int i = 0, planesDone = 0; i < MOST_STEPS && planesDone < 3; i++) {
            int axis = i % 3;
            int first = (axis + 1) % 3;
            int second = (axis + 2) % 3;
            double shear = stretch.get(first, second);
            if (Math.abs(shear) > negligible) {
                double angle = Math.atan(2 * shear / (stretch.get(first, first) - stretch.get(second, second))) / 2;
                Quaternions.angleAxis(angle, scale.zero().setComponent(axis, 1), step);
                scaleOrientation.mul(step);
                stretch.mul(scratch.set(step)).mulLocal(scratch.transpose());
                planesDone = 0;
            } else {
                planesDone++;
            }
        }
        scale.set(stretch.m00, stretch.m11, stretch.m22);
    }
}
