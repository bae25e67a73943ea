package dev.lucerna.internal;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A placement in parts, which frames sample into. The pivot is subtracted, then come scale, rotation and position. */
public final class Pose {
    public final Vector3d position = new Vector3d();
    public final Quaterniond rotation = new Quaterniond();
    public final Vector3d scale = new Vector3d(1);
    public final Vector3d pivot = new Vector3d();
    private final Matrix4d scratch = new Matrix4d();

    /** Stores the matrix in {@code dest}. */
    public Matrix4d matrix(Matrix4d dest) {
        // JOML would call it orthonormal, which it is only up to rounding.
        return aboutPivot(dest.translationRotateScale(position, rotation, scale).assume(Matrix4dc.PROPERTY_AFFINE));
    }

    /** Returns the matrix, or one that inverts all but the pivot, in an object that the next call reuses. */
    public Matrix4d matrix(boolean inverse) {
        return inverse ? aboutPivot(scratch.translationRotateScaleInvert(position, rotation, scale)) : matrix(scratch);
    }

    /** Inverts each part. Together they make the inverse matrix only if the scale is the same along every axis. */
    public void invertParts() {
        scratch.translationRotateScaleInvert(position, rotation, scale).getTranslation(position);
        rotation.conjugate();
        scale.set(1 / scale.x, 1 / scale.y, 1 / scale.z);
    }

    public boolean isSingular() {
        return !Double.isFinite(1 / (scale.x * scale.y * scale.z));
    }

    private Matrix4d aboutPivot(Matrix4d matrix) {
        return pivot.x == 0 && pivot.y == 0 && pivot.z == 0 ? matrix : matrix.translate(-pivot.x, -pivot.y, -pivot.z);
    }
}
