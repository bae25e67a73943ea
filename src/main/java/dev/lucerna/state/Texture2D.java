package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flat texture. It shows an image or, given only a size, whatever a camera draws into it. */
public final class Texture2D extends Texture {
    private @Nullable Image image;
    private boolean drawnInto;

    public Texture2D() {}

    public Texture2D(Image image) {
        this.image = image;
    }

    /** A render target of a size in texels. */
    public Texture2D(int width, int height, InternalFormat format) {
        setTextureSize(width, height);
        setInternalFormat(format);
    }

    public @Nullable Image getImage() {
        return image;
    }

    /** Sets the image, which is shared and not copied. */
    public void setImage(@Nullable Image image) {
        this.image = image;
    }

    @Override
    public List<Image> getImages() {
        return image == null ? List.of() : List.of(image);
    }

    /** Takes note that a camera may replace the texels that its image has given it. For {@code Camera}. */
    @Internal
    public void expectDrawing() {
        drawnInto = true;
    }

    @Override
    Object origin() {
        return image == null || drawnInto ? this : image;
    }

    @Override
    public List<TextureMode> getAssociatedTextureModes() {
        return List.of(TextureMode.TEXTURE_2D);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Texture2D that && origin() == that.origin() && hasSettingsOf(that);
    }

    @Override
    protected Texture2D duplicate(Copier copier) {
        var copy = new Texture2D();
        copySettingsTo(copy);
        copy.image = copier.optionalPart(image);
        copy.drawnInto = drawnInto;
        return copy;
    }
}
