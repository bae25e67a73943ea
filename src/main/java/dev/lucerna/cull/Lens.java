package dev.lucerna.cull;

import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Viewport;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One camera's projection during one frame: what it can see, and the near and far planes that fit what it saw. */
final class Lens {
    private static final double EPSILON = 1e-6;
    private static final double ROUNDING = 1e-13;
    private static final double MARGIN = 0.02;

    final Matrix4d projection = new Matrix4d();

    /** In eye space. */
    final Frustum frustum = new Frustum();

    Viewport viewport = new Viewport(0, 0, 0, 0);
    CullSettings settings = new CullSettings();
    double pixelRatio = 1;

    /** The least and greatest depth in front of the eye of what is drawn, as far as it is known. */
    double nearest;

    double farthest;

    /** Its spaces share this, since they may be thousands. */
    final Matrix4d scratch = new Matrix4d();

    /** The depth of the near plane, once fitted. */
    private double near;

    /** The map that is drawn in place of the picture, if any. */
    @Nullable
    ShadowMap shadowMap;

    /** Prepares for a frame, once {@link #projection} is set. */
    void begin(Viewport newViewport, CullSettings newSettings) {
        viewport = newViewport;
        settings = newSettings;
        nearest = Double.POSITIVE_INFINITY;
        farthest = Double.NEGATIVE_INFINITY;
        near = 0;
        shadowMap = null;
        frustum.clear();
        if (settings.isViewFrustumCulling()) {
            frustum.addSides(projection);
        }
        if (settings.isComputeNearFar()) {
            frustum.addPlane(0, 0, -1, 0);
        }
    }

    /** Sees what may cast into a map from now on. Whatever depends on the view still follows the projection. */
    void lookThrough(ShadowMap map) {
        shadowMap = map;
        map.enclose(frustum);
    }

    /** Does the work of {@link Space#enclose}. A shadow map's volume is left unbounded. */
    void enclose(Matrix4dc toEye, double pixels, Frustum dest) {
        dest.clear();
        if (shadowMap == null && settings.isViewFrustumCulling()) {
            double across = viewport.width() / (viewport.width() + 2 * pixels);
            double upwards = viewport.height() / (viewport.height() + 2 * pixels);
            dest.addSides(RowMajor.multiply(toEye, projection, scratch).scaleLocal(across, upwards, 1));
        }
    }

    /** Makes room between near and far for a box, or returns false if it is left out for being behind the eye. */
    boolean include(BoxView box, Matrix4dc modelView) {
        Vector3dc min = box.min();
        Vector3dc max = box.max();
        double depth = Space.depth(modelView, box);
        double reach = Space.depthReach(modelView, max.x() - min.x(), max.y() - min.y(), max.z() - min.z()) / 2;
        return include(depth, reach);
    }

    /** Does the same for what lies within {@code reach} of a depth. */
    boolean include(double depth, double reach) {
        if (!settings.isComputeNearFar()) {
            return true;
        }
        if (depth + reach < 0) {
            return false;
        }
        if (Double.isFinite(depth + reach)) {
            nearest = Math.min(nearest, depth - reach);
            farthest = Math.max(farthest, depth + reach);
        }
        return true;
    }

    /** Returns whether something within {@code reach} of a depth could move near or far. */
    boolean mayWiden(double depth, double reach) {
        // In a view from above, many things are as high as the highest but for rounding.
        double beyondRounding = reach - ROUNDING * Math.abs(depth);
        return depth - beyondRounding < nearest || depth + beyondRounding > farthest;
    }

    /** Moves the projection's near and far planes to just around what was included, by OSG's rule. */
    void fitNearAndFar() {
        if (nearest > farthest) {
            return;
        }
        double padding = farthest - nearest < EPSILON ? EPSILON : 0;
        double least = nearest - padding;
        double greatest = farthest + padding;
        if (isOrthographic()) {
            double margin = Math.max(MARGIN * (greatest - least), 1);
            mapDepths(least - margin, greatest + margin);
        } else {
            mapDepths(Math.max((1 - MARGIN) * least, settings.getNearFarRatio() * greatest), (1 + MARGIN) * greatest);
        }
    }

    /** Returns how many pixels a unit length covers at a depth, or at the near plane if that is farther. */
    double pixelsPerUnit(double depth) {
        if (shadowMap != null) {
            return shadowMap.texelsPerUnit();
        }
        double scale = Math.abs(projection.m00()) * viewport.width() + Math.abs(projection.m11()) * viewport.height();
        return scale / 4 / Math.abs(projection.m33() - projection.m23() * Math.max(depth, near));
    }

    /** Returns how long a pixel's diagonal is at a depth, or infinity if the projection is turned or oblique. */
    double pixelDiagonal(double depth) {
        if (shadowMap != null) {
            return Math.sqrt(2) / shadowMap.texelsPerUnit();
        }
        Matrix4d p = projection;
        if (p.m01() != 0 || p.m10() != 0 || p.m02() != 0 || p.m12() != 0 || p.m03() != 0 || p.m13() != 0) {
            return Double.POSITIVE_INFINITY;
        }
        double w = Math.abs(p.m33() - p.m23() * depth);
        return 2 * w * Vector2d.length(1 / (p.m00() * viewport.width()), 1 / (p.m11() * viewport.height()));
    }

    private boolean isOrthographic() {
        return Math.abs(projection.m03()) + Math.abs(projection.m13()) + Math.abs(projection.m23()) < EPSILON;
    }

    /** Scales and shifts clip-space z so that the two depths land on -1 and 1, whatever the kind of projection. */
    private void mapDepths(double newNear, double newFar) {
        Matrix4d p = projection;
        double atNear = (p.m32() - newNear * p.m22()) / (p.m33() - newNear * p.m23());
        double atFar = (p.m32() - newFar * p.m22()) / (p.m33() - newFar * p.m23());
        double nearW = p.m33() - newNear * p.m23();
        double farW = p.m33() - newFar * p.m23();
        // Solved for directly, not by scaling the old terms, whose rounding would build up from frame to frame.
        double slope = -(nearW + farW) / (newFar - newNear);
        double offset = farW + slope * newFar;
        double obliqueScale = 2 / Math.abs(atFar - atNear);
        if (!Double.isFinite(slope + offset)) {
            return;
        }
        if (p.m02() != 0 || p.m12() != 0 || p.m03() != 0 || p.m13() != 0) {
            double shift = -(atNear + atFar) / 2;
            p.m02((p.m02() + shift * p.m03()) * obliqueScale).m12((p.m12() + shift * p.m13()) * obliqueScale);
        }
        p.m22(slope).m32(offset).determineProperties();
        near = newNear;
    }
}
