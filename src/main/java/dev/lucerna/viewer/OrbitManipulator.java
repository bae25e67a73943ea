package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns the scene like a turntable, so that up stays up. The wheel zooms towards what is under the pointer. */
public final class OrbitManipulator extends PivotManipulator {
    private static final double RADIANS_PER_HALF_PICTURE = Math.PI / 2;

    /** In world space. A tracker turns it with its node. */
    final Vector3d up;

    /** An orbit with +Z up. */
    public OrbitManipulator() {
        this(new Vector3d(0, 0, 1));
    }

    /** An orbit about a direction in world space, which is copied. */
    public OrbitManipulator(Vector3dc up) {
        super(true);
        this.up = CameraMoves.direction(up);
    }

    @Override
    void rotate(Camera camera, double fromX, double fromY, double toX, double toY) {
        double yaw = (toX - fromX) * RADIANS_PER_HALF_PICTURE;
        double pitch = (fromY - toY) * RADIANS_PER_HALF_PICTURE;
        CameraMoves.turnLevel(camera, up, yaw, pitch, getDistance());
    }
}
