package dev.lucerna.data;

import org.jspecify.annotations.Nullable;

/** How a driver stores a texture's texels, which also decides the channels that survive. */
public enum InternalFormat implements GlConstant {
    ALPHA(0x1906),
    LUMINANCE(0x1909),
    LUMINANCE_ALPHA(0x190A),
    INTENSITY(0x8049),
    RED(0x1903),
    RG(0x8227),
    RGB(0x1907),
    RGBA(0x1908),
    ALPHA8(0x803C),
    ALPHA16(0x803E),
    LUMINANCE8(0x8040),
    LUMINANCE16(0x8042),
    LUMINANCE8_ALPHA8(0x8045),
    LUMINANCE16_ALPHA16(0x8048),
    INTENSITY8(0x804B),
    R8(0x8229),
    R16(0x822A),
    RG8(0x822B),
    RG16(0x822C),
    RGB5(0x8050),
    RGB8(0x8051),
    RGB16(0x8054),
    RGBA4(0x8056),
    RGB5_A1(0x8057),
    RGBA8(0x8058),
    RGB10_A2(0x8059),
    RGBA16(0x805B),
    SRGB(0x8C40),
    SRGB8(0x8C41),
    SRGB_ALPHA(0x8C42),
    SRGB8_ALPHA8(0x8C43),
    R16F(0x822D),
    R32F(0x822E),
    RG16F(0x822F),
    RG32F(0x8230),
    RGB16F(0x881B),
    RGB32F(0x8815),
    RGBA16F(0x881A),
    RGBA32F(0x8814),
    ALPHA16F(0x881C),
    ALPHA32F(0x8816),
    LUMINANCE16F(0x881E),
    LUMINANCE32F(0x8818),
    LUMINANCE_ALPHA16F(0x881F),
    LUMINANCE_ALPHA32F(0x8819),
    RGB_DXT1(0x83F0),
    RGBA_DXT1(0x83F1),
    RGBA_DXT3(0x83F2),
    RGBA_DXT5(0x83F3),
    DEPTH_COMPONENT(0x1902),
    DEPTH_COMPONENT16(0x81A5),
    DEPTH_COMPONENT24(0x81A6),
    DEPTH_COMPONENT32(0x81A7),
    DEPTH_COMPONENT32F(0x8CAC),
    DEPTH24_STENCIL8(0x88F0);

    private final int glValue;

    InternalFormat(int glValue) {
        this.glValue = glValue;
    }

    @Override
    public int glValue() {
        return glValue;
    }

    /** Returns the format of a number, which may be a count of channels as in OpenGL 1.0, or null if none has it. */
    public static @Nullable InternalFormat of(int glValue) {
        return switch (glValue) {
            case 1 -> LUMINANCE;
            case 2 -> LUMINANCE_ALPHA;
            case 3 -> RGB;
            case 4 -> RGBA;
            default -> GlConstant.find(InternalFormat.class, glValue);
        };
    }

    public boolean isFloat() {
        return name().endsWith("F");
    }

    public boolean isDepth() {
        return compareTo(DEPTH_COMPONENT) >= 0;
    }
}
