package dev.lucerna.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decompresses S3TC blocks, which give 16 pixels as choices among values mixed from two stored ones. */
final class DxtBlocks {
    private static final int ALPHA_BYTES = 8;

    private DxtBlocks() {}

    /** Returns pixel 0 to 15 of the block that starts at byte {@code block}. */
    static int argb(PixelFormat format, ByteBuffer bytes, int block, int pixel) {
        long head = littleEndian(bytes, block);
        if (format == PixelFormat.RGB_DXT1 || format == PixelFormat.RGBA_DXT1) {
            int argb = color(head, pixel, true);
            return format.hasAlpha() ? argb : argb | 0xFF000000;
        }
        int alpha = format == PixelFormat.RGBA_DXT3 ? (int) (head >>> (4 * pixel) & 0xF) * 0x11 : alpha(head, pixel);
        return alpha << 24 | (color(littleEndian(bytes, block + ALPHA_BYTES), pixel, false) & 0xFFFFFF);
    }

    private static int color(long block, int pixel, boolean mayBeClear) {
        int first = (int) (block & 0xFFFF);
        int second = (int) (block >>> 16 & 0xFFFF);
        boolean threeColors = mayBeClear && first <= second;
        return switch ((int) (block >>> (32 + 2 * pixel) & 3)) {
            case 0 -> mixColors(first, second, 0, 1);
            case 1 -> mixColors(first, second, 1, 1);
            case 2 -> mixColors(first, second, 1, threeColors ? 2 : 3);
            default -> threeColors ? 0 : mixColors(first, second, 2, 3);
        };
    }

    private static int alpha(long block, int pixel) {
        int first = (int) (block & 0xFF);
        int second = (int) (block >>> 8 & 0xFF);
        int choice = (int) (block >>> (16 + 3 * pixel) & 7);
        if (choice < 2) {
            return choice == 0 ? first : second;
        }
        if (first > second) {
            return mix(first, second, choice - 1, 7);
        }
        return choice < 6 ? mix(first, second, choice - 1, 5) : (choice - 6) * 0xFF;
    }

    private static int mixColors(int first, int second, int step, int steps) {
        int red = mix(widen(first >> 11, 5), widen(second >> 11, 5), step, steps);
        int green = mix(widen(first >> 5 & 0x3F, 6), widen(second >> 5 & 0x3F, 6), step, steps);
        int blue = mix(widen(first & 0x1F, 5), widen(second & 0x1F, 5), step, steps);
        return 0xFF000000 | red << 16 | green << 8 | blue;
    }

    private static int mix(int first, int second, int step, int steps) {
        return (first * (steps - step) + second * step) / steps;
    }

    private static int widen(int value, int bits) {
        return value << (8 - bits) | value >> (2 * bits - 8);
    }

    private static long littleEndian(ByteBuffer bytes, int at) {
        long word = bytes.getLong(at);
        return bytes.order() == ByteOrder.LITTLE_ENDIAN ? word : Long.reverseBytes(word);
    }
}
