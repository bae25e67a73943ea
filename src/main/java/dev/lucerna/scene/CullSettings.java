package dev.lucerna.scene;

import dev.lucerna.internal.Require;

/** How a camera decides what to draw. A nested camera uses its parent's settings unless it is given its own. */
public final class CullSettings {
    private int cullMask = ~0;
    private boolean viewFrustumCulling = true;
    private boolean smallFeatureCulling;
    private double smallFeaturePixelSize = 2;
    private boolean computeNearFar = true;
    private double nearFarRatio = 0.0005;
    private double lodScale = 1;

    public CullSettings() {}

    public CullSettings(CullSettings original) {
        cullMask = original.cullMask;
        viewFrustumCulling = original.viewFrustumCulling;
        smallFeatureCulling = original.smallFeatureCulling;
        smallFeaturePixelSize = original.smallFeaturePixelSize;
        computeNearFar = original.computeNearFar;
        nearFarRatio = original.nearFarRatio;
        lodScale = original.lodScale;
    }

    public int getCullMask() {
        return cullMask;
    }

    /** Sets the bits of which a node's mask needs one to be drawn. */
    public void setCullMask(int mask) {
        cullMask = mask;
    }

    public boolean isViewFrustumCulling() {
        return viewFrustumCulling;
    }

    /** Sets whether nodes beyond the four sides of the view are skipped. It is on by default. */
    public void setViewFrustumCulling(boolean on) {
        viewFrustumCulling = on;
    }

    public boolean isSmallFeatureCulling() {
        return smallFeatureCulling;
    }

    /** Sets whether nodes that look tiny are skipped. It is off by default, since it also drops single points. */
    public void setSmallFeatureCulling(boolean on) {
        smallFeatureCulling = on;
    }

    public double getSmallFeaturePixelSize() {
        return smallFeaturePixelSize;
    }

    /** Sets the {@link Viewpoint#pixelSize} below which a node is a small feature. The default is 2. */
    public void setSmallFeaturePixelSize(double pixels) {
        smallFeaturePixelSize = Require.notNegative(pixels, "small feature size", "a camera");
    }

    public boolean isComputeNearFar() {
        return computeNearFar;
    }

    /** Sets whether the near and far planes are fitted to what is drawn in each frame. It is on by default. */
    public void setComputeNearFar(boolean on) {
        computeNearFar = on;
    }

    public double getNearFarRatio() {
        return nearFarRatio;
    }

    /** Sets the least fraction of the farthest depth that a fitted near plane may be. The default is 0.0005. */
    public void setNearFarRatio(double ratio) {
        nearFarRatio = Require.within(ratio, Double.MIN_NORMAL, 1, "near-far ratio", "a camera");
    }

    public double getLodScale() {
        return lodScale;
    }

    /** Sets the factor by which levels of detail treat distances as longer. Above 1 they turn coarse sooner. */
    public void setLodScale(double scale) {
        lodScale = Require.positive(scale, "LOD scale", "a camera");
    }
}
