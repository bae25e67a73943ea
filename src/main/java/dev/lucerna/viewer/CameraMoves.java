package dev.lucerna.viewer;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The movements that manipulators share. */
final class CameraMoves {
    private static final double NEAR_POLE = 1e-6;

    private CameraMoves() {}

    /** Moves the scene by a matrix in eye space, which is to move the camera the opposite way. */
    static void moveScene(Camera camera, Matrix4dc inEyeSpace) {
        camera.setViewMatrix(RowMajor.product(camera.getViewMatrix(), inEyeSpace));
    }

    /** Enlarges the picture about its middle, without moving the eye. */
    static void magnify(Camera camera, double factor) {
        camera.setProjectionMatrix(new Matrix4d(camera.getProjectionMatrix()).scaleLocal(factor, factor, 1));
    }

    /**
     * Turns the scene about a point straight ahead, keeping the horizon level: by {@code yaw} radians about {@code up},
     * and by {@code pitch} about the picture's horizontal, as far as the poles.
     */
    static void turnLevel(Camera camera, Vector3dc up, double yaw, double pitch, double pivotDistance) {
        Vector3d seen =
                camera.getViewMatrix().transformDirection(up, new Vector3d()).normalize();
        double upright = Math.hypot(seen.x, seen.y);
        double roll = upright < NEAR_POLE ? 0 : Math.atan2(seen.x, seen.y);
        double tilt = Math.atan2(seen.z, upright);
        double allowed = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tilt + pitch)) - tilt;
        Quaterniond turn = new Quaterniond().rotateX(allowed).rotateZ(roll).rotateAxis(yaw, seen);
        moveScene(camera, new Matrix4d().rotationAround(turn, 0, 0, -pivotDistance));
    }

    /** Returns a unit copy of an up direction. */
    static Vector3d direction(Vector3dc up) {
        Vector3d unit = up.normalize(new Vector3d());
        if (!unit.isFinite()) {
            throw new IllegalArgumentException("Up must be a direction, not " + up.x() + " " + up.y() + " " + up.z());
        }
        return unit;
    }
}
