package dev.lucerna.scene;

import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import dev.lucerna.math.Decomposition;
import dev.lucerna.math.Quaternions;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Rotations that turn something towards the eye, for billboards and automatic transforms. Not thread-safe. */
@Internal
public final class Facing {
    static final Vector3dc Z = new Vector3d(0, 0, 1);
    static final Vector3dc FRONT = new Vector3d(0, -1, 0);

    private static final double TOLERANCE = 1e-13;

    /** Shared, so that thousands of nodes work in memory that is already in the cache. */
    private static final ThreadLocal<Facing> SCRATCH = ThreadLocal.withInitial(Facing::new);

    private final Vector3d axis = new Vector3d(Z);
    private final Vector3d normal = new Vector3d(FRONT);
    private final Vector3d toEye = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d side = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Quaterniond first = new Quaterniond();
    private @Nullable Decomposition parts;

    public Facing() {}

    /** Returns this thread's own. */
    static Facing scratch() {
        return SCRATCH.get();
    }

    /** Stores the direction of a vector that a node is given. */
    static void setDirection(Vector3dc value, String what, Node owner, Vector3d dest) {
        if (Require.finite(value, what, owner).lengthSquared() == 0) {
            throw Require.refusal(what, owner, "must not be zero");
        }
        value.normalize(dest);
    }

    /** Takes an axis and a normal, which have length 1. */
    public Facing set(Vector3dc unitAxis, Vector3dc unitNormal) {
        axis.set(unitAxis);
        normal.set(unitNormal);
        return this;
    }

    /** Does the work of {@link Billboard#computeMatrix} for a child at a position. */
    public Matrix4d turn(Matrix4d modelView, Billboard.Mode mode, Vector3dc position, Vector3dc eye) {
        from(position, eye);
        Quaterniondc turn = switch (mode) {
            case POINT_ROT_EYE -> withScreen(modelView);
            case POINT_ROT_WORLD -> inWorld();
            case AXIAL_ROT -> aboutAxis();
        };
        return RowMajor.preMultRotate(RowMajor.preMultTranslate(modelView, position), turn);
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
        return turnTowards(ahead, across, axis, rotation);
    }

    /** Points the normal at the eye: without rolling for the default axis and normal, and else by the shortest way. */
    Quaterniond inWorld() {
        if (axis.distanceSquared(Z) == 0 && normal.distanceSquared(FRONT) == 0) {
            double level = Math.sqrt(toEye.x * toEye.x + toEye.y * toEye.y);
            return aboutAxis().mul(turnTowards(level, -toEye.z, side.set(1, 0, 0), first));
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
        return rotation.mul(turnTowards(up.y, -up.x, Z, first));
    }

    /** Undoes the rotation of the model-view matrix, wherever the eye is. */
    Quaterniond parallelToScreen(Matrix4dc modelView) {
        if (keepsShapes(modelView)) {
            return rotation.setFromUnnormalized(modelView).normalize().conjugate();
        }
        if (parts == null) {
            parts = new Decomposition();
        }
        return parts.set(modelView) ? parts.rotation().conjugate(rotation) : rotation.identity();
    }

    /** Returns whether a matrix neither mirrors nor distorts. Only then is its volume the cube of its mean stretch. */
    private static boolean keepsShapes(Matrix4dc m) {
        double meanSquare = (Vector3d.lengthSquared(m.m00(), m.m01(), m.m02())
                        + Vector3d.lengthSquared(m.m10(), m.m11(), m.m12())
                        + Vector3d.lengthSquared(m.m20(), m.m21(), m.m22()))
                / 3;
        return m.determinant3x3() > (1 - TOLERANCE) * meanSquare * Math.sqrt(meanSquare);
    }

    /**
     * Turns about a unit axis by {@code atan2(y, x)}. Trigonometry would cost more than all the rest of a billboard.
     */
    private static Quaterniond turnTowards(double x, double y, Vector3dc about, Quaterniond dest) {
        double length = Math.sqrt(x * x + y * y);
        if (length == 0) {
            return dest.identity();
        }
        // Both pairs are in the ratio of the half angle's sine and cosine, and each is exact where the other cancels.
        double sine = x < 0 ? length - x : y;
        double cosine = x < 0 ? y : length + x;
        return dest.set(about.x() * sine, about.y() * sine, about.z() * sine, cosine)
                .normalize();
    }
}
