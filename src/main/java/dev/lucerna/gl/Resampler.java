package dev.lucerna.gl;

import static org.lwjgl.stb.STBImageResize.STBIR_1CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_2CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_4CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_WRAP;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_BOX;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_POINT_SAMPLE;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_TRIANGLE;
import static org.lwjgl.stb.STBImageResize.STBIR_RGB;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_FLOAT;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT16;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT8;
import static org.lwjgl.stb.STBImageResize.stbir_resize_extended;
import static org.lwjgl.stb.STBImageResize.stbir_resize_init;
import static org.lwjgl.stb.STBImageResize.stbir_set_edgemodes;
import static org.lwjgl.stb.STBImageResize.stbir_set_filters;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIR_RESIZE;
import org.lwjgl.system.MemoryStack;

/** Resamples images to the sides that a texture wants. */
final class Resampler {
    private static final int[] LAYOUT_BY_CHANNELS = {STBIR_1CHANNEL, STBIR_2CHANNEL, STBIR_RGB, STBIR_4CHANNEL};

    private Resampler() {}

    /** Returns whether an image's pixels can be resampled as they are stored. */
    static boolean takes(ImageLayout layout) {
        return sampleType(layout) >= 0;
    }

    /**
     * Returns the layout of a texture no larger than the driver allows and, if asked, with each side at the nearest
     * power of two as in OSG. It is {@code layout} itself if that fits already, or has pixels that cannot be resampled.
     */
    static ImageLayout fit(ImageLayout layout, boolean powerOfTwo, int longestSide) {
        boolean tooLarge = Math.max(layout.width(), layout.height()) > longestSide;
        if (!takes(layout) || (!tooLarge && (!powerOfTwo || layout.levels() > 1))) {
            return layout;
        }
        int width = Math.min(longestSide, powerOfTwo ? ImageLayout.nearestPowerOfTwo(layout.width()) : layout.width());
        int height =
                Math.min(longestSide, powerOfTwo ? ImageLayout.nearestPowerOfTwo(layout.height()) : layout.height());
        return resized(layout, width, height);
    }

    /** Returns a layout with the given sides: {@code layout} itself if it has them, and otherwise one of one level. */
    static ImageLayout resized(ImageLayout layout, int width, int height) {
        return layout.width() == width && layout.height() == height
                ? layout
                : new ImageLayout(width, height, layout.format(), layout.type(), 1, 1);
    }

    /** Fills {@code dest} in one pass. A side that shrinks is averaged, and one that grows is interpolated linearly. */
    static void resample(Image image, ImageLayout to, ByteBuffer dest) {
        ImageLayout from = image.getLayout();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBIR_RESIZE job = STBIR_RESIZE.malloc(stack);
            stbir_resize_init(
                    job,
                    image.getLevel(0),
                    from.width(),
                    from.height(),
                    from.rowBytes(0),
                    dest,
                    to.width(),
                    to.height(),
                    to.rowBytes(0),
                    LAYOUT_BY_CHANNELS[from.format().components() - 1],
                    sampleType(from));
            stbir_set_edgemodes(job, STBIR_EDGE_WRAP, STBIR_EDGE_WRAP);
            stbir_set_filters(job, filter(from.width(), to.width()), filter(from.height(), to.height()));
            if (stbir_resize_extended(job) == 0) {
                throw new OutOfMemoryError("No memory to resample " + image);
            }
        }
    }

    private static int filter(int side, int newSide) {
        if (newSide == side) {
            return STBIR_FILTER_POINT_SAMPLE;
        }
        return newSide < side ? STBIR_FILTER_BOX : STBIR_FILTER_TRIANGLE;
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
