package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.state.Texture;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One texture of a surface. */
@SuppressWarnings("serial") // See Model.
final class Layer implements Serializable {
    /** The name of the image's file. */
    String reference;

    /** The image's file, if the model contains it. */
    byte @Nullable [] content;

    /** The pixels, in a model that was taken of a scene. */
    transient @Nullable Image image;

    Texture.Wrap wrapS = Texture.Wrap.REPEAT;
    Texture.Wrap wrapT = Texture.Wrap.REPEAT;
    Texture.Filter minFilter = Texture.Filter.LINEAR_MIPMAP_LINEAR;
    Texture.Filter magFilter = Texture.Filter.LINEAR;

    Effect effect = Effect.MULTIPLIES;

    /** What the pixels do to the colour so far. */
    enum Effect {
        MULTIPLIES,
        ADDS,
        /** Irrlicht multiplies light maps by 1, 2 or 4. Assimp does not say which, so this takes the middle. */
        MULTIPLIES_TWICE
    }

    Layer(String reference) {
        this.reference = reference;
    }

    Image image() {
        return requireNonNull(image);
    }
}
