package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Internal;
import dev.lucerna.state.Light;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a {@link DynamicLight}, as the cull found it in this frame. The object is reused by the next frame.
 */
public final class PlacedLight {
    private static final Vector3dc FORWARD = new Vector3d(0, 0, 1);

    private final Light eyeLight = new Light();
    private final Vector3d eyePosition = new Vector3d();
    private final Vector3d eyeDirection = new Vector3d();
    private final Vector3d position = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Vector4d homogeneous = new Vector4d();
    private @Nullable DynamicLight node;
    private Zone zone = Zone.OUTSIDE;
    private DynamicLight.Type type = DynamicLight.Type.POINT;
    private double range;
    private double cutoffCosine;
    private double cutoffSine;

    @Internal
    public PlacedLight() {}

    public DynamicLight getNode() {
        return requireNonNull(node);
    }

    public Zone getZone() {
        return zone;
    }

    /** Returns its place in the world: the space of the camera's children. */
    public Vector3dc getPosition() {
        return position;
    }

    /** Returns the unit vector in the world along which it shines. */
    public Vector3dc getDirection() {
        return direction;
    }

    public Vector3dc getEyePosition() {
        return eyePosition;
    }

    /** Returns what OpenGL is given: the node's light with a position, direction and cone in eye space. */
    public Light getEyeLight() {
        return eyeLight;
    }

    public boolean isDirectional() {
        return type == DynamicLight.Type.DIRECTIONAL;
    }

    /** Returns the node's range, or infinity for a directional light. */
    public double getRange() {
        return range;
    }

    /** Returns whether any of an eye-space sphere is within its range. */
    public boolean isInRange(Vector3dc center, double radius) {
        return range == Double.POSITIVE_INFINITY || eyePosition.distanceSquared(center) <= square(range + radius);
    }

    /** Returns whether any of an eye-space sphere may be within its cone. Only a spot has one. */
    public boolean isInCone(Vector3dc center, double radius) {
        if (eyeLight.getSpotCutoff() == Light.NO_CUTOFF) {
            return true;
        }
        double along = eyeDirection.dot(center) - eyeDirection.dot(eyePosition);
        double across = Math.sqrt(Math.max(eyePosition.distanceSquared(center) - square(along), 0));
        return along >= -radius && across * cutoffCosine - along * cutoffSine <= radius;
    }

    /**
     * Places a node whose own space leads to the eye's by {@code modelView}. Returns false if that gives no place.
     */
    @Internal
    public boolean place(DynamicLight newNode, Zone newZone, Matrix4dc modelView, Matrix4dc eyeToWorld) {
        node = newNode;
        zone = newZone;
        modelView.getTranslation(eyePosition);
        modelView.transformDirection(FORWARD, eyeDirection);
        return derive(eyeToWorld);
    }

    /**
     * Places the light of an enclosing stage, as {@link #place} does.
     */
    @Internal
    public boolean inherit(PlacedLight outer, Matrix4dc outerEyeToEye, Matrix4dc eyeToWorld) {
        node = outer.node;
        zone = outer.zone;
        outerEyeToEye.transformPosition(outer.eyePosition, eyePosition);
        outerEyeToEye.transformDirection(outer.eyeDirection, eyeDirection);
        return derive(eyeToWorld);
    }

    @Internal
    public void clear() {
        node = null;
        zone = Zone.OUTSIDE;
    }

    private boolean derive(Matrix4dc eyeToWorld) {
        type = getNode().getType();
        if (!eyeDirection.normalize().isFinite() && type == DynamicLight.Type.POINT) {
            eyeDirection.set(FORWARD);
        }
        if (!eyePosition.isFinite() || !eyeDirection.isFinite()) {
            return false;
        }
        eyeToWorld.transformPosition(eyePosition, position);
        eyeToWorld.transformDirection(eyeDirection, direction).normalize();
        range = isDirectional() ? Double.POSITIVE_INFINITY : getNode().getRange();
        eyeLight.set(getNode().getLight());
        eyeLight.setDirection(eyeDirection);
        eyeLight.setPosition(
                isDirectional() ? homogeneous.set(eyeDirection, 0).negate() : homogeneous.set(eyePosition, 1));
        if (type == DynamicLight.Type.SPOT) {
            cutoffCosine = Math.cos(Math.toRadians(eyeLight.getSpotCutoff()));
            cutoffSine = Math.sqrt(1 - square(cutoffCosine));
        } else {
            eyeLight.setSpotCutoff(Light.NO_CUTOFF);
            eyeLight.setSpotExponent(0);
        }
        return true;
    }

    private static double square(double value) {
        return value * value;
    }
}
