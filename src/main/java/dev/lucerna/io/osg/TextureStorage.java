package dev.lucerna.io.osg;

import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import org.jspecify.annotations.Nullable;

/** OSG's ways of choosing a texture's internal format, in the order of their numbers. */
enum TextureStorage {
    USE_IMAGE_DATA_FORMAT,
    USE_USER_DEFINED_FORMAT,
    USE_ARB_COMPRESSION,
    USE_S3TC_DXT1_COMPRESSION,
    USE_S3TC_DXT3_COMPRESSION,
    USE_S3TC_DXT5_COMPRESSION,
    USE_PVRTC_2BPP_COMPRESSION,
    USE_PVRTC_4BPP_COMPRESSION,
    USE_ETC_COMPRESSION,
    USE_ETC2_COMPRESSION,
    USE_RGTC1_COMPRESSION,
    USE_RGTC2_COMPRESSION,
    USE_S3TC_DXT1c_COMPRESSION,
    USE_S3TC_DXT1a_COMPRESSION;

    /** Sets the format of a texture that has its images. */
    void applyTo(Texture texture) {
        if (this != USE_USER_DEFINED_FORMAT) {
            Image image = texture instanceof Texture2D flat
                    ? flat.getImage()
                    : ((TextureCubeMap) texture).getImage(TextureCubeMap.Side.POSITIVE_X);
            texture.setInternalFormat(
                    image == null ? null : compression(image.getLayout().format()));
        }
    }

    /** Returns what the driver is asked to compress to. Schemes other than S3TC only save memory. */
    private @Nullable InternalFormat compression(PixelFormat pixels) {
        if (pixels.isCompressed() || pixels.components() < 3) {
            return null;
        }
        InternalFormat withAlpha = switch (this) {
            case USE_S3TC_DXT1c_COMPRESSION -> InternalFormat.RGB_DXT1;
            case USE_S3TC_DXT1_COMPRESSION, USE_S3TC_DXT1a_COMPRESSION -> InternalFormat.RGBA_DXT1;
            case USE_S3TC_DXT3_COMPRESSION -> InternalFormat.RGBA_DXT3;
            case USE_S3TC_DXT5_COMPRESSION -> InternalFormat.RGBA_DXT5;
            default -> null;
        };
        return withAlpha == null || pixels.hasAlpha() ? withAlpha : InternalFormat.RGB_DXT1;
    }
}
