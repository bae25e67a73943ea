package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.data.Image;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Six square images of one size and format around the origin, sampled by direction. */
public final class TextureCubeMap extends Texture {
    private final Map<Side, Image> images = new EnumMap<>(Side.class);

    /** The faces of the cube, by the axis that passes through each. */
    public enum Side implements GlConstant {
        POSITIVE_X,
        NEGATIVE_X,
        POSITIVE_Y,
        NEGATIVE_Y,
        POSITIVE_Z,
        NEGATIVE_Z;

        @Override
        public int glValue() {
            return 0x8515 + ordinal();
        }
    }

    public @Nullable Image getImage(Side side) {
        return images.get(side);
    }

    /** Sets one face's image, which is shared and not copied. */
    public void setImage(Side side, @Nullable Image image) {
        images.compute(side, (same, old) -> image);
    }

    @Override
    public List<Image> getImages() {
        return List.copyOf(images.values());
    }

    @Override
    public List<TextureMode> getAssociatedTextureModes() {
        return List.of(TextureMode.TEXTURE_CUBE_MAP);
    }

    @Override
    Object origin() {
        Image first = images.get(Side.POSITIVE_X);
        return first == null ? this : first;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof TextureCubeMap that && images.equals(that.images) && hasSettingsOf(that);
    }

    @Override
    protected TextureCubeMap duplicate(Copier copier) {
        var copy = new TextureCubeMap();
        copySettingsTo(copy);
        images.forEach((side, image) -> copy.setImage(side, copier.part(image)));
        return copy;
    }
}
