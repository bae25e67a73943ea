package dev.lucerna.gl;

import dev.lucerna.cull.Placements;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** What OpenGL's eight light numbers hold at the moment, in eye space. */
public final class LightSlots {
    /** Bits of a light's kind, as the shaders know them. */
    static final int POSITIONAL = 1;

    static final int SPOT = 2;

    private final @Nullable Light[] lights = new Light[Mode.LIGHTS];
    private final Vector4d[] positions =
            Stream.generate(Vector4d::new).limit(Mode.LIGHTS).toArray(Vector4d[]::new);
    private final Vector3d[] directions =
            Stream.generate(Vector3d::new).limit(Mode.LIGHTS).toArray(Vector3d[]::new);

    /** Words with a bit for each number. */
    private int numbered;

    private int dynamic;
    private int everDynamic;

    LightSlots() {}

    public @Nullable Light light(int number) {
        return lights[number];
    }

    public Vector4dc position(int number) {
        return positions[number];
    }

    public Vector3dc direction(int number) {
        return directions[number];
    }

    /** Returns a word with a bit for each number that shines under a state. */
    public int shining(State state) {
        return ((int) (state.enabledModes() >>> Mode.LIGHT0.ordinal()) & numbered) | dynamic;
    }

    /**
     * Returns the numbers that a shader must read under a state. A number stays among them once a dynamic light has
     * had it, so that lights coming and going need no new shaders.
     */
    int read(State state) {
        return shining(state) | everDynamic;
    }

    /** Returns what a shader must allow for in a number's light. */
    int kind(int number) {
        Light light = lights[number];
        if (light == null || (everDynamic >>> number & 1) != 0) {
            return POSITIONAL | SPOT;
        }
        return (positions[number].w == 0 ? 0 : POSITIONAL) | (light.getSpotCutoff() == Light.NO_CUTOFF ? 0 : SPOT);
    }

    /** Takes a stage's numbered lights, and empties the other numbers. */
    void reset(Placements<Light> placed) {
        numbered = 0;
        dynamic = 0;
        everDynamic = 0;
        for (int number = 0; number < Mode.LIGHTS; number++) {
            Light light = placed.get(number);
            lights[number] = light;
            if (light != null) {
                numbered |= 1 << number;
                placed.modelView(number).transform(light.getPosition(), positions[number]);
                placed.modelView(number).transformDirection(light.getDirection(), directions[number]);
            }
        }
    }

    /** Puts a light, given in eye space, in a number that no numbered light has, or empties the number. */
    void setDynamic(int number, @Nullable Light light) {
        lights[number] = light;
        dynamic &= ~(1 << number);
        if (light != null) {
            dynamic |= 1 << number;
            everDynamic |= 1 << number;
            positions[number].set(light.getPosition());
            directions[number].set(light.getDirection());
        }
    }
}
