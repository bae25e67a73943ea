package dev.lucerna.viewer;

import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Camera;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A place to look from, in world space: the eye, the point it looks at, and which way is up. It holds copies. */
public record LookAt(Vector3dc eye, Vector3dc center, Vector3dc up) {
    private static final double RADII_WITHOUT_PERSPECTIVE = 3.5;

    /** The eye and the centre must differ, and {@code up} must not lie along the line between them. */
    public LookAt {
        eye = new Vector3d(eye);
        center = new Vector3d(center);
        up = new Vector3d(up);
        if (!new Matrix4d().setLookAt(eye, center, up).isFinite()) {
            throw new IllegalArgumentException(
                    "The view is undefined: the eye is on the centre, or up is along the line of sight");
        }
    }

    /**
     * Returns the view along +Y, with Z up, in which a sphere just fits. An empty, pointlike or infinite sphere counts
     * as one of radius 1.
     */
    public static LookAt framing(SphereView bound, Matrix4dc projection) {
        Vector3dc center = bound.isValid() ? bound.center() : new Vector3d();
        double radius = bound.radius() > 0 && Double.isFinite(bound.radius()) ? bound.radius() : 1;
        double focalLength = Math.max(Math.abs(projection.m00()), Math.abs(projection.m11()));
        double distance = radius * (projection.isAffine() ? RADII_WITHOUT_PERSPECTIVE : Math.hypot(1, focalLength));
        return new LookAt(new Vector3d(0, -distance, 0).add(center), center, new Vector3d(0, 0, 1));
    }

    public void applyTo(Camera camera) {
        camera.setViewMatrixAsLookAt(eye, center, up);
    }
}
