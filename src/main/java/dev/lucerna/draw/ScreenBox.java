package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.Space;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.Geometry;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The part of the view that an instance may touch: a box in normalised device coordinates, which count in whole
 * steps from 0 to {@link #LAST_STEP}. What lies outside the view is moved to its edge. Unless it is {@link
 * StateNeeds#isSolid solid}, an instance counts as filling all depths.
 */
final class ScreenBox {
    static final int BITS = 24;
    static final int LAST_STEP = (1 << BITS) - 1;

    /** One step of the coarsest depth buffer, which has 16 bits. */
    private static final int DEPTH_MARGIN = 1 << (BITS - 16);

    /** The share of its terms' size by which a shader's floats may get a sum wrong. */
    private static final double ROUNDING = 4 * Math.ulp(1f);

    int left;
    int right;
    int bottom;
    int top;
    int near;
    int far;

    private final Vector3d center = new Vector3d();
    private final Vector3d halves = new Vector3d();
    private final Vector3d localHalves = new Vector3d();
    private final Matrix4d toClip = new Matrix4d();
    private double stepsPerColumn;
    private double stepsPerRow;
    private boolean lensKnown;

    /** Makes the next box take the projection and the viewport of its leaf. */
    void forgetLens() {
        lensKnown = false;
    }

    /** Becomes what the primitives of a leaf's geometry cover, or returns false if they may lie anywhere. */
    boolean set(Geometry geometry, int corners, Matrix4dc modelView, RenderLeaf leaf, boolean solid) {
        if (!Chunk.hasTrueBox(geometry)) {
            return false;
        }
        if (!lensKnown) {
            lookThrough(leaf.space());
        }
        BoxView local = geometry.getBoundingBox();
        toEyeSpace(local.min(), local.max(), modelView);
        Matrix4d m = toClip;
        double w = atCenter(m.m03(), m.m13(), m.m23(), m.m33());
        double leastW = w - reach(halves, m.m03(), m.m13(), m.m23());
        if (!(leastW > 0) || !local.isValid()) {
            return false;
        }
        double margin = StateNeeds.margin(leaf.state(), corners);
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
        return true;
    }

    private void lookThrough(Space space) {
        toClip.set(space.getProjectionMatrix()).translateLocal(1, 1, 1).scaleLocal(LAST_STEP / 2.0);
        stepsPerColumn = (double) LAST_STEP / space.getViewport().width();
        stepsPerRow = (double) LAST_STEP / space.getViewport().height();
        lensKnown = true;
    }

    private void toEyeSpace(Vector3dc min, Vector3dc max, Matrix4dc m) {
        max.sub(min, localHalves).mul(0.5);
        min.add(localHalves, center);
        localHalves.add(slack(center.x), slack(center.y), slack(center.z)).mul(1 + ROUNDING);
        center.mulPosition(m);
        halves.set(
                reach(localHalves, m.m00(), m.m10(), m.m20()) + slack(center.x),
                reach(localHalves, m.m01(), m.m11(), m.m21()) + slack(center.y),
                reach(localHalves, m.m02(), m.m12(), m.m22()) + slack(center.z));
    }

    private static double slack(double coordinate) {
        return ROUNDING * Math.abs(coordinate);
    }

    private double atCenter(double x, double y, double z, double shift) {
        return x * center.x + y * center.y + z * center.z + shift;
    }

    private static double reach(Vector3d halves, double x, double y, double z) {
        return Math.abs(x) * halves.x + Math.abs(y) * halves.y + Math.abs(z) * halves.z;
    }

    /** Leaving the centre moves a quotient by what it adds above, less the quotient times what it adds to w. */
    private double spread(double quotient, double x, double y, double z) {
        return reach(halves, x - quotient * toClip.m03(), y - quotient * toClip.m13(), z - quotient * toClip.m23());
    }

    private static int step(double coordinate) {
        return (int) Math.max(0, Math.min(LAST_STEP, coordinate));
    }
}
