package dev.lucerna.state;

/**
 * Compares attributes by value. Files often give each part an attribute of its own that says what all the others do.
 */
final class Likeness {
    private Likeness() {}

    /** Returns whether two attributes of one type draw alike. It knows only the types that are commonly repeated. */
    static boolean drawAlike(StateAttribute first, StateAttribute second) {
        if (first instanceof Texture2D a && second instanceof Texture2D b) {
            return a.origin() == b.origin() && a.hasSettingsOf(b);
        }
        if (first instanceof Program a && second instanceof Program b) {
            return a.signature().equals(b.signature());
        }
        if (first instanceof BlendFunc a && second instanceof BlendFunc b) {
            return a.getSourceRgb() == b.getSourceRgb()
                    && a.getDestinationRgb() == b.getDestinationRgb()
                    && a.getSourceAlpha() == b.getSourceAlpha()
                    && a.getDestinationAlpha() == b.getDestinationAlpha();
        }
        if (first instanceof Depth a && second instanceof Depth b) {
            return a.getFunction() == b.getFunction()
                    && a.isWriteMask() == b.isWriteMask()
                    && a.getNear() == b.getNear()
                    && a.getFar() == b.getFar();
        }
        if (first instanceof AlphaFunc a && second instanceof AlphaFunc b) {
            return a.getFunction() == b.getFunction() && a.getReferenceValue() == b.getReferenceValue();
        }
        if (first instanceof LightModel a && second instanceof LightModel b) {
            return a.getAmbientIntensity().equals(b.getAmbientIntensity())
                    && a.isLocalViewer() == b.isLocalViewer()
                    && a.isTwoSided() == b.isTwoSided()
                    && a.isSeparateSpecular() == b.isSeparateSpecular();
        }
        if (first instanceof TexEnv a && second instanceof TexEnv b) {
            return a.getMode() == b.getMode() && a.getColor().equals(b.getColor());
        }
        if (first instanceof PolygonMode a && second instanceof PolygonMode b) {
            return a.getMode(Face.FRONT) == b.getMode(Face.FRONT) && a.getMode(Face.BACK) == b.getMode(Face.BACK);
        }
        if (first instanceof PolygonOffset a && second instanceof PolygonOffset b) {
            return a.getFactor() == b.getFactor() && a.getUnits() == b.getUnits();
        }
        if (first instanceof FrontFace a && second instanceof FrontFace b) {
            return a.getWinding() == b.getWinding();
        }
        if (first instanceof TexMat a && second instanceof TexMat b) {
            return a.getMatrix().equals(b.getMatrix());
        }
        if (first instanceof Point a && second instanceof Point b) {
            return a.getSize() == b.getSize()
                    && a.getMinSize() == b.getMinSize()
                    && a.getMaxSize() == b.getMaxSize()
                    && a.getFadeThresholdSize() == b.getFadeThresholdSize()
                    && a.getDistanceAttenuation().equals(b.getDistanceAttenuation());
        }
        return (first instanceof CullFace a && second instanceof CullFace b && a.getFace() == b.getFace())
                || (first instanceof ShadeModel c && second instanceof ShadeModel d && c.getShading() == d.getShading())
                || (first instanceof LineWidth e && second instanceof LineWidth f && e.getWidth() == f.getWidth());
    }
}
