package dev.lucerna.gl;

import dev.lucerna.data.InternalFormat;
import dev.lucerna.state.Swizzle.Channel;
import dev.lucerna.state.Texture;

/** What a texture's texels mean: OpenGL's base formats, of which a core context has only the last. */
enum Channels {
    ALPHA(Channel.ZERO, Channel.ALPHA),
    LUMINANCE(Channel.RED, Channel.ONE),
    LUMINANCE_ALPHA(Channel.RED, Channel.ALPHA),
    INTENSITY(Channel.RED, Channel.RED),
    COLOR(Channel.RED, Channel.ONE),
    COLOR_ALPHA(Channel.RED, Channel.ALPHA);

    private final Channel grey;
    private final Channel alpha;

    Channels(Channel grey, Channel alpha) {
        this.grey = grey;
        this.alpha = alpha;
    }

    static Channels of(InternalFormat format, Texture.ShadowTextureMode depthMode) {
        String name = format.isDepth() ? depthMode.name() : format.name();
        if (name.startsWith("LUMINANCE")) {
            return name.contains("ALPHA") ? LUMINANCE_ALPHA : LUMINANCE;
        }
        if (name.startsWith("ALPHA") || name.startsWith("INTENSITY")) {
            return name.startsWith("ALPHA") ? ALPHA : INTENSITY;
        }
        return name.contains("A") ? COLOR_ALPHA : COLOR;
    }

    boolean isGrey() {
        return this != COLOR && this != COLOR_ALPHA;
    }

    boolean hasAlpha() {
        return alpha != Channel.ONE;
    }

    /** Returns which of a texel's red, green, blue and alpha this format shows in a channel. */
    Channel select(Channel wanted) {
        return switch (wanted) {
            case RED, GREEN, BLUE -> isGrey() ? grey : wanted;
            case ALPHA -> alpha;
            case ZERO, ONE -> wanted;
        };
    }
}
