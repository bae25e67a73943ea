package dev.lucerna.io.image;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes PNG through the JDK, which unlike stb keeps 16-bit channels. */
final class PngWriter {
    private PngWriter() {}

    /** Returns whether reading the written file gives the same texture. */
    static boolean keeps(Image image) {
        ImageLayout layout = image.getLayout();
        boolean alphaDropped = layout.format().hasAlpha() && image.getInternalFormat() == InternalFormat.RGB;
        return hasSameChannels(layout) && layout.levels() == 1 && !alphaDropped;
    }

    static void write(Image image, OutputStream out) throws IOException {
        BufferedImage picture = hasSameChannels(image.getLayout()) ? withSameChannels(image) : image.toBufferedImage();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", stream);
        }
    }

    private static boolean hasSameChannels(ImageLayout layout) {
        return Channels.FORMATS.contains(layout.format())
                && (layout.type() == DataType.UNSIGNED_BYTE || layout.type() == DataType.UNSIGNED_SHORT);
    }

    private static BufferedImage withSameChannels(Image image) {
        ImageLayout layout = image.getLayout();
        int channels = layout.format().components();
        boolean wide = layout.type() == DataType.UNSIGNED_SHORT;
        BufferedImage picture = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                        IntStream.range(0, channels).toArray(),
                        wide ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE,
                        layout.format().hasAlpha(),
                        false)
                .createBufferedImage(layout.width(), layout.height());
        ByteBuffer pixels = image.getLevel(0);
        var row = new int[layout.width() * channels];
        for (int y = 0; y < layout.height(); y++) {
            pixels.position(y * layout.rowBytes(0));
            Arrays.setAll(row, i -> wide ? pixels.getChar() : Byte.toUnsignedInt(pixels.get()));
            picture.getRaster().setPixels(0, layout.height() - 1 - y, layout.width(), 1, row);
        }
        return picture;
    }
}
