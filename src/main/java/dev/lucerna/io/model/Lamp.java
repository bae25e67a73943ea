package dev.lucerna.io.model;

import dev.lucerna.state.Light;
import java.io.Serializable;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** A light in OpenGL's terms, in its part's space. */
@SuppressWarnings("serial") // See Model.
final class Lamp implements Serializable {
    /** A glTF light of this many lux shows a white surface as white. */
    static final double WHITE_LUX = Math.PI;

    final Vector4d ambient = new Vector4d(0, 0, 0, 1);
    final Vector4d diffuse = new Vector4d(0, 0, 0, 1);
    final Vector4d specular = new Vector4d(0, 0, 0, 1);
    final Vector4d position = new Vector4d(0, 0, 0, 1);
    final Vector3d direction = new Vector3d(0, 0, -1);

    /** The constant, linear and quadratic terms. */
    final Vector3d attenuation = new Vector3d(1, 0, 0);

    double cutoff = Light.NO_CUTOFF;
    double exponent;

    /** The light's number, or -1 for the next that is free. */
    int number = -1;

    static Lamp of(Light light) {
        var lamp = new Lamp();
        lamp.ambient.set(light.getAmbient());
        lamp.diffuse.set(light.getDiffuse());
        lamp.specular.set(light.getSpecular());
        lamp.position.set(light.getPosition());
        lamp.direction.set(light.getDirection());
        lamp.attenuation.set(
                light.getConstantAttenuation(), light.getLinearAttenuation(), light.getQuadraticAttenuation());
        lamp.cutoff = light.getSpotCutoff();
        lamp.exponent = light.getSpotExponent();
        lamp.number = light.getLightNum();
        return lamp;
    }

    Light toLight(int number) {
        var light = new Light(number);
        light.setAmbient(ambient);
        light.setDiffuse(diffuse);
        light.setSpecular(specular);
        light.setPosition(position);
        light.setDirection(direction);
        light.setConstantAttenuation(attenuation.x);
        light.setLinearAttenuation(attenuation.y);
        light.setQuadraticAttenuation(attenuation.z);
        light.setSpotCutoff(cutoff);
        light.setSpotExponent(exponent);
        return light;
    }
}
