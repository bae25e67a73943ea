package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glBindTexture;

import dev.lucerna.state.State;

/** The texture units that no state can use, and the generated shaders' samplers for them. */
public enum ReservedUnit {
    LIGHT_TABLE("lightTable"),
    CLUSTERS("clusters"),
    SHINING("shining"),
    SHADOW_MAPS("shadowMaps");

    /** The unit after these, on which textures are bound only to be filled. */
    static final int SPARE = State.TEXTURE_UNITS + values().length;

    final String sampler;

    ReservedUnit(String sampler) {
        this.sampler = sampler;
    }

    int unit() {
        return State.TEXTURE_UNITS + ordinal();
    }

    /** Binds a texture to this unit, and goes back to the first. */
    public void bind(TextureBindings units, int target, int texture) {
        units.select(unit());
        glBindTexture(target, texture);
        units.select(0);
    }
}
