package dev.lucerna.io.model;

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

    Texture.Wrap wrapS = Texture.Wrap.REPEAT;
    Texture.Wrap wrapT = Texture.Wrap.REPEAT;
    Texture.Filter minFilter = Texture.Filter.LINEAR_MIPMAP_LINEAR;
    Texture.Filter magFilter = Texture.Filter.LINEAR;

    /** Whether the pixels are added to the colour so far, instead of multiplying it. */
    boolean glows;

    Layer(String reference) {
        this.reference = reference;
    }
}
