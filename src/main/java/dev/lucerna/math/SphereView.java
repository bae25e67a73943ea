package dev.lucerna.math;

import org.joml.Vector3dc;

/** A read-only view of a bounding sphere. */
public sealed interface SphereView permits BoundingSphere {
    Vector3dc center();

    /** Returns the radius: -1 when empty, and possibly infinite. */
    double radius();

    /** Returns false for the empty sphere. */
    default boolean isValid() {
        return radius() >= 0;
    }

    default boolean contains(Vector3dc point) {
        return center().distance(point) <= radius();
    }
}
