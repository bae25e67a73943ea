package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.internal.Internal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A flat texture. It shows an image or, given only a size, whatever a camera draws into it. */
public final class Texture2D extends Texture {
    /** Few scenes have enough larger images for their calls to count. */
    private static final int MOST_TEXELS_TO_STACK = 512 * 512;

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

    /** Returns its image if that gives it all its texels. */
    @Internal
    public @Nullable Image source() {
        return drawnInto ? null : image;
    }

    /** Returns the format of a {@link Skins stack} that could hold its image, or null if none could. */
    @Internal
    public @Nullable InternalFormat stackedFormat() {
        Image source = source();
        if (source == null
                || source.isEmpty()
                || source.getWidth() * source.getHeight() > MOST_TEXELS_TO_STACK
                || source.getLayout().type() != DataType.UNSIGNED_BYTE) {
            return null;
        }
        InternalFormat natural = source.getLayout().format().internalFormat();
        InternalFormat wanted = Objects.requireNonNullElse(getInternalFormat(), source.getInternalFormat());
        return switch (natural) {
            case RGB, RGBA ->
                switch (wanted) {
                    case RGB, RGB8 -> InternalFormat.RGB8;
                    case RGBA, RGBA8 -> InternalFormat.RGBA8;
                    default -> null;
                };
            case RGB_DXT1, RGBA_DXT1, RGBA_DXT3, RGBA_DXT5 -> wanted == natural ? natural : null;
            default -> null;
        };
    }

    /** Returns about the same number for images that would be in one stack, or 0 if its image can be in none. */
    int shape() {
        InternalFormat format = stackedFormat();
        if (format == null) {
            return 0;
        }
        ImageLayout layout = requireNonNull(image).getLayout();
        boolean resized = isResizeNonPowerOfTwoHint();
        int width = resized ? ImageLayout.nearestPowerOfTwo(layout.width()) : layout.width();
        int height = resized ? ImageLayout.nearestPowerOfTwo(layout.height()) : layout.height();
        return ((width * 1021 + height) * 31 + layout.levels()) * 61 + format.ordinal();
    }

    boolean stacksWith(Texture2D other) {
        int shape = shape();
        return shape != 0 && shape == other.shape() && hasSettingsOf(other);
    }

    @Override
    Object origin() {
        return Objects.requireNonNullElse(source(), this);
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
