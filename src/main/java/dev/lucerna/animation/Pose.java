package dev.lucerna.animation;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The changeable twin of a {@link ControlPoint}, which frames sample into. */
final class Pose {
    final Vector3d position = new Vector3d();
    final Quaterniond rotation = new Quaterniond();
    final Vector3d scale = new Vector3d(1);
    private final Matrix4d matrix = new Matrix4d();

    /** Returns the matrix or its inverse, in an object that the next call reuses. */
    Matrix4d matrix(boolean inverse) {
        return inverse
                ? matrix.translationRotateScaleInvert(position, rotation, scale)
                : matrix.translationRotateScale(position, rotation, scale);
    }

    /** Inverts each part. Together they make the inverse matrix only if the scale is the same along every axis. */
    void invertParts() {
        matrix(true).getTranslation(position);
        rotation.conjugate();
        scale.set(1 / scale.x, 1 / scale.y, 1 / scale.z);
    }

    boolean isSingular() {
        return !Double.isFinite(1 / (scale.x * scale.y * scale.z));
    }

    ControlPoint toControlPoint() {
        return new ControlPoint(position, rotation, scale);
    }
}
