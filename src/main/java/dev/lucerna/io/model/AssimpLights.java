package dev.lucerna.io.model;

import org.joml.Vector3d;
import org.joml.Vector4d;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.Assimp;

/** Finds the nearest OpenGL light to one of Assimp's. */
final class AssimpLights {
    private static final double WIDEST_CONE = 90;

    private AssimpLights() {}

    static Lamp lampOf(AILight light, boolean gltf) {
        var lamp = new Lamp();
        Vector4d color = Natives.color(light.mColorDiffuse());
        double strength = Math.max(color.x, Math.max(color.y, color.z)) / (gltf ? Lamp.WHITE_LUX : 1);
        Vector3d direction = Natives.vector(light.mDirection());
        if (direction.lengthSquared() > 0) {
            lamp.direction.set(direction).normalize();
        }
        switch (light.mType()) {
            case Assimp.aiLightSource_AMBIENT -> {
                lamp.position.set(0, 0, 1, 0);
                lamp.ambient.set(limited(Natives.color(light.mColorAmbient())));
                return lamp;
            }
            case Assimp.aiLightSource_DIRECTIONAL -> lamp.position.set(lamp.direction.negate(new Vector3d()), 0);
            default -> {
                lamp.position.set(Natives.vector(light.mPosition()), 1);
                // The constant term stops at full brightness what would be brighter, and the others keep its reach.
                lamp.attenuation
                        .set(light.mAttenuationConstant(), light.mAttenuationLinear(), light.mAttenuationQuadratic())
                        .div(Math.max(1, strength))
                        .max(new Vector3d(1, 0, 0));
            }
        }
        if (light.mType() == Assimp.aiLightSource_SPOT) {
            // Assimp documents the whole angle, and passes glTF's half angle on as it is.
            lamp.cutoff = Math.min(WIDEST_CONE, Math.abs(Math.toDegrees(light.mAngleOuterCone())) / (gltf ? 1 : 2));
        }
        lamp.diffuse.set(gltf ? Colors.toDisplay(limited(color.div(Lamp.WHITE_LUX))) : limited(color));
        lamp.specular.set(lamp.diffuse);
        return lamp;
    }

    /** Keeps the hue of a colour that is too bright. */
    private static Vector4d limited(Vector4d color) {
        color.div(Math.max(1, Math.max(color.x, Math.max(color.y, color.z))));
        return color.setComponent(3, 1);
    }
}
