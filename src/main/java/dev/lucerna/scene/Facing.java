package dev.lucerna.scene;

import dev.lucerna.internal.Require;
import dev.lucerna.math.Decomposition;
import dev.lucerna.math.Quaternions;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Rotations that turn something towards the eye, for billboards and automatic transforms. Not thread-safe. */
final class Facing {
    private static final Vector3dc Z = new Vector3d(0, 0, 1);
    private static final ThreadLocal<Decomposition> SCRATCH_PARTS = ThreadLocal.withInitial(Decomposition::new);

    private final Vector3d axis = new Vector3d(Z);
    private final Vector3d normal = new Vector3d(0, -1, 0);
    private final Vector3d toEye = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d side = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Quaterniond first = new Quaterniond();

    void set(Facing other) {
        axis.set(other.axis);
        normal.set(other.normal);
    }

    Vector3dc axis() {
        return axis;
    }

    void setAxis(Vector3dc value, Node owner) {
        axis.set(direction(value, "axis", owner)).normalize();
    }

    Vector3dc normal() {
        return normal;
    }

    void setNormal(Vector3dc value, Node owner) {
        normal.set(direction(value, "normal", owner)).normalize();
    }

    /** Sets the line of sight for the methods below. Each of them returns the same reused quaternion. */
    Facing from(Vector3dc position, Vector3dc eye) {
        eye.sub(position, toEye);
        return this;
    }

    /** Turns about the axis, until the normal comes as near to the eye as it can. */
    Quaterniond aboutAxis() {
        double sideLength = axis.cross(normal, side).length();
        double across = sideLength == 0 ? 0 : toEye.dot(side) / sideLength;
        double ahead = toEye.dot(normal);
        return Quaternions.angleAxis(across == 0 && ahead == 0 ? 0 : Math.atan2(across, ahead), axis, rotation);
    }

    /** Points the normal at the eye: without rolling for the default axis and normal, and else by the shortest way. */
    Quaterniond inWorld() {
        if (axis.distanceSquared(Z) == 0 && normal.distanceSquared(0, -1, 0) == 0) {
            double tilt = Math.atan2(-toEye.z, Math.sqrt(toEye.x * toEye.x + toEye.y * toEye.y));
            return aboutAxis().mul(Quaternions.angleAxis(tilt, side.set(1, 0, 0), first));
        }
        return Quaternions.fromTo(normal, toEye, rotation);
    }

    /** Points the normal at the eye, and keeps the top of the screen up. */
    Quaterniond withScreen(Matrix4dc modelView) {
        if (toEye.lengthSquared() == 0) {
            return rotation.identity();
        }
        // OSG takes a normal along either direction of Z to be in place already.
        boolean alongZ = normal.x == 0 && normal.y == 0;
        return zToEye(modelView).mul(Quaternions.fromTo(alongZ ? Z : normal, Z, first));
    }

    /** Points +Z at the eye, with +Y towards the top of the screen. */
    Quaterniond zToEye(Matrix4dc modelView) {
        up.set(modelView.m01(), modelView.m11(), modelView.m21());
        Quaternions.fromTo(Z, toEye, rotation).transformInverse(up);
        double roll = up.x == 0 && up.y == 0 ? 0 : Math.atan2(-up.x, up.y);
        return rotation.mul(Quaternions.angleAxis(roll, Z, first));
    }

    /** Undoes the rotation of the model-view matrix, wherever the eye is. */
    Quaterniond parallelToScreen(Matrix4dc modelView) {
        Decomposition parts = SCRATCH_PARTS.get();
        return parts.set(modelView) ? parts.rotation().conjugate(rotation) : rotation.identity();
    }

    private static Vector3dc direction(Vector3dc value, String what, Node owner) {
        if (Require.finite(value, what, owner).lengthSquared() == 0) {
            throw Require.refusal(what, owner, "must not be zero");
        }
        return value;
    }
}
