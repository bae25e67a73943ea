package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.GlConstant;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.internal.Require;
import java.util.List;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** How the images of a texture are stored and sampled. The defaults are OSG's: clamped, and filtered trilinearly. */
public abstract sealed class Texture extends StateAttribute permits Texture2D, TextureCubeMap {
    private int textureWidth;
    private int textureHeight;
    private final Vector4d borderColor = new Vector4d(0, 0, 0, 0);
    private Wrap wrapS = Wrap.CLAMP;
    private Wrap wrapT = Wrap.CLAMP;
    private Wrap wrapR = Wrap.CLAMP;
    private Filter minFilter = Filter.LINEAR_MIPMAP_LINEAR;
    private Filter magFilter = Filter.LINEAR;
    private double maxAnisotropy = 1;
    private boolean resizeNonPowerOfTwoHint = true;
    private @Nullable InternalFormat internalFormat;
    private double minLod;
    private double maxLod = -1;
    private double lodBias;
    private Swizzle swizzle = Swizzle.NONE;
    private boolean shadowComparison;
    private Comparison shadowCompareFunc = Comparison.LEQUAL;
    private ShadowTextureMode shadowTextureMode = ShadowTextureMode.LUMINANCE;

    /** What lies beyond coordinates 0 and 1. */
    public enum Wrap implements GlConstant {
        CLAMP(0x2900),
        CLAMP_TO_EDGE(0x812F),
        CLAMP_TO_BORDER(0x812D),
        REPEAT(0x2901),
        MIRROR(0x8370);

        private final int glValue;

