package dev.lucerna.math;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A read-only view of an axis-aligned box. */
public sealed interface BoxView permits BoundingBox {
    Vector3dc min();

    Vector3dc max();

    /** Returns false for the empty box. */
    default boolean isValid() {
        return min().x() <= max().x() && min().y() <= max().y() && min().z() <= max().z();
    }

    default Vector3d center(Vector3d dest) {
        return min().add(max(), dest).mul(0.5);
    }

    /** Returns half the diagonal. */
    default double radius() {
        return min().distance(max()) / 2;
    }

    /** Stores corner 0 to 7 in {@code dest}. Bits 0, 1 and 2 of the index choose the maximum along x, y and z. */
    default Vector3d corner(int index, Vector3d dest) {
        Objects.checkIndex(index, 8);
        return dest.set(
                (index & 1) == 0 ? min().x() : max().x(),
                (index & 2) == 0 ? min().y() : max().y(),
                (index & 4) == 0 ? min().z() : max().z());
    }

    /** Returns a corner as a new vector. */
    default Vector3d corner(int index) {
        return corner(index, new Vector3d());
    }

    default boolean contains(Vector3dc point) {
        return point.x() >= min().x()
                && point.x() <= max().x()
                && point.y() >= min().y()
                && point.y() <= max().y()
                && point.z() >= min().z()
                && point.z() <= max().z();
    }
}
