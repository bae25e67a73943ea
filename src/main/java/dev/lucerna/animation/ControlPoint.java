package dev.lucerna.animation;

import dev.lucerna.internal.Require;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A placement on an {@link AnimationPath}: scale, then rotation, then position. The parts are copied, and the rotation
 * is normalised.
 */
public record ControlPoint(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
    public ControlPoint {
        position = new Vector3d(Require.finite(position, "position", "a control point"));
        rotation = Require.rotation(rotation, "rotation", "a control point", new Quaterniond());
        scale = new Vector3d(Require.finite(scale, "scale", "a control point"));
    }

    public ControlPoint(Vector3dc position, Quaterniondc rotation) {
        this(position, rotation, new Vector3d(1));
    }

    public ControlPoint(Vector3dc position) {
        this(position, new Quaterniond());
    }

    /** Stores the matrix from the placed space to its parent's in {@code dest}. */
    public Matrix4d getMatrix(Matrix4d dest) {
        return dest.translationRotateScale(position, rotation, scale);
    }

    /** Stores the inverse of {@link #getMatrix} in {@code dest}. It is not finite if a scale is zero. */
    public Matrix4d getInverse(Matrix4d dest) {
        return dest.translationRotateScaleInvert(position, rotation, scale);
    }
}
