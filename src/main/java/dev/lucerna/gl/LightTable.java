package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glBindTexture;
import static org.lwjgl.opengl.GL21.glDeleteTextures;
import static org.lwjgl.opengl.GL21.glGenTextures;
import static org.lwjgl.opengl.GL30.GL_RGBA32F;
import static org.lwjgl.opengl.GL31.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL31.glTexBuffer;

import dev.lucerna.draw.Buffer;
import dev.lucerna.draw.Materials;
import dev.lucerna.light.DriverLights;
import dev.lucerna.state.Light;
import dev.lucerna.state.State;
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

    /** The first texture unit that no state can use. */
    static final int UNIT = State.TEXTURE_UNITS;

    private static final int FLOATS = 4 * VECTORS;

    private final Buffer buffer;
    private float[] rows = new float[FLOATS];
    private @Nullable DriverLights unsent;
    private int texture;

    LightTable(Buffer buffer) {
        this.buffer = buffer;
    }

    /** Stores a light as shaders take it. The position and the axis of its cone are in eye space. */
    public static void pack(Light light, Vector4dc position, Vector3dc axis, float[] dest, int offset) {
        Materials.put(position, dest, offset);
        Materials.put(light.getAmbient(), dest, offset + 4);
        Materials.put(light.getDiffuse(), dest, offset + 8);
        Materials.put(light.getSpecular(), dest, offset + 12);
        dest[offset + 16] = (float) axis.x();
        dest[offset + 17] = (float) axis.y();
        dest[offset + 18] = (float) axis.z();
        dest[offset + 19] = (float) Math.cos(Math.toRadians(light.getSpotCutoff()));
        dest[offset + 20] = (float) light.getConstantAttenuation();
        dest[offset + 21] = (float) light.getLinearAttenuation();
        dest[offset + 22] = (float) light.getQuadraticAttenuation();
        dest[offset + 23] = (float) light.getSpotExponent();
    }

    void set(DriverLights lights) {
        unsent = lights;
    }

    /** Uploads the lights and binds them to their unit, unless that has been done since they were set. */
    void send(TextureBindings units) {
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
            Light light = lights.get(index).getEyeLight();
            pack(light, light.getPosition(), light.getDirection(), rows, (index + 1) * FLOATS);
        }
        buffer.allocate(length);
        buffer.write(0, rows, length);
        texture = texture == 0 ? glGenTextures() : texture;
        units.select(UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, GlBuffers.name(buffer));
        units.select(0);
    }

    void close() {
        if (texture != 0) {
            glDeleteTextures(texture);
        }
        buffer.close();
    }
}
