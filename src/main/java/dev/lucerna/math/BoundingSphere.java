package dev.lucerna.math;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A sphere that starts empty and grows. {@code expandBy} may move the centre to stay small; {@code expandRadiusBy}
 * keeps it. The result always holds what the sphere held before, and growing by an empty volume changes nothing.
 */
public final class BoundingSphere implements SphereView {
    private final Vector3d center = new Vector3d();
    private double radius = -1;

    public BoundingSphere() {}

    public BoundingSphere(Vector3dc center, double radius) {
        set(center, radius);
    }

    @Override
    public Vector3dc center() {
        return center;
    }

    @Override
    public double radius() {
        return radius;
    }

    public BoundingSphere clear() {
        center.zero();
        radius = -1;
        return this;
    }

    public BoundingSphere set(Vector3dc newCenter, double newRadius) {
        center.set(newCenter);
        radius = newRadius;
        return this;
    }

    public BoundingSphere set(SphereView other) {
        return set(other.center(), other.radius());
    }

    /** Becomes the sphere through the corners of {@code box}. */
    public BoundingSphere set(BoxView box) {
        if (!box.isValid()) {
            return clear();
        }
        radius = box.radius();
        if (Double.isFinite(radius)) {
            box.center(center);
            return this;
        }
        return set(center.zero(), Double.POSITIVE_INFINITY);
    }

    public BoundingSphere expandBy(Vector3dc point) {
        return enclose(point, 0);
    }

    public BoundingSphere expandBy(SphereView other) {
        return other.isValid() ? enclose(other.center(), other.radius()) : this;
    }

    public BoundingSphere expandBy(BoxView box) {
        if (!box.isValid() || radius == Double.POSITIVE_INFINITY) {
            return this;
        }
        if (!isValid()) {
            return set(box);
        }
        // OSG's estimate: the box, grown by the point of this sphere that lies opposite each corner.
        var before = new BoundingSphere(center, radius);
        var grown = new BoundingBox().set(box);
        var point = new Vector3d();
        for (int corner = 0; corner < 8; corner++) {
            double distance = box.corner(corner, point).sub(center).length();
            grown.expandBy(point.mul(distance > 0 ? -radius / distance : 0).add(center));
        }
        return set(grown).expandRadiusBy(before);
    }

    public BoundingSphere expandRadiusBy(Vector3dc point) {
        return reach(point, 0);
    }

    public BoundingSphere expandRadiusBy(SphereView other) {
        return other.isValid() ? reach(other.center(), other.radius()) : this;
    }

    public BoundingSphere expandRadiusBy(BoxView box) {
        if (!isValid() || !box.isValid()) {
            return expandBy(box);
        }
        var point = new Vector3d();
        for (int corner = 0; corner < 8; corner++) {
            expandRadiusBy(box.corner(corner, point));
        }
        return this;
    }

    /** Becomes a sphere that holds this one after {@code matrix}: infinite if the matrix is projective. */
    public BoundingSphere transform(Matrix4dc matrix) {
        if (!isValid()) {
            return this;
        }
        if (!matrix.isAffine()) {
            return set(center, Double.POSITIVE_INFINITY);
        }
        matrix.transformPosition(center);
        if (Double.isFinite(radius)) {
            radius *= RowMajor.largestStretch(matrix);
        }
        return this;
    }

    private BoundingSphere reach(Vector3dc otherCenter, double otherRadius) {
        if (!isValid()) {
            return set(otherCenter, otherRadius);
        }
        radius = Math.max(radius, center.distance(otherCenter) + otherRadius);
        return this;
    }

    private BoundingSphere enclose(Vector3dc otherCenter, double otherRadius) {
        double distance = center.distance(otherCenter);
        if (isValid() && distance + otherRadius <= radius) {
            return this;
        }
        if (!isValid() || distance + radius <= otherRadius) {
            return set(otherCenter, otherRadius);
        }
        double grown = (radius + distance + otherRadius) / 2;
        center.lerp(otherCenter, (grown - radius) / distance);
        radius = grown;
        return this;
    }

    @Override
    public String toString() {
        return isValid() ? "sphere at " + center + " with radius " + radius : "empty sphere";
    }
}
