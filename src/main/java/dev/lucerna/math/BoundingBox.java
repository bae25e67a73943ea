package dev.lucerna.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box that starts empty and grows. Growing by an empty volume changes nothing. */
public final class BoundingBox implements BoxView {
    private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

    public BoundingBox() {}

    public BoundingBox(Vector3dc min, Vector3dc max) {
        this.min.set(min);
        this.max.set(max);
    }

    @Override
    public Vector3dc min() {
        return min;
    }

    @Override
    public Vector3dc max() {
        return max;
    }

    public BoundingBox clear() {
        min.set(Double.POSITIVE_INFINITY);
        max.set(Double.NEGATIVE_INFINITY);
        return this;
    }

    public BoundingBox set(BoxView other) {
        min.set(other.min());
        max.set(other.max());
        return this;
    }

    /** Grows to hold a point. A coordinate that is not a number is ignored. */
    public BoundingBox expandBy(double x, double y, double z) {
        min.set(x < min.x ? x : min.x, y < min.y ? y : min.y, z < min.z ? z : min.z);
        max.set(x > max.x ? x : max.x, y > max.y ? y : max.y, z > max.z ? z : max.z);
        return this;
    }

    public BoundingBox expandBy(Vector3dc point) {
        return expandBy(point.x(), point.y(), point.z());
    }

    public BoundingBox expandBy(BoxView box) {
        return box.isValid() ? expandBy(box.min()).expandBy(box.max()) : this;
    }

    public BoundingBox expandBy(SphereView sphere) {
        if (!sphere.isValid()) {
            return this;
        }
        Vector3dc center = sphere.center();
        double radius = sphere.radius();
        expandBy(center.x() - radius, center.y() - radius, center.z() - radius);
        return expandBy(center.x() + radius, center.y() + radius, center.z() + radius);
    }

    @Override
    public String toString() {
        return isValid() ? "box from " + min + " to " + max : "empty box";
    }
}
