package dev.lucerna.io.image;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntConsumer;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;

/** Small image files, written by the JDK or straight from the formats' specifications. */
public final class Samples {
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFF0000FF;
    static final int WHITE = 0xFFFFFFFF;

    private Samples() {}

    /** 32 x 16 pixels: red and green in the upper half, blue and white in the lower. */
    static BufferedImage quadrants(int type) {
        var picture = new BufferedImage(32, 16, type);
        int[] colors = {RED, GREEN, BLUE, WHITE};
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 32; x++) {
                picture.setRGB(x, y, colors[y / 8 * 2 + x / 16]);
            }
        }
        return picture;
    }

    public static byte[] of(String format) throws IOException {
        return switch (format) {
            case "tga" -> tga(false, 0);
            case "tga-rle" -> tga(true, 0);
            case "sgi" -> sgi(false, 1);
            case "sgi-rle" -> sgi(true, 1);
            case "sgi-16" -> sgi(false, 2);
            case "sgi-rle-16" -> sgi(true, 2);
            default -> encoded(quadrants(BufferedImage.TYPE_INT_RGB), format);
        };
    }

    static byte[] encoded(BufferedImage picture, String format) throws IOException {
        var out = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(picture, format, out));
        return out.toByteArray();
    }

    /** Stores the lower half first and the left first, whatever the descriptor says of them. */
    static byte[] tga(boolean runs, int descriptor) {
        ByteBuffer file = ByteBuffer.allocate(2000).order(ByteOrder.LITTLE_ENDIAN);
        file.put(2, (byte) (runs ? 10 : 2)).position(12);
        file.putChar((char) 32).putChar((char) 16).put((byte) 24).put((byte) descriptor);
        BufferedImage picture = quadrants(BufferedImage.TYPE_INT_RGB);
        for (int y = 15; y >= 0; y--) {
            for (int x = 0; x < 32; x += runs ? 16 : 1) {
                if (runs) {
                    file.put((byte) (0x80 | 15));
                }
                file.putChar((char) picture.getRGB(x, y)).put((byte) (picture.getRGB(x, y) >> 16));
            }
        }
        return written(file);
    }

    /** With runs, each row has a repeated half and a literal half, and no terminator that could be cut off. */
    static byte[] sgi(boolean runs, int sampleBytes) {
        ByteBuffer file = ByteBuffer.allocate(5000);
        file.putChar((char) 474).put((byte) (runs ? 1 : 0)).put((byte) sampleBytes);
        file.putChar((char) 3).putChar((char) 32).putChar((char) 16).putChar((char) 3);
        file.position(512 + (runs ? 2 * 48 * 4 : 0));
        BufferedImage picture = quadrants(BufferedImage.TYPE_INT_RGB);
        IntConsumer sample =
                value -> file.put(new byte[] {(byte) (value >> 8), (byte) value}, 2 - sampleBytes, sampleBytes);
        for (int row = 0; row < 48; row++) {
            int start = file.position();
            for (int x = 0; x < 32; x += runs && x == 0 ? 16 : 1) {
                if (runs && x % 16 == 0) {
                    sample.accept(x == 0 ? 16 : 0x80 | 16);
                }
                sample.accept((picture.getRGB(x, 15 - row % 16) >> (16 - row / 16 * 8) & 0xFF) * 0x101);
            }
            if (runs) {
                file.putInt(512 + row * 4, start).putInt(512 + (48 + row) * 4, file.position() - start);
            }
        }
        return written(file);
    }

    static byte[] withExif(byte[] jpeg, int orientation, ByteOrder order) {
        ByteBuffer file = ByteBuffer.allocate(jpeg.length + 36).put(jpeg, 0, 2);
        file.putChar((char) 0xFFE1).putChar((char) 34).put(ascii("Exif\0\0"));
        file.put(ascii(order == ByteOrder.BIG_ENDIAN ? "MM" : "II")).order(order);
        file.putChar((char) 42).putInt(8).putChar((char) 1);
        file.putChar((char) 0x112)
                .putChar((char) 3)
                .putInt(1)
                .putChar((char) orientation)
                .put(new byte[6]);
        return written(file.put(jpeg, 2, jpeg.length - 2));
    }

    static byte[] withGamma(byte[] png, double gamma) {
        int afterHeader = 33;
        ByteBuffer file = ByteBuffer.allocate(png.length + 16).put(png, 0, afterHeader);
        file.putInt(4).put(ascii("gAMA")).putInt((int) (gamma * 100_000));
        var checksum = new CRC32();
        checksum.update(file.slice(afterHeader + 4, 8));
        return written(file.putInt((int) checksum.getValue()).put(png, afterHeader, png.length - afterHeader));
    }

    public static byte[] dds(String code, int width, int height, int levels, byte[] data) {
        ByteBuffer file = ByteBuffer.allocate(128 + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("DDS "))
                .putInt(124)
                .putInt(0x1007)
                .putInt(height)
                .putInt(width)
                .putInt(28, levels);
        file.position(76).putInt(32).putInt(4).put(ascii(code));
        return written(file.position(128).put(data));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] written(ByteBuffer file) {
        var bytes = new byte[file.position()];
        file.get(0, bytes);
        return bytes;
    }
}
