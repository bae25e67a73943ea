package dev.lucerna.io.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * What stb overlooks in a file: how the picture is turned, its gamma, and whether it is all there, for stb fills in
 * missing pixels silently. Reading past the end of a file that is cut short throws {@link IndexOutOfBoundsException}.
 *
 * @param exponent what colours are raised to for a display of gamma 2.2
 * @param mostPixelsPerByte the most that the format can compress, by which a false size is caught before decoding
 * @param clearColor a GIF's background as 0xRRGGBB, which its clear pixels show when blending is off
 */
record FileSurvey(Orientation orientation, double exponent, int mostPixelsPerByte, int clearColor) {
    static final int PNG = 0x8950;
    private static final int PNG_GAMMA = 0x67414D41;
    private static final int PNG_SRGB = 0x73524742;
    static final int PNG_END = 0x49454E44;
    private static final int JPEG = 0xFFD8;
    private static final int JPEG_END = 0xFFD9;
    private static final int JPEG_SCAN = 0xFFDA;
    private static final int JPEG_EXIF = 0xFFE1;
    private static final int EXIF = 0x45786966;
    private static final int EXIF_ORIENTATION = 0x0112;
    private static final int BMP = 0x424D;
    private static final int GIF = 0x4749;
    private static final int GIF_EXTENSION = 0x21;

    static FileSurvey of(ByteBuffer file) {
        ByteBuffer littleEndian = file.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        return switch ((int) file.getChar(0)) {
            case PNG -> png(file);
            case JPEG -> jpeg(file);
            case BMP -> bmp(littleEndian);
            case GIF -> gif(file);
            default -> tga(littleEndian);
        };
    }

    private static FileSurvey png(ByteBuffer file) {
        double exponent = 1;
        boolean standard = false;
        for (int at = 8; file.getInt(at + 4) != PNG_END; at += 12 + file.getInt(at)) {
            Objects.checkFromIndexSize(at, file.getInt(at), file.limit());
            standard |= file.getInt(at + 4) == PNG_SRGB;
            if (file.getInt(at + 4) == PNG_GAMMA && file.getInt(at + 8) > 0) {
                exponent = 100_000 / (2.2 * file.getInt(at + 8));
            }
        }
        // Like libpng, leave differences of a few percent alone.
        return new FileSurvey(
                Orientation.TOP_LEFT, standard || Math.abs(exponent - 1) < 0.05 ? 1 : exponent, 8 * 1032, 0);
    }

    private static FileSurvey jpeg(ByteBuffer file) {
        Orientation orientation = Orientation.TOP_LEFT;
        int at = 2;
        while (file.getChar(at) != JPEG_SCAN) {
            if (file.get(at) != -1 || file.get(at + 1) == -1) {
                at++; // Padding between segments.
                continue;
            }
            int length = file.getChar(at + 2);
            if (file.getChar(at) == JPEG_EXIF && length >= 16 && file.getInt(at + 4) == EXIF) {
                orientation = exif(file.slice(at + 10, length - 8));
            }
            at += 2 + length;
        }
        int end = file.limit() - 2;
        while (file.getChar(end) != JPEG_END) {
            end--;
            Objects.checkFromToIndex(at, end, file.limit());
        }
        return new FileSurvey(orientation, 1, 2048, 0);
    }

    /** Damaged Exif data is common and harms no pixel, so it counts as absent. */
    private static Orientation exif(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        int entries = directory < 0 || directory > tiff.limit() - 2 ? 0 : tiff.getChar(directory);
        for (int at = directory + 2; entries > 0 && at + 12 <= tiff.limit(); at += 12, entries--) {
            int value = tiff.getChar(at + 8);
            if (tiff.getChar(at) == EXIF_ORIENTATION && value >= 1 && value <= 8) {
                return Orientation.values()[value - 1];
            }
        }
        return Orientation.TOP_LEFT;
    }

    private static FileSurvey bmp(ByteBuffer file) {
        boolean oldHeader = file.getInt(14) == 12;
        long width = oldHeader ? file.getChar(18) : file.getInt(18);
        long height = oldHeader ? file.getChar(20) : Math.abs(file.getInt(22));
        long rowBits = width * file.getChar(oldHeader ? 24 : 28);
        // The last row's padding is often left out.
        long bytes = (rowBits + 31) / 32 * 4 * (height - 1) + (rowBits + 7) / 8;
        Objects.checkFromIndexSize(file.getInt(10), bytes, file.limit());
        return new FileSurvey(Orientation.TOP_LEFT, 1, 8, 0);
    }

    private static FileSurvey gif(ByteBuffer file) {
        int at = 13 + paletteBytes(file.get(10));
        while (file.get(at) == GIF_EXTENSION) {
            at = afterBlocks(file, at + 2);
        }
        Objects.checkIndex(afterBlocks(file, at + 11 + paletteBytes(file.get(at + 9))) - 1, file.limit());
        int background = 3 * Byte.toUnsignedInt(file.get(11));
        int clearColor = background < paletteBytes(file.get(10)) ? file.getInt(13 + background) >>> 8 : 0;
        return new FileSurvey(Orientation.TOP_LEFT, 1, 1 << 16, clearColor);
    }

    private static int paletteBytes(byte flags) {
        return flags < 0 ? 6 << (flags & 7) : 0;
    }

    private static int afterBlocks(ByteBuffer file, int start) {
        int at = start;
        while (file.get(at) != 0) {
            at += 1 + Byte.toUnsignedInt(file.get(at));
        }
        return at + 1;
    }

    private static FileSurvey tga(ByteBuffer file) {
        // TGA has no signature, so this also keeps out the other formats that stb knows.
        if (file.get(1) != 0 && file.get(1) != 1) {
            throw StbDecoder.unknownFormat();
        }
        int pixelBytes = (file.get(16) + 7) / 8;
        long pixels = (long) file.getChar(12) * file.getChar(14);
        int at = 18 + Byte.toUnsignedInt(file.get(0)) + file.get(1) * file.getChar(5) * ((file.get(7) + 7) / 8);
        boolean runLengthEncoded = file.get(2) > 8;
        while (runLengthEncoded && pixels > 0) {
            byte packet = file.get(at);
            int count = (packet & 0x7F) + 1;
            at += 1 + pixelBytes * (packet < 0 ? 1 : (int) Math.min(count, pixels));
            pixels = Math.max(0, pixels - count);
        }
        Objects.checkFromIndexSize(at, pixels * pixelBytes, file.limit());
        return new FileSurvey(Orientation.TOP_LEFT, 1, 64, 0);
    }
}
