package dev.lucerna.math;

import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A convex volume of up to six planes, in double precision. With no planes it holds everything. Tests are
 * conservative: a volume is outside only when it lies wholly behind one plane.
 */
public final class Frustum {
    /** What {@link #cutting} returns for a box that is outside. */
    public static final int BEHIND = -1;

    private static final int MOST_PLANES = 6;

    /** a, b, c, d for each plane, with {@code ax + by + cz + d >= 0} inside. The normals have any length. */
    private final double[] planes = new double[4 * MOST_PLANES];

    private int length;

    /** Where a volume lies. */
    public enum Containment {
        OUTSIDE,
        PARTLY_INSIDE,
        INSIDE
    }

    public Frustum clear() {
        length = 0;
        return this;
    }

    /** Adds the plane that keeps points with {@code ax + by + cz + d >= 0}. */
    public Frustum addPlane(double a, double b, double c, double d) {
        if (length == planes.length) {
            throw new IllegalStateException("A frustum has at most " + MOST_PLANES + " planes");
        }
        planes[length++] = a;
        planes[length++] = b;
        planes[length++] = c;
        planes[length++] = d;
        return this;
    }

    /** Adds the left, right, bottom and top planes of a matrix that leads to clip space. */
    public Frustum addSides(Matrix4dc m) {
        for (int sign = 1; sign >= -1; sign -= 2) {
            addPlane(
                    m.m03() + sign * m.m00(),
                    m.m13() + sign * m.m10(),
                    m.m23() + sign * m.m20(),
                    m.m33() + sign * m.m30());
            addPlane(
                    m.m03() + sign * m.m01(),
                    m.m13() + sign * m.m11(),
                    m.m23() + sign * m.m21(),
                    m.m33() + sign * m.m31());
        }
        return this;
    }

    /** Becomes {@code outer} as seen from the space that {@code m} leads out of. The matrix may be singular. */
    public Frustum setLocal(Frustum outer, Matrix4dc m) {
        length = outer.length;
        for (int i = 0; i < length; i += 4) {
            double a = outer.planes[i];
            double b = outer.planes[i + 1];
            double c = outer.planes[i + 2];
            double d = outer.planes[i + 3];
            planes[i] = m.m00() * a + m.m01() * b + m.m02() * c + m.m03() * d;
            planes[i + 1] = m.m10() * a + m.m11() * b + m.m12() * c + m.m13() * d;
            planes[i + 2] = m.m20() * a + m.m21() * b + m.m22() * c + m.m23() * d;
            planes[i + 3] = m.m30() * a + m.m31() * b + m.m32() * c + m.m33() * d;
        }
        return this;
    }

    /** Returns a word with a bit for each plane. */
    public int allPlanes() {
        return (1 << (length / 4)) - 1;
    }

    /**
     * Tests the box with the given centre and half sizes against the planes with a bit in {@code tested}. Returns
     * {@link #BEHIND}, or else the bits of those that cut it: the only ones to test for whatever lies in the box.
     */
    public int cutting(int tested, double x, double y, double z, double halfX, double halfY, double halfZ) {
        int cutting = 0;
        for (int i = 0, bit = 1; bit <= tested; i += 4, bit <<= 1) {
            if ((tested & bit) == 0) {
                continue;
            }
            double distance = planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3];
            double reach =
                    Math.abs(planes[i]) * halfX + Math.abs(planes[i + 1]) * halfY + Math.abs(planes[i + 2]) * halfZ;
            if (distance < -reach) {
                return BEHIND;
            }
            cutting |= distance >= reach ? 0 : bit;
        }
        return cutting;
    }

    /** Tests the box with the given centre and half sizes. */
    public Containment test(double x, double y, double z, double halfX, double halfY, double halfZ) {
        int cutting = cutting(allPlanes(), x, y, z, halfX, halfY, halfZ);
        return cutting == BEHIND ? Containment.OUTSIDE : cutting == 0 ? Containment.INSIDE : Containment.PARTLY_INSIDE;
    }

    /** Tests a box. An empty one is outside. */
    public Containment test(BoxView box) {
        if (!box.isValid()) {
            return Containment.OUTSIDE;
        }
        Vector3dc min = box.min();
        double halfX = (box.max().x() - min.x()) / 2;
        double halfY = (box.max().y() - min.y()) / 2;
        double halfZ = (box.max().z() - min.z()) / 2;
        return test(min.x() + halfX, min.y() + halfY, min.z() + halfZ, halfX, halfY, halfZ);
    }

    /** Returns whether a sphere is empty or lies wholly behind a plane. */
    public boolean excludes(SphereView sphere) {
        return !sphere.isValid() || excludes(sphere.center(), sphere.radius());
    }

    /** Returns whether a sphere lies wholly behind one of the planes. */
    public boolean excludes(Vector3dc center, double radius) {
        double radiusSquared = radius * radius;
        for (int i = 0; i < length; i += 4) {
            double a = planes[i];
            double b = planes[i + 1];
            double c = planes[i + 2];
            double distance = a * center.x() + b * center.y() + c * center.z() + planes[i + 3];
            if (distance < 0 && distance * distance > radiusSquared * (a * a + b * b + c * c)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a slanted box lies wholly behind a plane. The columns of {@code axes} reach to its faces. */
    public boolean excludes(Vector3dc center, Matrix3dc axes) {
        for (int i = 0; i < length; i += 4) {
            double distance = center.dot(planes[i], planes[i + 1], planes[i + 2]) + planes[i + 3];
            if (distance < -reach(axes, planes[i], planes[i + 1], planes[i + 2])) {
                return true;
            }
        }
        return false;
    }

    /** Returns how far such a box reaches from its centre along a direction, times the length of that. */
    public static double reach(Matrix3dc axes, double x, double y, double z) {
        return Math.abs(axes.m00() * x + axes.m01() * y + axes.m02() * z)
                + Math.abs(axes.m10() * x + axes.m11() * y + axes.m12() * z)
                + Math.abs(axes.m20() * x + axes.m21() * y + axes.m22() * z);
    }
}