        Wrap(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    /** How texels, and then mipmap levels, are chosen or mixed. */
    public enum Filter implements GlConstant {
        NEAREST(0x2600),
        LINEAR(0x2601),
        NEAREST_MIPMAP_NEAREST(0x2700),
        LINEAR_MIPMAP_NEAREST(0x2701),
        NEAREST_MIPMAP_LINEAR(0x2702),
        LINEAR_MIPMAP_LINEAR(0x2703);

        private final int glValue;

        Filter(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }

        public boolean usesMipmaps() {
            return this != withoutMipmaps();
        }

        private Filter withoutMipmaps() {
            return switch (this) {
                case NEAREST, NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR -> NEAREST;
                case LINEAR, LINEAR_MIPMAP_NEAREST, LINEAR_MIPMAP_LINEAR -> LINEAR;
            };
        }
    }

    /** The channels in which a depth texture's value appears. */
    public enum ShadowTextureMode implements GlConstant {
        LUMINANCE(0x1909),
        INTENSITY(0x8049),
        ALPHA(0x1906);

        private final int glValue;

        ShadowTextureMode(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    Texture() {}

    /** Returns the images that it has: one at most, or up to six for a cube. */
    public abstract List<Image> getImages();

    public final Wrap getWrapS() {
        return wrapS;
    }

    public final void setWrapS(Wrap wrapS) {
        this.wrapS = requireNonNull(wrapS, "wrapS");
    }

    public final Wrap getWrapT() {
        return wrapT;
    }

    public final void setWrapT(Wrap wrapT) {
        this.wrapT = requireNonNull(wrapT, "wrapT");
    }

    public final Wrap getWrapR() {
        return wrapR;
    }

    public final void setWrapR(Wrap wrapR) {
        this.wrapR = requireNonNull(wrapR, "wrapR");
    }

    public final Filter getMinFilter() {
        return minFilter;
    }

    /** Sets the filter for texels smaller than a pixel. Mipmaps that the image lacks are generated. */
    public final void setMinFilter(Filter minFilter) {
        this.minFilter = requireNonNull(minFilter, "minFilter");
    }

    public final Filter getMagFilter() {
        return magFilter;
    }

    /**
     * Sets the filter for texels larger than a pixel. Mipmaps play no part there, so that half of a name is dropped.
     */
    public final void setMagFilter(Filter magFilter) {
        this.magFilter = magFilter.withoutMipmaps();
    }

    public final double getMaxAnisotropy() {
        return maxAnisotropy;
    }

    /** Sets how many samples may sharpen a slanting surface. Values up to 1 turn that off. */
    public final void setMaxAnisotropy(double maxAnisotropy) {
        this.maxAnisotropy = Math.max(1, Require.finite(maxAnisotropy, "max anisotropy", this));
    }

    public final Vector4dc getBorderColor() {
        return borderColor;
    }

    /** Sets the colour outside the image for {@link Wrap#CLAMP} and {@link Wrap#CLAMP_TO_BORDER}. */
    public final void setBorderColor(Vector4dc value) {
        borderColor.set(Require.finite(value, "border colour", this));
    }

    public final boolean isResizeNonPowerOfTwoHint() {
        return resizeNonPowerOfTwoHint;
    }

    /** Sets whether images are scaled to the nearest power of two in each direction first, as they are by default. */
    public final void setResizeNonPowerOfTwoHint(boolean resizeNonPowerOfTwoHint) {
        this.resizeNonPowerOfTwoHint = resizeNonPowerOfTwoHint;
    }

    public final @Nullable InternalFormat getInternalFormat() {
        return internalFormat;
    }

    /** Sets how the driver stores texels, or with null follows the image. A render target without one is RGBA. */
    public final void setInternalFormat(@Nullable InternalFormat internalFormat) {
        this.internalFormat = internalFormat;
    }

    public final double getMinLod() {
        return minLod;
    }

    /** Sets the finest mipmap level that is sampled. */
    public final void setMinLod(double minLod) {
        this.minLod = Require.finite(minLod, "min lod", this);
    }

    public final double getMaxLod() {
        return maxLod;
    }

    /** Sets the coarsest mipmap level that is sampled. Below the finest, as by default, neither limit counts. */
    public final void setMaxLod(double maxLod) {
        this.maxLod = Require.finite(maxLod, "max lod", this);
    }

    public final double getLodBias() {
        return lodBias;
    }

    /** Sets what is added to the mipmap level before sampling. */
    public final void setLodBias(double lodBias) {
        this.lodBias = Require.finite(lodBias, "lod bias", this);
    }

    public final Swizzle getSwizzle() {
        return swizzle;
    }

    public final void setSwizzle(Swizzle swizzle) {
        this.swizzle = requireNonNull(swizzle, "swizzle");
    }

    public final boolean isShadowComparison() {
        return shadowComparison;
    }

    /** Sets whether a depth texture gives the result of comparing the R coordinate with its texels. */
    public final void setShadowComparison(boolean shadowComparison) {
        this.shadowComparison = shadowComparison;
    }

    public final Comparison getShadowCompareFunc() {
        return shadowCompareFunc;
    }

    public final void setShadowCompareFunc(Comparison shadowCompareFunc) {
        this.shadowCompareFunc = requireNonNull(shadowCompareFunc, "shadowCompareFunc");
    }

    public final ShadowTextureMode getShadowTextureMode() {
        return shadowTextureMode;
    }

    public final void setShadowTextureMode(ShadowTextureMode shadowTextureMode) {
        this.shadowTextureMode = requireNonNull(shadowTextureMode, "shadowTextureMode");
    }

    public final int getTextureWidth() {
        return textureWidth;
    }

    public final int getTextureHeight() {
        return textureHeight;
    }

    /** Sets the size in texels of a render target. A texture with an image takes the image's size instead. */
    public final void setTextureSize(int width, int height) {
        Require.within(width, 0, ImageLayout.LARGEST_SIDE, "width", this);
        Require.within(height, 0, ImageLayout.LARGEST_SIDE, "height", this);
        textureWidth = width;
        textureHeight = height;
    }

    /** Sets the wrap of all three coordinates. */
    public final void setWrap(Wrap wrap) {
        setWrapS(wrap);
        setWrapT(wrap);
        setWrapR(wrap);
    }

    @Override
    public final Type getType() {
        return Type.TEXTURE;
    }

    /** Returns its first image if images give it all its texels, or else itself. */
    abstract Object origin();

    /** Returns whether another would store and sample the same images alike. */
    final boolean hasSettingsOf(Texture other) {
        return wrapS == other.wrapS
                && wrapT == other.wrapT
                && wrapR == other.wrapR
                && minFilter == other.minFilter
                && magFilter == other.magFilter
                && maxAnisotropy == other.maxAnisotropy
                && borderColor.equals(other.borderColor)
                && resizeNonPowerOfTwoHint == other.resizeNonPowerOfTwoHint
                && internalFormat == other.internalFormat
                && minLod == other.minLod
                && maxLod == other.maxLod
                && lodBias == other.lodBias
                && swizzle.equals(other.swizzle)
                && shadowComparison == other.shadowComparison
                && shadowCompareFunc == other.shadowCompareFunc
                && shadowTextureMode == other.shadowTextureMode;
    }

    final void copySettingsTo(Texture copy) {
        copy.setTextureSize(textureWidth, textureHeight);
        copy.wrapS = wrapS;
        copy.wrapT = wrapT;
        copy.wrapR = wrapR;
        copy.minFilter = minFilter;
        copy.magFilter = magFilter;
        copy.maxAnisotropy = maxAnisotropy;
        copy.borderColor.set(borderColor);
        copy.resizeNonPowerOfTwoHint = resizeNonPowerOfTwoHint;
        copy.internalFormat = internalFormat;
        copy.minLod = minLod;
        copy.maxLod = maxLod;
        copy.lodBias = lodBias;
        copy.swizzle = swizzle;
        copy.shadowComparison = shadowComparison;
        copy.shadowCompareFunc = shadowCompareFunc;
        copy.shadowTextureMode = shadowTextureMode;
    }
}
