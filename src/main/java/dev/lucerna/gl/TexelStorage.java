package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_RED;
import static org.lwjgl.opengl.GL30.GL_RG;

import dev.lucerna.data.DataType;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.state.Swizzle.Channel;
import dev.lucerna.state.Texture;

/**
 * How one texture's texels are sent and kept. A core context has no luminance, alpha or intensity formats, so there
 * such texels are kept in the red and green channels and read back through the swizzle.
 *
 * @param given the channels of the image
 * @param wanted the format that the user asked for
 */
record TexelStorage(PixelFormat given, DataType type, InternalFormat wanted, boolean core) {
    /** Returns the format argument of {@code glTexImage2D}. */
    int sentFormat() {
        if (!core || !isGrey(given)) {
            return given.glValue();
        }
        return given == PixelFormat.LUMINANCE_ALPHA ? GL_RG : GL_RED;
    }

    /** Returns its internal format argument. */
    int storedFormat() {
        boolean wantedInGrey = !wanted.isDepth()
                && Channels.of(wanted, Texture.ShadowTextureMode.LUMINANCE).isGrey();
        if (!core || !(wantedInGrey || isGrey(given))) {
            return wanted.glValue();
        }
        boolean single = sentFormat() == GL_RED;
        InternalFormat stored = switch (type) {
            case FLOAT, HALF_FLOAT -> single ? InternalFormat.R32F : InternalFormat.RGBA32F;
            case SHORT, UNSIGNED_SHORT, INT, UNSIGNED_INT -> single ? InternalFormat.R16 : InternalFormat.RGBA16;
            default -> single ? InternalFormat.R8 : InternalFormat.RGBA8;
        };
        return stored.glValue();
    }

    /** Returns the stored channel that a swizzle must name for a channel of the texture as the user means it. */
    Channel locate(Channel channel, Channels meaning) {
        if (!core) {
            return channel;
        }
        Channel selected = meaning.select(channel);
        if (wanted.isDepth()) {
            return selected == Channel.ALPHA ? Channel.RED : selected;
        }
        if (!isGrey(given) || selected == Channel.ZERO || selected == Channel.ONE) {
            return selected;
        }
        if (given == PixelFormat.ALPHA) {
            return selected == Channel.ALPHA ? Channel.RED : Channel.ZERO;
        }
        return selected != Channel.ALPHA ? Channel.RED : given == PixelFormat.LUMINANCE ? Channel.ONE : Channel.GREEN;
    }

    /** Returns whether a format is among those that a core context lacks. */
    static boolean isGrey(PixelFormat format) {
        return format == PixelFormat.ALPHA || format == PixelFormat.LUMINANCE || format == PixelFormat.LUMINANCE_ALPHA;
    }
}
