package dev.lucerna.data;

import java.util.Objects;

/**
 * How an image lies in memory: its levels one after another, largest first, each with its bottom row first. Only
 * layouts that OpenGL accepts can be made.
 *
 * @param type ignored by compressed formats
 * @param packing the multiple of bytes that each row is padded to: 1, 2, 4 or 8
 * @param levels 1, or more with mipmaps, each half as wide and high as the one before
 */
public record ImageLayout(int width, int height, PixelFormat format, DataType type, int packing, int levels) {
    /** The most pixels along one side. */
    public static final int LARGEST_SIDE = 32768;

    /** The most bytes in the largest level: 16384 x 16384 pixels of RGBA. */
    public static final int MOST_BYTES = 1 << 30;

    /** The layout of an image without pixels. */
    public static final ImageLayout EMPTY = new ImageLayout(0, 0, PixelFormat.RGBA);

    private static final int BLOCK_SIDE = 4;

    public ImageLayout {
        String image = "An image of " + width + " x " + height + " pixels";
        if (width < 0 || height < 0 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
            throw new IllegalArgumentException(image + " is out of range: a side has up to " + LARGEST_SIDE);
        }
        if (packing != 1 && packing != 2 && packing != 4 && packing != 8) {
            throw new IllegalArgumentException("Rows are packed to 1, 2, 4 or 8 bytes, not " + packing);
        }
        if (!type.suits(format)) {
            throw new IllegalArgumentException("Pixels of " + format + " cannot be stored as " + type);
        }
        if (levels < 1 || levels > mostLevels(width, height)) {
            throw new IllegalArgumentException(image + " cannot have " + levels + " mipmap levels");
        }
        if ((long) rowBytes(width, format, type, packing) * rows(height, format) > MOST_BYTES) {
            throw new IllegalArgumentException(image + " of " + format + " takes more than the limit of 1 GiB");
        }
    }

    /** One level of unsigned bytes, with no padding. */
    public ImageLayout(int width, int height, PixelFormat format) {
        this(width, height, format, DataType.UNSIGNED_BYTE, 1, 1);
    }

    /** Returns how many levels lead from a size down to one pixel. */
    public static int mostLevels(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(width | height | 1);
    }

    /** Returns the power of two that has the least ratio to a side of at least 1. */
    public static int nearestPowerOfTwo(int side) {
        long below = Integer.highestOneBit(side);
        return (int) ((long) side * side > 2 * below * below ? 2 * below : below);
    }

    public int levelWidth(int level) {
        return halved(width, level);
    }

    public int levelHeight(int level) {
        return halved(height, level);
    }

    /** Returns the bytes from one row of a level to the next. A compressed format's rows are rows of blocks. */
    public int rowBytes(int level) {
        return rowBytes(levelWidth(level), format, type, packing);
    }

    private static int rowBytes(int width, PixelFormat format, DataType type, int packing) {
        if (format.isCompressed()) {
            return wholeUnits(width, BLOCK_SIDE) * format.blockBytes();
        }
        return wholeUnits(width * pixelBytes(format, type), packing) * packing;
    }

    public int levelBytes(int level) {
        return rowBytes(level) * rows(levelHeight(level), format);
    }

    /** Returns how many bytes come before a level. */
    public int levelOffset(int level) {
        int offset = 0;
        for (int larger = 0; larger < level; larger++) {
            offset += levelBytes(larger);
        }
        return offset;
    }

    /** Returns the size of all levels together. */
    public int totalBytes() {
        return levelOffset(levels);
    }

    static int pixelBytes(PixelFormat format, DataType type) {
        return type.isPacked() ? type.bytes() : type.bytes() * format.components();
    }

    private int halved(int side, int level) {
        Objects.checkIndex(level, levels);
        return side == 0 ? 0 : Math.max(1, side >> level);
    }

    private static int rows(int height, PixelFormat format) {
        return format.isCompressed() ? wholeUnits(height, BLOCK_SIDE) : height;
    }

    private static int wholeUnits(int amount, int unit) {
        return (amount + unit - 1) / unit;
    }
}
