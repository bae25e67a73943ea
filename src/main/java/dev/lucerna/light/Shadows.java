package dev.lucerna.light;

import dev.lucerna.internal.Require;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.state.Mode;
import java.util.Objects;

/**
 * How one viewer draws shadows. Use it between frames.
 *
 * <p>Each frame has at most {@link #MOST_MAPS} maps. A spot of up to 60 degrees takes one, and any other light up to
 * six. Numbered lights are served first, then directional ones, then the others by their distance from the eye; those
 * left over shine without shadows. The viewer's headlight casts none.
 */
public final class Shadows {
    /** As many as the uniforms of the least OpenGL 3.3 driver have room for. */
    public static final int MOST_MAPS = 36;

    private static final String OWNER = "the shadows";

    private final Lighting lighting;
    private boolean enabled;
    private int mapSize = 1024;
    private int castMask = ~0;
    private int receiveMask = ~0;
    private int castingNumbers = ~0;
    private double distance = Double.POSITIVE_INFINITY;

    Shadows(Lighting lighting) {
        this.lighting = lighting;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /**
     * Turns shadows on or off, as they are at first. While they are on, light is worked out for each pixel.
     *
     * @throws UnsupportedOperationException if they are turned on for the fixed pipeline
     */
    public void setEnabled(boolean on) {
        lighting.requirePixels(on, "Shadow mapping");
        enabled = on;
    }

    public int getMapSize() {
        return mapSize;
    }

    /** Sets the texels along each side of a map, from 64 to 4096 and at first 1024. A texel takes four bytes. */
    public void setMapSize(int texels) {
        mapSize = (int) Require.within(texels, 64, 4096, "map size", OWNER);
    }

    public int getCastMask() {
        return castMask;
    }

    /**
     * Sets the bits of which a node's mask needs one for its subtree to cast shadows, at first all. Only those count
     * that the camera's cull mask has too.
     */
    public void setCastMask(int mask) {
        castMask = mask;
    }

    public int getReceiveMask() {
        return receiveMask;
    }

    /** Sets the bits of which a node's mask needs one for shadows to fall on its subtree, at first all. */
    public void setReceiveMask(int mask) {
        receiveMask = mask;
    }

    public boolean isCasting(int number) {
        return (castingNumbers >>> Objects.checkIndex(number, Mode.LIGHTS) & 1) != 0;
    }

    /**
     * Sets whether a numbered light casts shadows, as all do at first. See also {@link DynamicLight#setCastingShadows}.
     */
    public void setCasting(int number, boolean casting) {
        if (casting != isCasting(number)) {
            castingNumbers ^= 1 << number;
        }
    }

    public double getDistance() {
        return distance;
    }

    /**
     * Sets the depth in front of the eye up to which there must be shadows, at first infinite. Under a directional
     * light a shorter one makes them sharper and quicker.
     */
    public void setDistance(double depth) {
        distance = depth == Double.POSITIVE_INFINITY ? depth : Require.positive(depth, "distance", OWNER);
    }
}
