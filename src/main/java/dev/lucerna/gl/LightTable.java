package dev.lucerna.gl;

import static org.lwjgl.opengl.GL30.GL_RGBA32F;

import dev.lucerna.draw.Buffer;
import dev.lucerna.internal.Packing;
import dev.lucerna.light.DriverLights;
import dev.lucerna.light.ShadowPlan;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.state.Light;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A stage's dynamic lights in a buffer texture, for shaders that pick their own. Row 0 gives no light, and the driver's
 * light {@code i} is row {@code i + 1}.
 */
public final class LightTable {
    /** The vectors of a light, in the order of the shaders' struct. */
    public static final int VECTORS = 6;

    private static final int FLOATS = 4 * VECTORS;

    private final BufferTexture texture;
    private float[] rows = new float[FLOATS];
    private @Nullable DriverLights unsent;
    private @Nullable ShadowPlan shadows;

    LightTable(Buffer buffer) {
        texture = new BufferTexture(buffer, ReservedUnit.LIGHT_TABLE, GL_RGBA32F);
    }

    /** Stores a light as shaders take it. The position and the axis of its cone are in eye space. */
    public static void pack(Light light, Vector4dc position, Vector3dc axis, float[] dest, int offset) {
        Packing.put(position, dest, offset);
        Packing.put(light.getAmbient(), dest, offset + 4);
        Packing.put(light.getDiffuse(), dest, offset + 8);
        Packing.put(light.getSpecular(), dest, offset + 12);
        dest[offset + 16] = (float) axis.x();
        dest[offset + 17] = (float) axis.y();
        dest[offset + 18] = (float) axis.z();
        dest[offset + 19] = (float) Math.cos(Math.toRadians(light.getSpotCutoff()));
        dest[offset + 20] = (float) light.getConstantAttenuation();
        dest[offset + 21] = (float) light.getLinearAttenuation();
        dest[offset + 22] = (float) light.getQuadraticAttenuation();
        dest[offset + 23] = (float) light.getSpotExponent();
    }

    /** Replaces two alphas of a packed light, which lighting ignores, by what only pixels heed. */
    public static void packReach(double range, int shadowCode, float[] dest, int offset) {
        dest[offset + 7] = (float) Math.min(1 / (range * range), 1e30);
        dest[offset + 11] = shadowCode;
    }

    void set(DriverLights lights) {
        unsent = lights;
        shadows = null;
    }

    /** Says where the lights that were just set have their shadow maps, if anywhere. */
    public void setShadows(@Nullable ShadowPlan plan) {
        shadows = plan;
    }

    /** Uploads the lights and binds them to their unit, unless that has been done since they were set. */
    public void send(TextureBindings units) {
        DriverLights lights = unsent;
        if (lights == null) {
            return;
        }
        unsent = null;
        int length = (lights.size() + 1) * FLOATS;
        if (rows.length < length) {
            rows = new float[2 * length];
        }
        for (int index = 0; index < lights.size(); index++) {
            PlacedLight placed = lights.get(index);
            Light light = placed.getEyeLight();
            int offset = (index + 1) * FLOATS;
            pack(light, light.getPosition(), light.getDirection(), rows, offset);
            packReach(placed.getRange(), shadows == null ? 0 : shadows.codeOf(placed), rows, offset);
        }
        texture.buffer.allocate(length);
        texture.buffer.write(0, rows, 0, length);
        texture.bind(units);
    }

    void close() {
        texture.close();
    }
}
