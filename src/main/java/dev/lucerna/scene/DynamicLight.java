package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.state.Light;
import org.joml.Quaterniond;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * A light that needs no number, so a scene may have any amount of them. It stands at the origin of its own space and
 * shines along that space's +Z: move and aim it as any transform. It lights whatever its camera draws with lighting on,
 * unless it is in a {@link LightZone}. Its children, such as a lamp's model, move with it.
 */
public class DynamicLight extends PositionAttitudeTransform {
    private static final Vector4dc WHITE = new Vector4d(1);

    private final Light light;
    private Type type = Type.POINT;
    private double radius;
    private double range = Double.POSITIVE_INFINITY;
    private boolean castingShadows = true;

    /** Which parts of a light's transform count. */
    public enum Type {
        /** Shines from its position in all directions. */
        POINT,
        /** Shines from its position in a cone: see {@link Light#setSpotCutoff} and {@link Light#setSpotExponent}. */
        SPOT,
        /** Shines along its direction from infinitely far away, and so does not fade. */
        DIRECTIONAL
    }

    /** A white point light of radius 100. Made a spot, it has a cutoff of 45 degrees and an exponent of 2. */
    public DynamicLight() {
        this(Type.POINT, WHITE, 100);
    }

    /**
     * A light with a diffuse colour, highlights that are 30% whiter, no ambient part, and a {@link #setRadius radius}.
     */
    public DynamicLight(Type type, Vector4dc color, double radius) {
        light = new Light();
        light.setAmbient(new Vector4d(0, 0, 0, 1));
        light.setDiffuse(color);
        light.setSpecular(color.lerp(WHITE, 0.3, new Vector4d()));
        light.setSpotCutoff(45);
        light.setSpotExponent(2);
        setType(type);
        setRadius(radius);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected DynamicLight(DynamicLight original, Copier copier) {
        super(original, copier);
        light = new Light().set(original.light);
        type = original.type;
        radius = original.radius;
        range = original.range;
        castingShadows = original.castingShadows;
    }

    @Override
    protected DynamicLight duplicate(Copier copier) {
        return new DynamicLight(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /**
     * Returns its colours, attenuation and cone, to edit. The light's own number, position and direction are unused.
     */
    public final Light getLight() {
        return light;
    }

    public final Type getType() {
        return type;
    }

    public final void setType(Type value) {
        type = requireNonNull(value, "type");
    }

    public final double getRadius() {
        return radius;
    }

    /**
     * Sets the attenuation to (0, 1 / radius, 0): the light has its plain colour at this distance, twice that at half
     * of it, and half at twice. It never ends; see {@link #setRange} for that.
     */
    public final void setRadius(double value) {
        radius = Require.notNegative(value, "radius", this);
        light.setConstantAttenuation(0);
        light.setLinearAttenuation(1 / Math.max(value, Float.MIN_NORMAL));
        light.setQuadraticAttenuation(0);
    }

    public final double getRange() {
        return range;
    }

    /**
     * Sets the distance at which a point or spot light ends, at first infinite. A drawable wholly beyond it gets none
     * of the light, and lighting by pixel fades to nothing there. Short ranges make many lights cheap.
     */
    public final void setRange(double value) {
        range = value == Double.POSITIVE_INFINITY ? value : Require.notNegative(value, "range", this);
    }

    public final boolean isCastingShadows() {
        return castingShadows;
    }

    /** Sets whether it casts shadows when the viewer draws any, as it does at first. */
    public final void setCastingShadows(boolean value) {
        castingShadows = value;
    }

    /** Returns whether the node mask has any bit set. */
    public final boolean isVisible() {
        return getNodeMask() != 0;
    }

    /** Turns the light and its children on or off, by setting or clearing the whole node mask. */
    public final void setVisible(boolean visible) {
        setNodeMask(visible ? ~0 : 0);
    }

    /** Turns the light so that it shines along a direction of its parent's space. */
    public final void setDirection(Vector3dc direction) {
        if (Require.finite(direction, "direction", this).lengthSquared() == 0) {
            throw Require.refusal("direction", this, "is zero");
        }
        setAttitude(new Quaterniond().rotationTo(0, 0, 1, direction.x(), direction.y(), direction.z()));
    }

    @Override
    boolean isOfUncullableKind() {
        return true;
    }
}
