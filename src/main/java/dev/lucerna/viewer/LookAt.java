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
        return framing(bound, projection, new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));
    }

    /** Returns the view along any direction in which a sphere just fits. */
    public static LookAt framing(SphereView bound, Matrix4dc projection, Vector3dc direction, Vector3dc up) {
        Vector3dc center = bound.isValid() ? bound.center() : new Vector3d();
        double radii = projection.isAffine() ? RADII_WITHOUT_PERSPECTIVE : Math.hypot(1, narrowScale(projection));
        return new LookAt(
                direction.normalize(-radius(bound) * radii, new Vector3d()).add(center), center, up);
    }

    /** Returns how far the centre is from the eye. */
    public double distance() {
        return eye.distance(center);
    }

    public void applyTo(Camera camera) {
        camera.setViewMatrixAsLookAt(eye, center, up);
    }

    /** Returns the radius to make room for. */
    static double radius(SphereView bound) {
        return bound.radius() > 0 && Double.isFinite(bound.radius()) ? bound.radius() : 1;
    }

    /** Returns a projection's scale across the picture's narrower side. */
    static double narrowScale(Matrix4dc projection) {
        return Math.max(Math.abs(projection.m00()), Math.abs(projection.m11()));
    }
}
