package dev.lucerna.internal;

import java.util.Arrays;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** Argument checks whose messages name the value and its owner. Nothing is allocated unless one fails. */
public final class Require {
    private Require() {}

    public static double finite(double value, String what, Object owner) {
        if (!Double.isFinite(value)) {
            throw refusal(what, owner, "is not finite: " + value);
        }
        return value;
    }

    public static Vector3dc finite(Vector3dc value, String what, Object owner) {
        if (!value.isFinite()) {
            throw refusal(what, owner, "is not finite: " + value.x() + " " + value.y() + " " + value.z());
        }
        return value;
    }

    public static Vector4dc finite(Vector4dc value, String what, Object owner) {
        if (!value.isFinite()) {
            throw refusal(
                    what, owner, "is not finite: " + value.x() + " " + value.y() + " " + value.z() + " " + value.w());
        }
        return value;
    }

    public static Matrix4dc finite(Matrix4dc value, String what, Object owner) {
        if (!value.isFinite()) {
            throw refusal(what, owner, "is not finite: " + Arrays.toString(value.get(new double[16])));
        }
        return value;
    }

    /** Stores a finite quaternion other than zero in {@code dest}, with unit length. */
    public static Quaterniond rotation(Quaterniondc value, String what, Object owner, Quaterniond dest) {
        double lengthSquared = value.lengthSquared();
        if (!(lengthSquared >= Double.MIN_NORMAL && lengthSquared <= Double.MAX_VALUE)) {
            String numbers = value.x() + " " + value.y() + " " + value.z() + " " + value.w();
            throw refusal(what, owner, "is zero or not finite: " + numbers);
        }
        // A unit quaternion keeps its last digits, so that writing and reading a file changes nothing.
        return Math.abs(lengthSquared - 1) > 1e-15 ? value.normalize(dest) : dest.set(value);
    }

    public static double within(double value, double low, double high, String what, Object owner) {
        if (!(value >= low && value <= high)) {
            throw refusal(what, owner, "must be from " + low + " to " + high + ", not " + value);
        }
        return value;
    }

    public static double notNegative(double value, String what, Object owner) {
        if (finite(value, what, owner) < 0) {
            throw refusal(what, owner, "must not be negative: " + value);
        }
        return value;
    }

    public static double positive(double value, String what, Object owner) {
        if (finite(value, what, owner) <= 0) {
            throw refusal(what, owner, "must be above 0, not " + value);
        }
        return value;
    }

    /** Returns the exception for a value that fails some other check. */
    public static IllegalArgumentException refusal(String what, Object owner, String problem) {
        return new IllegalArgumentException("The " + what + " of " + owner + " " + problem);
    }
}
