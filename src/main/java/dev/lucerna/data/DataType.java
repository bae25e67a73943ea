package dev.lucerna.data;

/** How an image stores each channel, or packs all of a pixel's channels into one number. */
public enum DataType implements GlConstant {
    BYTE(0x1400, 1, 0),
    UNSIGNED_BYTE(0x1401, 1, 0),
    SHORT(0x1402, 2, 0),
    UNSIGNED_SHORT(0x1403, 2, 0),
    INT(0x1404, 4, 0),
    UNSIGNED_INT(0x1405, 4, 0),
    FLOAT(0x1406, 4, 0),
    HALF_FLOAT(0x140B, 2, 0),
    UNSIGNED_SHORT_5_6_5(0x8363, 2, 3),
    UNSIGNED_SHORT_4_4_4_4(0x8033, 2, 4),
    UNSIGNED_SHORT_4_4_4_4_REV(0x8365, 2, 4),
    UNSIGNED_SHORT_5_5_5_1(0x8034, 2, 4),
    UNSIGNED_SHORT_1_5_5_5_REV(0x8366, 2, 4),
    UNSIGNED_INT_8_8_8_8(0x8035, 4, 4),
    UNSIGNED_INT_8_8_8_8_REV(0x8367, 4, 4),
    UNSIGNED_INT_2_10_10_10_REV(0x8368, 4, 4);

    private final int glValue;
    private final int bytes;
    private final int packedChannels;

    DataType(int glValue, int bytes, int packedChannels) {
        this.glValue = glValue;
        this.bytes = bytes;
        this.packedChannels = packedChannels;
    }

    @Override
    public int glValue() {
        return glValue;
    }

    /** Returns the size of one number. */
    public int bytes() {
        return bytes;
    }

    boolean isPacked() {
        return packedChannels > 0;
    }

    /** Returns whether OpenGL takes pixels of a format in this type. */
    boolean suits(PixelFormat format) {
        return switch (packedChannels) {
            case 3 -> format == PixelFormat.RGB;
            case 4 -> format == PixelFormat.RGBA || format == PixelFormat.BGRA;
            default -> true;
        };
    }
}
