package dev.lucerna.math;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * Rotations as OSG builds them, where JOML differs: every result is finite and exact to the last digits, also for zero
 * axes and opposite directions. Angles are radians. Each method stores its result in {@code dest} and returns it.
 */
public final class Quaternions {
    /** Rotations whose dot product is this close to 1 are blended in a straight line. */
    private static final double NEARLY_EQUAL = 1e-5;

    private Quaternions() {}

    /** Turns counter-clockwise about an axis of any length. A zero axis gives no rotation. */
    public static Quaterniond angleAxis(double angle, Vector3dc axis, Quaterniond dest) {
        double length = axis.length();
        if (length == 0) {
            return dest.identity();
        }
        double factor = Math.sin(angle / 2) / length;
        return dest.set(axis.x() * factor, axis.y() * factor, axis.z() * factor, Math.cos(angle / 2));
    }

    /** Turns one direction into another by the shortest way. They may have any length; zero gives no rotation. */
    public static Quaterniond fromTo(Vector3dc from, Vector3dc to, Quaterniond dest) {
        double lengths = from.length() * to.length();
        if (lengths == 0) {
            return dest.identity();
        }
        double x = (from.y() * to.z() - from.z() * to.y()) / lengths;
        double y = (from.z() * to.x() - from.x() * to.z()) / lengths;
        double z = (from.x() * to.y() - from.y() * to.x()) / lengths;
        double cosine = from.dot(to) / lengths;
        double sineSquared = x * x + y * y + z * z;
        if (cosine >= 0) {
            return dest.set(x, y, z, 1 + cosine).normalize();
        }
        // The same 1 + cosine, in a form that keeps its digits as the directions become opposite.
        return sineSquared > 1e-16
                ? dest.set(x, y, z, sineSquared / (1 - cosine)).normalize()
                : halfTurnAcross(from, dest);
    }

    /** Turns by {@code first} and then by {@code second}: OSG's {@code first * second}. */
    public static Quaterniond multiply(Quaterniondc first, Quaterniondc second, Quaterniond dest) {
        return second.mul(first, dest);
    }

    /** Blends two unit quaternions at a steady rate by the short way. Nearly equal ones are blended linearly. */
    public static Quaterniond slerp(double ratio, Quaterniondc from, Quaterniondc to, Quaterniond dest) {
        double x = from.x();
        double y = from.y();
        double z = from.z();
        double w = from.w();
        double angle = arc(from, to, dest);
        double kept = angle == 0 ? 1 : Math.cos(ratio * angle);
        double gained = angle == 0 ? ratio : Math.sin(ratio * angle);
        return dest.mul(gained).add(x * kept, y * kept, z * kept, w * kept);
    }

    /**
     * Does the part of {@link #slerp} that is the same for every ratio, and returns an angle of at most a right one.
     * The blend is {@code from * cos(ratio * angle) + heading * sin(ratio * angle)}, or for an angle of 0, {@code from
     * + heading * ratio}.
     */
    public static double arc(Quaterniondc from, Quaterniondc to, Quaterniond heading) {
        double dot = from.dot(to);
        double sign = dot < 0 ? -1 : 1;
        double angle = 1 - Math.abs(dot) > NEARLY_EQUAL ? Math.acos(Math.abs(dot)) : 0;
        double along = angle == 0 ? 1 : Math.abs(dot);
        double across = angle == 0 ? 1 : Math.sin(angle);
        heading.set(
                (sign * to.x() - along * from.x()) / across,
                (sign * to.y() - along * from.y()) / across,
                (sign * to.z() - along * from.z()) / across,
                (sign * to.w() - along * from.w()) / across);
        return angle;
    }

    /** Of the many half turns that reverse a direction, chooses the one that OSG does. */
    private static Quaterniond halfTurnAcross(Vector3dc direction, Quaterniond dest) {
        double small = 0.6 * direction.length();
        if (Math.abs(direction.x()) < small) {
            return dest.set(0, direction.z(), -direction.y(), 0).normalize();
        }
        if (Math.abs(direction.y()) < small) {
            return dest.set(-direction.z(), 0, direction.x(), 0).normalize();
        }
        return dest.set(direction.y(), -direction.x(), 0, 0).normalize();
    }
}
