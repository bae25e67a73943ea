package dev.lucerna.light;

/** The steps in which a camera's stage is drawn, in order. Each that draws is a stretch of render bin numbers. */
public enum RenderPass {
    /** Draws nothing. The target has been cleared. */
    CAMERA(Integer.MIN_VALUE),
    /** Draws nothing. It rebuilds the driver's light list. */
    LIGHT(Integer.MIN_VALUE),
    /** The negative bins. */
    SKY_BOX(0),
    /** Bins 0 to 9, where drawables are by default. */
    SOLID(10),
    /** Draws nothing, since shadow maps are made before the stage and darken each surface as it is drawn. */
    SHADOW(10),
    /** Bin 10. */
    TRANSPARENT(11),
    /** The bins above 10. */
    TRANSPARENT_EFFECT(Integer.MAX_VALUE + 1L);

    private final long binLimit;

    RenderPass(long binLimit) {
        this.binLimit = binLimit;
    }

    /** Returns the bin number below which all is drawn by the end of this pass. */
    public long binLimit() {
        return binLimit;
    }
}
