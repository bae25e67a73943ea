package dev.lucerna.pick;

import dev.lucerna.internal.Require;
import dev.lucerna.scene.Camera;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A half-line or a segment in world space. It holds copies.
 *
 * @param direction of any length but 0; it is normalised
 * @param length how far it reaches, which may be infinite
 */
public record Ray(Vector3dc origin, Vector3dc direction, double length) {
    public Ray {
        origin = new Vector3d(Require.finite(origin, "origin", "a ray"));
        direction = direction.normalize(new Vector3d());
        if (!(direction.lengthSquared() > 0.5)) {
            throw Require.refusal("direction", "a ray", "is zero or not finite");
        }
        Require.within(length, 0, Double.POSITIVE_INFINITY, "length", "a ray");
    }

    /** A ray without end. */
    public Ray(Vector3dc origin, Vector3dc direction) {
        this(origin, direction, Double.POSITIVE_INFINITY);
    }

    /** Returns the segment from one point to another. */
    public static Ray between(Vector3dc start, Vector3dc end) {
        return new Ray(start, end.sub(start, new Vector3d()), start.distance(end));
    }

    /**
     * Returns the line of sight through a point of a camera's picture, where x and y go from -1 at the left and bottom
     * to 1 at the right and top. It starts at the eye, or level with it in an orthographic view.
     *
     * @throws IllegalArgumentException if the camera's view or projection is singular
     */
    public static Ray through(Camera camera, double x, double y) {
        Lens lens = Lens.of(camera);
        if (lens == null) {
            throw Require.refusal("view or projection", camera, "is singular");
        }
        return lens.lineOfSight(x, y);
    }

    /** Returns the point at a distance from the origin. */
    public Vector3d at(double distance) {
        return origin.fma(distance, direction, new Vector3d());
    }
}
