package dev.lucerna.io.image;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes PNG, JPEG, TGA, BMP and GIF with stb, after the sizes that a file claims have been checked. */
final class StbDecoder {
    private StbDecoder() {}

    static Image read(ByteBuffer file) {
        if (!file.hasRemaining()) {
            throw new IllegalArgumentException("the file is empty");
        }
        if (file.isDirect()) {
            return readNative(file);
        }
        ByteBuffer copy = MemoryUtil.memAlloc(file.limit());
        try {
            return readNative(copy.put(0, file, 0, file.limit()).order(file.order()));
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    static IllegalArgumentException unknownFormat() {
        return new IllegalArgumentException(
                "the header is damaged, or not that of a PNG, JPEG, TGA, BMP, GIF, SGI or DDS image"
                        + " within the limit of 1 GiB");
    }

    private static Image readNative(ByteBuffer file) {
        var width = new int[1];
        var height = new int[1];
        var channels = new int[1];
        if (!STBImage.stbi_info_from_memory(file, width, height, channels)) {
            throw unknownFormat();
        }
        int sampleBytes = STBImage.stbi_is_16_bit_from_memory(file) ? 2 : 1;
        // A BMP that starts at the top has a negative height.
        ImageLayout claimed = Channels.layout(width[0], Math.abs(height[0]), channels[0], sampleBytes);
        FileSurvey survey = FileSurvey.of(file);
        if ((long) claimed.width() * claimed.height() > (long) file.limit() * survey.mostPixelsPerByte()) {
            throw new IllegalArgumentException(file.limit() + " bytes cannot hold the " + claimed.width() + " x "
                    + claimed.height() + " pixels that the header claims");
        }
        if (file.getChar(0) != FileSurvey.PNG) {
            return decode(file, sampleBytes, survey);
        }
        var unpacker = new PngUnpacker(file, claimed);
        ByteBuffer room = MemoryUtil.memAlloc(unpacker.mostBytes());
        try {
            return decode(unpacker.copyTo(room.duplicate()), sampleBytes, survey);
        } finally {
            MemoryUtil.memFree(room);
        }
    }

    private static Image decode(ByteBuffer file, int sampleBytes, FileSurvey survey) {
        var width = new int[1];
        var height = new int[1];
        var channels = new int[1];
        Buffer decoded = sampleBytes == 1
                ? STBImage.stbi_load_from_memory(file, width, height, channels, 0)
                : STBImage.stbi_load_16_from_memory(file, width, height, channels, 0);
        if (decoded == null) {
            throw new IllegalArgumentException("the image cannot be decoded: " + STBImage.stbi_failure_reason());
        }
        ByteBuffer pixels = decoded instanceof ShortBuffer wide ? MemoryUtil.memByteBuffer(wide) : (ByteBuffer) decoded;
        try {
            ImageLayout layout = Channels.layout(width[0], height[0], channels[0], sampleBytes);
            if (survey.exponent() != 1) {
                raiseColors(layout, pixels, survey.exponent());
            }
            if (survey.clearColor() != 0) {
                colorClearPixels(pixels, survey.clearColor());
            }
            return survey.orientation().upright(layout, pixels, flipsRows());
        } finally {
            STBImage.stbi_image_free(pixels);
        }
    }

    /** Applications often turn on stb's process-wide flip for their own textures, and it has no getter. */
    private static boolean flipsRows() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer twoRows = stack.ASCII("P5 1 2 255 ab", false);
            ByteBuffer pixels = STBImage.stbi_load_from_memory(twoRows, new int[1], new int[1], new int[1], 1);
            boolean flipped = requireNonNull(pixels).get(0) == 'b';
            STBImage.stbi_image_free(pixels);
            return flipped;
        }
    }

    private static void colorClearPixels(ByteBuffer rgba, int color) {
        IntBuffer pixels = rgba.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        for (int i = 0; i < pixels.limit(); i++) {
            if ((pixels.get(i) & 0xFF) == 0) {
                pixels.put(i, color << 8);
            }
        }
    }

    private static void raiseColors(ImageLayout layout, ByteBuffer pixels, double exponent) {
        boolean wide = layout.type() == DataType.UNSIGNED_SHORT;
        double most = wide ? 0xFFFF : 0xFF;
        var raised = new int[(int) most + 1];
        Arrays.setAll(raised, value -> (int) Math.round(Math.pow(value / most, exponent) * most));
        int channels = layout.format().components();
        int samples = layout.totalBytes() / layout.type().bytes();
        for (int i = 0; i < samples; i++) {
            if (layout.format().hasAlpha() && i % channels == channels - 1) {
                continue;
            }
            if (wide) {
                pixels.putChar(2 * i, (char) raised[pixels.getChar(2 * i)]);
            } else {
                pixels.put(i, (byte) raised[Byte.toUnsignedInt(pixels.get(i))]);
            }
        }
    }
}
