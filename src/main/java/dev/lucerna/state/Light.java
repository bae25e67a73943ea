package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Owners;
import dev.lucerna.internal.Require;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * One of OpenGL's numbered lights. A {@code LightSource} places it, and {@link Mode#light} of its number switches it.
 * Position and direction are in the light source's space. Setters copy; getters return live, read-only views.
 */
public final class Light extends SceneObject {
    /** The cutoff of a light that shines in all directions. */
    public static final double NO_CUTOFF = 180;

    private final Vector4d ambient = new Vector4d(0.05, 0.05, 0.05, 1);
    private final Vector4d diffuse = new Vector4d(0.8, 0.8, 0.8, 1);
    private final Vector4d specular = new Vector4d(0.05, 0.05, 0.05, 1);
    private final Vector4d position = new Vector4d(0, 0, 1, 0);
    private final Vector3d direction = new Vector3d(0, 0, -1);
    private final Owners<Runnable> listeners = new Owners<>();
    private int number;
    private double constantAttenuation = 1;
    private double linearAttenuation;
    private double quadraticAttenuation;
    private double spotExponent;
    private double spotCutoff = NO_CUTOFF;

    /** Light 0, shining from +Z. */
    public Light() {}

    public Light(int number) {
        setLightNum(number);
    }

    /** Takes on all the values of another light, and returns itself. */
    public Light set(Light other) {
        ambient.set(other.ambient);
        diffuse.set(other.diffuse);
        specular.set(other.specular);
        direction.set(other.direction);
        number = other.number;
        constantAttenuation = other.constantAttenuation;
        linearAttenuation = other.linearAttenuation;
        quadraticAttenuation = other.quadraticAttenuation;
        spotExponent = other.spotExponent;
        spotCutoff = other.spotCutoff;
        setPosition(other.position);
        return this;
    }

    public int getLightNum() {
        return number;
    }

    /** Sets the number, from 0 to 7. Modes already set for the old number stay as they are. */
    public void setLightNum(int number) {
        if (number < 0 || number >= Mode.LIGHTS) {
            throw Require.refusal(
                    "number", this, "is out of range: OpenGL has lights 0 to " + (Mode.LIGHTS - 1) + ", not " + number);
        }
        this.number = number;
    }

    public Vector4dc getAmbient() {
        return ambient;
    }

    public void setAmbient(Vector4dc color) {
        ambient.set(Require.finite(color, "ambient colour", this));
    }

    public Vector4dc getDiffuse() {
        return diffuse;
    }

    public void setDiffuse(Vector4dc color) {
        diffuse.set(Require.finite(color, "diffuse colour", this));
    }

    public Vector4dc getSpecular() {
        return specular;
    }

    public void setSpecular(Vector4dc color) {
        specular.set(Require.finite(color, "specular colour", this));
    }

    public Vector4dc getPosition() {
        return position;
    }

    /** Sets a place if w is 1, or the direction towards an infinitely distant light if w is 0. */
    public void setPosition(Vector4dc value) {
        position.set(Require.finite(value, "position", this));
        for (var link = listeners.first(); link != null; link = link.next()) {
            Runnable listener = link.owner();
            if (listener != null) {
                listener.run();
            }
        }
    }

    public Vector3dc getDirection() {
        return direction;
    }

    /** Sets the axis of a spot light's cone. Its length does not matter. */
    public void setDirection(Vector3dc value) {
        direction.set(Require.finite(value, "direction", this));
    }

    public double getConstantAttenuation() {
        return constantAttenuation;
    }

    /** A placed light is divided by {@code constant + linear d + quadratic d d} at distance d in eye space. */
    public void setConstantAttenuation(double value) {
        constantAttenuation = Require.notNegative(value, "constant attenuation", this);
    }

    public double getLinearAttenuation() {
        return linearAttenuation;
    }

    public void setLinearAttenuation(double value) {
        linearAttenuation = Require.notNegative(value, "linear attenuation", this);
    }

    public double getQuadraticAttenuation() {
        return quadraticAttenuation;
    }

    public void setQuadraticAttenuation(double value) {
        quadraticAttenuation = Require.notNegative(value, "quadratic attenuation", this);
    }

    public double getSpotExponent() {
        return spotExponent;
    }

    /** Sets how fast a spot fades away from its axis, from 0 (not at all) to 128. */
    public void setSpotExponent(double value) {
        spotExponent = Require.within(value, 0, 128, "spot exponent", this);
    }

    public double getSpotCutoff() {
        return spotCutoff;
    }

    /** Sets the angle from the axis to the edge of the cone in degrees: 0 to 90, or {@link #NO_CUTOFF}. */
    public void setSpotCutoff(double degrees) {
        spotCutoff = degrees == NO_CUTOFF ? degrees : Require.within(degrees, 0, 90, "spot cutoff (unless 180)", this);
    }

    /**
     * Returns those told when the position changes. For {@code LightSource}.
     */
    @Internal
    public Owners<Runnable> listeners() {
        return listeners;
    }

    @Override
    protected Light duplicate(Copier copier) {
        return new Light().set(this);
    }
}
