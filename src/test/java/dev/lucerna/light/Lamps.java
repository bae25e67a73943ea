package dev.lucerna.light;

import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.LightSource;
import dev.lucerna.state.Light;
import dev.lucerna.testing.Scenes;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Lights that do not fade with distance, so that their pictures are easy to work out. */
final class Lamps {
    static final Vector3dc DOWN = new Vector3d(0, 0, -1);

    private Lamps() {}

    static DynamicLight point(int rgb, double x, double y, double z) {
        var lamp = new DynamicLight(DynamicLight.Type.POINT, Scenes.color(rgb), 1);
        lamp.setPosition(new Vector3d(x, y, z));
        lamp.getLight().setConstantAttenuation(1);
        lamp.getLight().setLinearAttenuation(0);
        lamp.getLight().setSpotExponent(0);
        return lamp;
    }

    /** Turns a point light into a spot. */
    static DynamicLight spot(DynamicLight lamp, Vector3dc direction, double cutoff) {
        lamp.setType(DynamicLight.Type.SPOT);
        lamp.setDirection(direction);
        lamp.getLight().setSpotCutoff(cutoff);
        return lamp;
    }

    static DynamicLight sun(int rgb, Vector3dc direction) {
        DynamicLight sun = point(rgb, 0, 0, 0);
        sun.setType(DynamicLight.Type.DIRECTIONAL);
        sun.setDirection(direction);
        return sun;
    }

    /** Returns the source of a light 1 that shines as a dynamic light does. */
    static LightSource numbered(DynamicLight lamp) {
        var light = new Light().set(lamp.getLight());
        Vector3d axis = lamp.getAttitude().transform(new Vector3d(0, 0, 1));
        light.setLightNum(1);
        light.setDirection(axis);
        light.setPosition(
                lamp.getType() == DynamicLight.Type.DIRECTIONAL
                        ? new Vector4d(axis.negate(), 0)
                        : new Vector4d(lamp.getPosition(), 1));
        light.setSpotCutoff(lamp.getType() == DynamicLight.Type.SPOT ? light.getSpotCutoff() : Light.NO_CUTOFF);
        return new LightSource(light);
    }
}
