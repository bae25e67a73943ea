package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;

/** Whether colours blend across a primitive, or one vertex colours all of it. */
public final class ShadeModel extends StateAttribute {
    private Shading shading = Shading.SMOOTH;

    /** The two kinds of shading. */
    public enum Shading {
        FLAT,
        SMOOTH
    }

    public ShadeModel() {}

    public ShadeModel(Shading shading) {
        setShading(shading);
    }

    public Shading getShading() {
        return shading;
    }

    public void setShading(Shading shading) {
        this.shading = requireNonNull(shading, "shading");
    }

    @Override
    public Type getType() {
        return Type.SHADE_MODEL;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof ShadeModel that && shading == that.shading;
    }

    @Override
    protected ShadeModel duplicate(Copier copier) {
        return new ShadeModel(shading);
    }
}
