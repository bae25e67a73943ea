package dev.lucerna.scene;

/** Runs in the place of a drawable's own drawing. Call {@link Drawable#drawImplementation} to draw it as usual. */
@FunctionalInterface
public interface DrawCallback {
    void draw(Drawable drawable, RenderInfo info);
}
