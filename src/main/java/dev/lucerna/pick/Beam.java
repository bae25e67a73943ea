package dev.lucerna.pick;

import dev.lucerna.math.SphereView;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A ray in some node's space. Its direction is not normalised, so its distances are still the world's. */
final class Beam implements Region {
    /** Stands for 1 / 0, since infinity times 0 is not a number. */
    private static final double STEEPEST = 1e200;

    private static final double SPHERE_SLACK = 1 + 1e-6;

    double near;
    double far;

    /** The shares of the second and third corners in the point that {@link #meet} last found. */
    double second;

    double third;

    private final Vector3d origin = new Vector3d();
    private final Vector3d direction = new Vector3d();

    /** Two directions at right angles to the ray, of any length. */
    private final Vector3d across = new Vector3d();

    private final Vector3d up = new Vector3d();
    private double perLengthSquared;
    private double perX;
    private double perY;
    private double perZ;

    /** Where in a box the side is that the ray enters by: 0 for the minimum, 3 for the maximum. */
    private int sideX;

    private int sideY;
    private int sideZ;

    /** Becomes a ray of the world, as an affine matrix takes it to a local space. */
    void set(Ray ray, Matrix4dc worldToLocal) {
        worldToLocal.transformPosition(ray.origin(), origin);
        worldToLocal.transformDirection(ray.direction(), direction);
        perLengthSquared = 1 / direction.lengthSquared();
        perX = reciprocal(direction.x);
        perY = reciprocal(direction.y);
        perZ = reciprocal(direction.z);
        sideX = perX < 0 ? 3 : 0;
        sideY = perY < 0 ? 3 : 0;
        sideZ = perZ < 0 ? 3 : 0;
        if (Math.abs(direction.x) > Math.abs(direction.z)) {
            across.set(-direction.y, direction.x, 0);
        } else {
            across.set(0, -direction.z, direction.y);
        }
        direction.cross(across, up);
    }

    @Override
    public double entry(float[] boxes, int at) {
        double enter = Math.max(
                Math.max((boxes[at + sideX] - origin.x) * perX, (boxes[at + 1 + sideY] - origin.y) * perY),
                Math.max((boxes[at + 2 + sideZ] - origin.z) * perZ, near));
        double leave = Math.min(
                Math.min((boxes[at + 3 - sideX] - origin.x) * perX, (boxes[at + 4 - sideY] - origin.y) * perY),
                (boxes[at + 5 - sideZ] - origin.z) * perZ);
        return enter <= leave ? enter : MISS;
    }

    @Override
    public double limit() {
        return far;
    }

    @Override
    public boolean misses(SphereView sphere) {
        Vector3dc center = sphere.center();
        double x = center.x() - origin.x;
        double y = center.y() - origin.y;
        double z = center.z() - origin.z;
        double closest = Math.max(near, Math.min(far, direction.dot(x, y, z) * perLengthSquared));
        double radius = sphere.radius() * SPHERE_SLACK;
        return Vector3d.lengthSquared(x - closest * direction.x, y - closest * direction.y, z - closest * direction.z)
                > radius * radius;
    }

    /**
     * Returns the distance to a triangle, or {@link #MISS}. Each corner is projected along the ray by itself, so that
     * neighbours agree exactly on the edge between them and no ray slips through.
     */
    double meet(Vector3d a, Vector3d b, Vector3d c) {
        double ax = along(across, a);
        double bx = along(across, b);
        double cx = along(across, c);
        if (ax * bx > 0 && ax * cx > 0) {
            return MISS;
        }
        double ay = along(up, a);
        double by = along(up, b);
        double cy = along(up, c);
        double shareA = bx * cy - by * cx;
        double shareB = cx * ay - cy * ax;
        double shareC = ax * by - ay * bx;
        if (Math.min(shareA, Math.min(shareB, shareC)) < 0 && Math.max(shareA, Math.max(shareB, shareC)) > 0) {
            return MISS;
        }
        double whole = shareA + shareB + shareC;
        second = shareB / whole;
        third = shareC / whole;
        double toA = along(direction, a);
        double distance =
                (toA + second * (along(direction, b) - toA) + third * (along(direction, c) - toA)) * perLengthSquared;
        return distance >= near && distance <= far ? distance : MISS;
    }

    private double along(Vector3d axis, Vector3d point) {
        return axis.x * (point.x - origin.x) + axis.y * (point.y - origin.y) + axis.z * (point.z - origin.z);
    }

    private static double reciprocal(double value) {
        return Math.max(-STEEPEST, Math.min(STEEPEST, 1 / value));
    }
}
