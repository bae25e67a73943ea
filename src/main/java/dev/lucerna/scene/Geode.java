package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.math.BoundingSphere;

/** A group of drawables, bounded by the sphere around their common box. */
public class Geode extends Group {
    public Geode() {}

    public Geode(Drawable... drawables) {
        super(drawables);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Geode(Geode original, Copier copier) {
        super(original, copier);
    }

    @Override
    protected Geode duplicate(Copier copier) {
        return new Geode(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final void addDrawable(Drawable drawable) {
        addChild(drawable);
    }

    @Override
    protected void computeBound(BoundingSphere dest) {
        dest.set(boxAroundChildren());
    }
}
