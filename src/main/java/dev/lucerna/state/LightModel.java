package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The parts of the lighting equation that belong to no single light. */
public final class LightModel extends StateAttribute {
    private final Vector4d ambientIntensity = new Vector4d(0.2, 0.2, 0.2, 1);
    private boolean localViewer;
    private boolean twoSided;
    private boolean separateSpecular;

    /** Returns the light that reaches everything from all sides. The default is 0.2 grey. */
    public Vector4dc getAmbientIntensity() {
        return ambientIntensity;
    }

    public void setAmbientIntensity(Vector4dc color) {
        ambientIntensity.set(Require.finite(color, "ambient intensity", this));
    }

    public boolean isLocalViewer() {
        return localViewer;
    }

    /** Sets whether highlights use the true direction to the eye, or the view's axis (the default). */
    public void setLocalViewer(boolean localViewer) {
        this.localViewer = localViewer;
    }

    public boolean isTwoSided() {
        return twoSided;
    }

    /** Sets whether back faces are lit with reversed normals and the back material. */
    public void setTwoSided(boolean twoSided) {
        this.twoSided = twoSided;
    }

    public boolean isSeparateSpecular() {
        return separateSpecular;
    }

    /** Sets whether highlights are added after texturing, so that dark textures do not dim them. */
    public void setSeparateSpecular(boolean separateSpecular) {
        this.separateSpecular = separateSpecular;
    }

    @Override
    public Type getType() {
        return Type.LIGHT_MODEL;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof LightModel that
                && localViewer == that.localViewer
                && twoSided == that.twoSided
                && separateSpecular == that.separateSpecular
                && ambientIntensity.equals(that.ambientIntensity);
    }

    @Override
    protected LightModel duplicate(Copier copier) {
        var copy = new LightModel();
        copy.ambientIntensity.set(ambientIntensity);
        copy.localViewer = localViewer;
        copy.twoSided = twoSided;
        copy.separateSpecular = separateSpecular;
        return copy;
    }
}
