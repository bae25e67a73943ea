package dev.lucerna.pick;

import dev.lucerna.math.Frustum;
import dev.lucerna.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** One question put to one camera's world, and the answers so far. */
final class Probe {
    /** Keeps a segment that ends on a face from missing it by rounding. */
    private static final double SLACK = 1e-12;

    /** In pixels: keeps a rectangle without width from being singular. */
    private static final double LEAST_HALF_SIZE = 1e-3;

    /** The ray, or the line of sight through the middle of the area. */
    final Ray ray;

    final @Nullable Lens lens;
    final Wanted wanted;
    final List<Hit> hits = new ArrayList<>();

    /** The cameras that were met and are still to be searched. */
    final List<Stage> stages = new ArrayList<>();

    /** The distances along the ray that count. The far one shrinks when only the nearest hit is wanted. */
    double near;

    double far;

    /** Kept only if that is what is wanted. */
    double nearestDistance = Double.POSITIVE_INFINITY;

    boolean inPicture;
    boolean rectangle;

    /** In pixels of the surface. */
    double tolerance;

    /** Leads from the world to (x, y, depth, w), where the area is {@code |x|, |y| <= w}. Null if it has no width. */
    @Nullable
    Matrix4d toArea;

    Probe(Ray ray, @Nullable Lens lens, Wanted wanted) {
        this.ray = ray;
        this.lens = lens;
        this.wanted = wanted;
        far = ray.length() * (1 + SLACK);
    }

    static Probe ofPointer(Lens lens, Area point, double tolerance, Wanted wanted) {
        double radius = tolerance * lens.pixelRatio;
        Probe probe = around(lens, point, radius, radius, wanted);
        probe.tolerance = radius;
        return probe;
    }

    static Probe ofRectangle(Lens lens, Area area, Wanted wanted) {
        double halfWidth = Math.max((area.right() - area.left()) / 2, LEAST_HALF_SIZE);
        double halfHeight = Math.max((area.top() - area.bottom()) / 2, LEAST_HALF_SIZE);
        Probe probe = around(lens, area, halfWidth, halfHeight, wanted);
        probe.rectangle = true;
        return probe;
    }

    private static Probe around(Lens lens, Area area, double halfWidth, double halfHeight, Wanted wanted) {
        Viewport viewport = lens.viewport;
        double x = (area.left() + area.right() - 2.0 * viewport.x()) / viewport.width() - 1;
        double y = (area.bottom() + area.top() - 2.0 * viewport.y()) / viewport.height() - 1;
        var probe = new Probe(lens.lineOfSight(x, y), lens, wanted);
        double depthPerUnit = -lens.view.transformDirection(probe.ray.direction(), new Vector3d()).z;
        probe.inPicture = true;
        probe.near = lens.nearDepth() / depthPerUnit;
        probe.far = lens.farDepth() / depthPerUnit;
        if (halfWidth > 0) {
            probe.toArea = new Matrix4d()
                    .scaling(viewport.width() / (2 * halfWidth), viewport.height() / (2 * halfHeight), 1)
                    .translate(-x, -y, 0)
                    .mul(lens.projection)
                    .setRow(2, new Vector4d(0, 0, -1, 0))
                    .determineProperties()
                    .mul(lens.view);
        }
        return probe;
    }

    /** Sets {@code dest} to planes around the area or the ray, in world space. */
    Frustum enclose(Frustum dest) {
        dest.clear();
        if (toArea != null) {
            return dest.addSides(toArea);
        }
        Vector3d across = new Vector3d(1, 0, 0).cross(ray.direction());
        if (across.lengthSquared() < 0.5) {
            across.set(0, 1, 0).cross(ray.direction());
        }
        for (int side = 0; side < 4; side++) {
            dest.addPlane(across.x, across.y, across.z, -across.dot(ray.origin()));
            across.cross(ray.direction());
        }
        return dest;
    }

    /** Returns the distance along the ray at which a point of the world lies. */
    double distanceTo(Vector3dc point) {
        Vector3dc origin = ray.origin();
        return ray.direction().dot(point.x() - origin.x(), point.y() - origin.y(), point.z() - origin.z());
    }
}
