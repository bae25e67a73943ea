package dev.lucerna.draw;

import dev.lucerna.cull.Space;
import dev.lucerna.math.BoxView;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The part of the view that an instance may touch: a box in normalised device coordinates, which count in whole
 * steps from 0 to {@link #LAST_STEP}. What lies outside the view is moved to its edge.
 */
final class ScreenBox {
    static final int BITS = 24;
    static final int LAST_STEP = (1 << BITS) - 1;

    /** More steps than a shader's floats and a depth buffer lose between them. */
    private static final int DEPTH_MARGIN = 16;

    int left;
    int right;
    int bottom;
    int top;
    int near;
    int far;

    private final Vector3d center = new Vector3d();
    private final Vector3d halves = new Vector3d();
    private final Matrix4d toClip = new Matrix4d();
    private double stepsPerColumn;
    private double stepsPerRow;

    /** Takes the projection and the viewport of a space for the boxes that follow. */
    void lookThrough(Space space) {
        toClip.set(space.getProjectionMatrix()).translateLocal(1, 1, 1).scaleLocal(LAST_STEP / 2.0);
        stepsPerColumn = (double) LAST_STEP / space.getViewport().width();
        stepsPerRow = (double) LAST_STEP / space.getViewport().height();
    }

    /**
     * Becomes what a local box covers, or returns false if that may lie anywhere.
     *
     * @param margin how many pixels its primitives may reach beyond its vertices
     * @param solid whether depth alone decides which of two such surfaces shows. If not, it fills all depths.
     */
    boolean set(BoxView local, Matrix4dc modelView, double margin, boolean solid) {
        toEyeSpace(local.min(), local.max(), modelView);
        Matrix4d m = toClip;
        double w = atCenter(m.m03(), m.m13(), m.m23(), m.m33());
        double leastW = w - reach(m.m03(), m.m13(), m.m23());
        double perW = 1 / w;
        double perLeastW = 1 / leastW;
        double x = atCenter(m.m00(), m.m10(), m.m20(), m.m30()) * perW;
        double y = atCenter(m.m01(), m.m11(), m.m21(), m.m31()) * perW;
        double z = atCenter(m.m02(), m.m12(), m.m22(), m.m32()) * perW;
        double halfX = spread(x, m.m00(), m.m10(), m.m20()) * perLeastW + margin * stepsPerColumn;
        double halfY = spread(y, m.m01(), m.m11(), m.m21()) * perLeastW + margin * stepsPerRow;
        double halfZ = spread(z, m.m02(), m.m12(), m.m22()) * perLeastW + DEPTH_MARGIN;
        left = step(x - halfX);
        right = step(x + halfX);
        bottom = step(y - halfY);
        top = step(y + halfY);
        near = solid ? step(z - halfZ) : 0;
        far = solid ? step(z + halfZ) : LAST_STEP;
        return leastW > 0 && local.isValid();
    }

    private void toEyeSpace(Vector3dc min, Vector3dc max, Matrix4dc m) {
        max.sub(min, halves).mul(0.5);
        min.add(halves, center).mulPosition(m);
        halves.set(
                reach(m.m00(), m.m10(), m.m20()), reach(m.m01(), m.m11(), m.m21()), reach(m.m02(), m.m12(), m.m22()));
    }

    private double atCenter(double x, double y, double z, double shift) {
        return x * center.x + y * center.y + z * center.z + shift;
    }

    private double reach(double x, double y, double z) {
        return Math.abs(x) * halves.x + Math.abs(y) * halves.y + Math.abs(z) * halves.z;
    }

    /** Leaving the centre moves a quotient by what it adds above, less the quotient times what it adds to w. */
    private double spread(double quotient, double x, double y, double z) {
        return reach(x - quotient * toClip.m03(), y - quotient * toClip.m13(), z - quotient * toClip.m23());
    }

    private static int step(double coordinate) {
        return (int) Math.max(0, Math.min(LAST_STEP, coordinate));
    }
}
