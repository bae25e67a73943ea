package dev.lucerna.light;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Internal;
import dev.lucerna.math.RowMajor;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Zone;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The occurrence of a drawable that is being drawn. One object serves all calls of a {@link LightManager}. */
public final class LitNode {
    private final Vector3d center = new Vector3d();
    private @Nullable Drawable drawable;
    private Zone zone = Zone.OUTSIDE;
    private double radius;

    public Drawable getDrawable() {
        return requireNonNull(drawable);
    }

    public Zone getZone() {
        return zone;
    }

    /** Returns the centre of a sphere around it, in eye space. */
    public Vector3dc getEyeCenter() {
        return center;
    }

    /** Returns that sphere's radius, which is infinite for a drawable without a bound. */
    public double getRadius() {
        return radius;
    }

    /**
     * Becomes a drawable whose own space leads to the eye's by {@code modelView}.
     */
    @Internal
    public void set(Drawable newDrawable, Zone newZone, Matrix4dc modelView) {
        drawable = newDrawable;
        zone = newZone;
        SphereView bound = newDrawable.getBound();
        modelView.transformPosition(bound.center(), center);
        radius = bound.isValid() ? bound.radius() * RowMajor.largestStretch(modelView) : Double.POSITIVE_INFINITY;
    }

    /**
     * Lets go of the graph.
     */
    @Internal
    public void clear() {
        drawable = null;
        zone = Zone.OUTSIDE;
    }
}
