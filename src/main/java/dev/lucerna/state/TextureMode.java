package dev.lucerna.state;

import dev.lucerna.data.GlConstant;

/** The switches that each texture unit has, named after OpenGL's. */
public enum TextureMode implements GlConstant {
    TEXTURE_2D(0x0DE1),
    TEXTURE_CUBE_MAP(0x8513),
    TEXTURE_GEN_S(0x0C60),
    TEXTURE_GEN_T(0x0C61),
    TEXTURE_GEN_R(0x0C62),
    TEXTURE_GEN_Q(0x0C63);

    private final int glValue;

    TextureMode(int glValue) {
        this.glValue = glValue;
    }

    @Override
    public int glValue() {
        return glValue;
    }
}
