package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.draw.Layer;
import dev.lucerna.state.Texture2D;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** An image's place in a stack, which the textures that store it alike share. */
final class StackedImage implements Layer {
    final Storing storing;

    /** How many textures show it. */
    int users;

    /** The revision that its place suits, and whether that has been sent. */
    long revision;

    boolean sent;

    @Nullable
    TextureStack stack;

    int index;

    private final WeakReference<Image> image;

    /** The settings of a texture that decide which texels an image gives. The others only sample those. */
    record Storing(InternalFormat format, boolean mipmapped, boolean powerOfTwo) {
        Storing(Texture2D texture, InternalFormat format) {
            this(format, texture.getMinFilter().usesMipmaps(), texture.isResizeNonPowerOfTwoHint());
        }

        boolean suits(Texture2D texture, InternalFormat wanted) {
            return format == wanted
                    && mipmapped == texture.getMinFilter().usesMipmaps()
                    && powerOfTwo == texture.isResizeNonPowerOfTwoHint();
        }
    }

    StackedImage(Image image, Storing storing) {
        this.image = new WeakReference<>(image);
        this.storing = storing;
    }

    @Override
    public Stack stack() {
        return requireNonNull(stack);
    }

    @Override
    public int index() {
        return index;
    }

    boolean is(Image other) {
        return image.refersTo(other);
    }
}
