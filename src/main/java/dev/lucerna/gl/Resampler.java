package dev.lucerna.gl;

import static org.lwjgl.stb.STBImageResize.STBIR_1CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_2CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_4CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_WRAP;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_BOX;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_TRIANGLE;
import static org.lwjgl.stb.STBImageResize.STBIR_RGB;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_FLOAT;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT16;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT8;
import static org.lwjgl.stb.STBImageResize.stbir_resize;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Resamples images to the sides that a texture wants. */
final class Resampler {
    private static final int[] LAYOUT_BY_CHANNELS = {STBIR_1CHANNEL, STBIR_2CHANNEL, STBIR_RGB, STBIR_4CHANNEL};

    private Resampler() {}

    /** Returns whether an image's pixels can be resampled as they are stored. */
    static boolean takes(Image image) {
        return sampleType(image.getLayout()) >= 0;
    }

    /**
     * Returns an image no larger than the driver allows and, if asked, with each side at the nearest power of two as in
     * OSG. It is {@code image} itself if that fits already, or has pixels that cannot be resampled.
     */
    static Image fit(Image image, boolean powerOfTwo, int longestSide) {
        ImageLayout layout = image.getLayout();
        boolean tooLarge = Math.max(layout.width(), layout.height()) > longestSide;
        if (!takes(image) || (!tooLarge && (!powerOfTwo || layout.levels() > 1))) {
            return image;
        }
        int width = Math.min(longestSide, powerOfTwo ? nearestPowerOfTwo(layout.width()) : layout.width());
        int height = Math.min(longestSide, powerOfTwo ? nearestPowerOfTwo(layout.height()) : layout.height());
        return resample(resample(image, width, layout.height()), width, height);
    }

    /** Returns a square image with the given side: {@code image} itself if it is one. */
    static Image square(Image image, int side) {
        if (image.getWidth() == side && image.getHeight() == side) {
            return image;
        }
        Image plain = takes(image) ? image : Image.of(image.toBufferedImage());
        return resample(resample(plain, side, plain.getHeight()), side, side);
    }

    private static int nearestPowerOfTwo(int side) {
        return 1 << (int) Math.round(Math.log(side) / Math.log(2));
    }

    /** Changes one side: by averaging if it shrinks, and linearly if it grows. */
    private static Image resample(Image image, int width, int height) {
        ImageLayout from = image.getLayout();
        if (width == from.width() && height == from.height()) {
            return image;
        }
        var to = new ImageLayout(width, height, from.format(), from.type(), 1, 1);
        ByteBuffer pixels = MemoryUtil.memAlloc(to.totalBytes());
        try {
            stbir_resize(
                    image.getLevel(0),
                    from.width(),
                    from.height(),
                    from.rowBytes(0),
                    pixels,
                    width,
                    height,
                    to.rowBytes(0),
                    LAYOUT_BY_CHANNELS[from.format().components() - 1],
                    sampleType(from),
                    STBIR_EDGE_WRAP,
                    width + height < from.width() + from.height() ? STBIR_FILTER_BOX : STBIR_FILTER_TRIANGLE);
            return new Image(to, pixels);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    private static int sampleType(ImageLayout layout) {
        if (layout.format().isCompressed()) {
            return -1;
        }
        return switch (layout.type()) {
            case UNSIGNED_BYTE -> STBIR_TYPE_UINT8;
            case UNSIGNED_SHORT -> STBIR_TYPE_UINT16;
            case FLOAT -> STBIR_TYPE_FLOAT;
            default -> -1;
        };
    }
}
