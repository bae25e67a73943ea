package dev.lucerna.io.image;

import dev.lucerna.data.DataType;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import java.util.List;

/** The layouts that most image files share: grey or colour, with or without alpha, in 8 or 16 bits. */
final class Channels {
    /** By the number of channels, from one. */
    static final List<PixelFormat> FORMATS =
            List.of(PixelFormat.LUMINANCE, PixelFormat.LUMINANCE_ALPHA, PixelFormat.RGB, PixelFormat.RGBA);

    private Channels() {}

    static ImageLayout layout(int width, int height, int channels, int sampleBytes) {
        if (channels < 1 || channels > FORMATS.size() || sampleBytes < 1 || sampleBytes > 2) {
            throw new IllegalArgumentException(
                    "images with " + channels + " channels of " + sampleBytes + " bytes are not supported");
        }
        requirePixels(width, height);
        DataType type = sampleBytes == 1 ? DataType.UNSIGNED_BYTE : DataType.UNSIGNED_SHORT;
        var layout = new ImageLayout(width, height, FORMATS.get(channels - 1), type, 1, 1);
        // Unless told otherwise, Java allows as much direct memory as heap.
        if (layout.totalBytes() > Runtime.getRuntime().maxMemory() / 4 * 3) {
            throw new IllegalArgumentException(
                    width + " x " + height + " pixels do not fit in memory; give Java more with -Xmx");
        }
        return layout;
    }

    static void requirePixels(int width, int height) {
        if (width == 0 || height == 0) {
            throw new IllegalArgumentException("the image has no pixels: it is " + width + " x " + height);
        }
    }
}
