package dev.lucerna.data;

import java.nio.ByteBuffer;

/** Reads single pixels of any layout as 0xAARRGGBB. */
final class Pixels {
    private Pixels() {}

    static int argb(ImageLayout layout, ByteBuffer bytes, int x, int y) {
        PixelFormat format = layout.format();
        if (format.isCompressed()) {
            int block = y / 4 * layout.rowBytes(0) + x / 4 * format.blockBytes();
            return DxtBlocks.argb(format, bytes, block, y % 4 * 4 + x % 4);
        }
        int pixel = y * layout.rowBytes(0) + x * ImageLayout.pixelBytes(format, layout.type());
        int color = format == PixelFormat.ALPHA ? 0xFFFFFF : 0;
        int alpha = 0xFF;
        for (int channel = 0; channel < format.components(); channel++) {
            double share = Math.max(0, Math.min(1, channel(layout.type(), bytes, pixel, channel)));
            int value = (int) Math.round(share * 0xFF);
            switch (format.channels().charAt(channel)) {
                case 'R' -> color |= value << 16;
                case 'G' -> color |= value << 8;
                case 'B' -> color |= value;
                case 'A' -> alpha = value;
                default -> color = value * 0x010101;
            }
        }
        return alpha << 24 | color;
    }

    private static double channel(DataType type, ByteBuffer bytes, int pixel, int channel) {
        int at = pixel + channel * type.bytes();
        return switch (type) {
            case BYTE -> bytes.get(at) / (double) Byte.MAX_VALUE;
            case UNSIGNED_BYTE -> field(bytes.get(at), 0, 8);
            case SHORT -> bytes.getShort(at) / (double) Short.MAX_VALUE;
            case UNSIGNED_SHORT -> field(bytes.getShort(at), 0, 16);
            case INT -> bytes.getInt(at) / (double) Integer.MAX_VALUE;
            case UNSIGNED_INT -> field(bytes.getInt(at), 0, 32);
            case FLOAT -> bytes.getFloat(at);
            case HALF_FLOAT -> half(bytes.getShort(at));
            case UNSIGNED_SHORT_5_6_5 ->
                field(bytes.getShort(pixel), channel == 0 ? 11 : 10 - 5 * channel, channel == 1 ? 6 : 5);
            case UNSIGNED_SHORT_4_4_4_4 -> field(bytes.getShort(pixel), 12 - 4 * channel, 4);
            case UNSIGNED_SHORT_4_4_4_4_REV -> field(bytes.getShort(pixel), 4 * channel, 4);
            case UNSIGNED_SHORT_5_5_5_1 ->
                field(bytes.getShort(pixel), Math.max(0, 11 - 5 * channel), channel == 3 ? 1 : 5);
            case UNSIGNED_SHORT_1_5_5_5_REV -> field(bytes.getShort(pixel), 5 * channel, channel == 3 ? 1 : 5);
            case UNSIGNED_INT_8_8_8_8 -> field(bytes.getInt(pixel), 24 - 8 * channel, 8);
            case UNSIGNED_INT_8_8_8_8_REV -> field(bytes.getInt(pixel), 8 * channel, 8);
            case UNSIGNED_INT_2_10_10_10_REV -> field(bytes.getInt(pixel), 10 * channel, channel == 3 ? 2 : 10);
        };
    }

    /** Returns some bits of a word as a share of the most that they can hold. */
    private static double field(long word, int shift, int bits) {
        long most = (1L << bits) - 1;
        return (word >> shift & most) / (double) most;
    }

    private static double half(short bits) {
        // Moved into a float's fields, the number is only short of the difference between the exponents' biases.
        double magnitude = Float.intBitsToFloat((bits & 0x7FFF) << 13) * 0x1p112;
        return bits < 0 ? -magnitude : magnitude;
    }
}
