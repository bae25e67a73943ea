package dev.lucerna.data;

/** The channels of an image's pixels in memory order, or the way that blocks of 4 x 4 pixels are compressed. */
public enum PixelFormat implements GlConstant {
    ALPHA(0x1906, "A", 0, InternalFormat.ALPHA),
    LUMINANCE(0x1909, "L", 0, InternalFormat.LUMINANCE),
    LUMINANCE_ALPHA(0x190A, "LA", 0, InternalFormat.LUMINANCE_ALPHA),
    RED(0x1903, "R", 0, InternalFormat.RED),
    RG(0x8227, "RG", 0, InternalFormat.RG),
    RGB(0x1907, "RGB", 0, InternalFormat.RGB),
    RGBA(0x1908, "RGBA", 0, InternalFormat.RGBA),
    BGR(0x80E0, "BGR", 0, InternalFormat.RGB),
    BGRA(0x80E1, "BGRA", 0, InternalFormat.RGBA),
    DEPTH_COMPONENT(0x1902, "L", 0, InternalFormat.DEPTH_COMPONENT),
    RGB_DXT1(0x83F0, "RGB", 8, InternalFormat.RGB_DXT1),
    RGBA_DXT1(0x83F1, "RGBA", 8, InternalFormat.RGBA_DXT1),
    RGBA_DXT3(0x83F2, "RGBA", 16, InternalFormat.RGBA_DXT3),
    RGBA_DXT5(0x83F3, "RGBA", 16, InternalFormat.RGBA_DXT5);

    private final int glValue;
    private final String channels;
    private final int blockBytes;
    private final InternalFormat internalFormat;

    PixelFormat(int glValue, String channels, int blockBytes, InternalFormat internalFormat) {
        this.glValue = glValue;
        this.channels = channels;
        this.blockBytes = blockBytes;
        this.internalFormat = internalFormat;
    }

    @Override
    public int glValue() {
        return glValue;
    }

    public int components() {
        return channels.length();
    }

    public boolean hasAlpha() {
        return channels.endsWith("A");
    }

    public boolean isCompressed() {
        return blockBytes > 0;
    }

    /** Returns the storage that keeps these channels. */
    public InternalFormat internalFormat() {
        return internalFormat;
    }

    /** Returns a letter for each channel: R, G, B, A, or L for grey. */
    String channels() {
        return channels;
    }

    int blockBytes() {
        return blockBytes;
    }
}
