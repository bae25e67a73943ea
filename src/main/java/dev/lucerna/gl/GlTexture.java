package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL21.GL_RGBA;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL21.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL21.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL21.glBindTexture;
import static org.lwjgl.opengl.GL21.glCompressedTexImage2D;
import static org.lwjgl.opengl.GL21.glDeleteTextures;
import static org.lwjgl.opengl.GL21.glGenTextures;
import static org.lwjgl.opengl.GL21.glPixelStorei;
import static org.lwjgl.opengl.GL21.glTexImage2D;
import static org.lwjgl.opengl.GL21.glTexParameteri;
import static org.lwjgl.opengl.GL21.nglTexImage2D;
import static org.lwjgl.opengl.GL30.GL_DEPTH_STENCIL;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_INT_24_8;
import static org.lwjgl.opengl.GL30.glGenerateMipmap;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** One texture object, which follows the images and parameters of its {@link Texture}. */
final class GlTexture {
    private static final List<TextureCubeMap.Side> SIDES = List.of(TextureCubeMap.Side.values());
    private static final int ALL_LEVELS = 1000;

    final int name = glGenTextures();
    final int target;

    /** How it is stored if it has neither an image nor a format of its own. */
    InternalFormat blankFormat = InternalFormat.RGBA;

    /** The last round of {@link TextureBindings} in which it was brought up to date. */
    long checkedIn;

    private final Driver driver;
    private final TextureParameters parameters;

    /** Null for a face without pixels. They are held weakly, so that one collection frees those of a lost texture. */
    private final @Nullable Reference<?>[] images;

    private final long[] revisions;
    private @Nullable InternalFormat format;
    private TexelStorage storage =
            new TexelStorage(PixelFormat.RGBA, DataType.UNSIGNED_BYTE, InternalFormat.RGBA, false);
    private Texture.ShadowTextureMode depthMode = Texture.ShadowTextureMode.LUMINANCE;
    private boolean mipmapped;
    private boolean powerOfTwo;
    /** What all faces of a cube are brought to, since OpenGL needs them square and alike. */
    private int cubeSide;

    private int blankWidth;
    private int blankHeight;

    GlTexture(Texture texture, Driver driver) {
        this.driver = driver;
        target = targetOf(texture);
        parameters = new TextureParameters(target, driver);
        images = new Reference<?>[target == GL_TEXTURE_2D ? 1 : SIDES.size()];
        revisions = new long[images.length];
    }

    static int targetOf(Texture texture) {
        return texture instanceof Texture2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP;
    }

    static long bytesOf(Texture texture) {
        return texture.getImages().stream()
                .mapToLong(image -> image.getLayout().totalBytes())
                .sum();
    }

    /** Binds the object on the active unit, and sends what has changed. */
    void bind(Texture texture, Floats floats) {
        glBindTexture(target, name);
        Image first = texture instanceof TextureCubeMap cube ? cube.getImage(SIDES.get(0)) : null;
        int side = first == null ? 0 : Math.min(first.getWidth(), first.getHeight());
        InternalFormat common = texture.getInternalFormat() == null && first != null
                ? first.getInternalFormat()
                : texture.getInternalFormat();
        boolean storageChanged = format != common
                || cubeSide != side
                || mipmapped != texture.getMinFilter().usesMipmaps()
                || powerOfTwo != texture.isResizeNonPowerOfTwoHint();
        format = common;
        cubeSide = side;
        mipmapped = texture.getMinFilter().usesMipmaps();
        powerOfTwo = texture.isResizeNonPowerOfTwoHint();
        boolean needsMipmaps = false;
        for (int face = 0; face < images.length; face++) {
            Image image = texture instanceof Texture2D flat
                    ? flat.getImage()
                    : ((TextureCubeMap) texture).getImage(SIDES.get(face));
            if (storageChanged || !has(face, image)) {
                needsMipmaps |= upload(faceTarget(face), image);
                images[face] = image == null || image.isEmpty() ? null : new WeakReference<>(image);
                revisions[face] = image == null ? 0 : image.revision();
            }
        }
        if (needsMipmaps && hasTexels()) {
            generateMipmaps();
        }
        if (texture.getTextureWidth() > 0 && texture.getTextureHeight() > 0) {
            int width = Math.min(texture.getTextureWidth(), longestSide());
            int height = Math.min(texture.getTextureHeight(), longestSide());
            int shorter = Math.min(width, height);
            reserve(target == GL_TEXTURE_2D ? width : shorter, target == GL_TEXTURE_2D ? height : shorter);
        }
        depthMode = texture.getShadowTextureMode();
        parameters.apply(texture, storage, floats);
    }

    /** Returns whether it has been given texels for every face. */
    boolean hasTexels() {
        boolean all = true;
        for (Reference<?> image : images) {
            all &= image != null;
        }
        return all || blankWidth > 0;
    }

    Channels channels() {
        return Channels.of(storage.wanted(), depthMode);
    }

    boolean isDepth() {
        return storage.wanted().isDepth();
    }

    /** Gives the bound texture, if it has no image, storage to be drawn into. */
    void reserve(int width, int height) {
        if (images[0] != null || (width == blankWidth && height == blankHeight)) {
            return;
        }
        InternalFormat stored = Objects.requireNonNullElse(format, blankFormat);
        storage = new TexelStorage(PixelFormat.RGBA, DataType.UNSIGNED_BYTE, stored, driver.core());
        boolean packed = stored == InternalFormat.DEPTH24_STENCIL8;
        int channels = packed ? GL_DEPTH_STENCIL : stored.isDepth() ? GL_DEPTH_COMPONENT : GL_RGBA;
        for (int face = 0; face < images.length; face++) {
            int type = packed ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE;
            nglTexImage2D(faceTarget(face), 0, storage.storedFormat(), width, height, 0, channels, type, 0);
        }
        limitLevels(1);
        blankWidth = width;
        blankHeight = height;
    }

    /** Makes the bound texture's smaller levels from its largest, if its filter reads them. */
    void generateMipmaps() {
        if (mipmapped && !isDepth()) {
            glGenerateMipmap(target);
        }
    }

    void close() {
        glDeleteTextures(name);
    }

    /** OpenGL makes no mipmaps of depths, and would take a texture that lacks them for incomplete. */
    private void limitLevels(int given) {
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, given > 1 || isDepth() ? given - 1 : ALL_LEVELS);
    }

    private int longestSide() {
        return target == GL_TEXTURE_2D ? driver.longestSide() : driver.longestCubeSide();
    }

    private int faceTarget(int face) {
        return target == GL_TEXTURE_2D ? target : SIDES.get(face).glValue();
    }

    /** Sends one face, and returns whether its mipmaps are still to be made. */
    private boolean upload(int face, @Nullable Image original) {
        blankWidth = 0;
        if (original == null || original.isEmpty() || (target != GL_TEXTURE_2D && cubeSide == 0)) {
            // A texture of no size is incomplete, which OpenGL draws as if texturing were off.
            nglTexImage2D(face, 0, GL_RGBA, 0, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0);
            return false;
        }
        Image image = needsUnpacking(original.getLayout()) ? Image.of(original.toBufferedImage()) : original;
        ImageLayout layout = Resampler.fit(shaped(image.getLayout()), powerOfTwo, longestSide());
        InternalFormat wanted = Objects.requireNonNullElse(format, image.getInternalFormat());
        storage = new TexelStorage(layout.format(), layout.type(), wanted, driver.core());
        limitLevels(layout.levels());
        glPixelStorei(GL_UNPACK_ALIGNMENT, layout.packing());
        if (layout == image.getLayout()) {
            for (int level = 0; level < layout.levels(); level++) {
                send(face, level, layout, image.getLevel(level));
            }
        } else {
            sendResampled(face, image, layout);
        }
        return layout.levels() == 1;
    }

    private boolean has(int face, @Nullable Image image) {
        Reference<?> known = images[face];
        if (image == null || image.isEmpty()) {
            return known == null;
        }
        return known != null && known.get() == image && image.revision() == revisions[face];
    }

    /** Returns whether pixels must become plain bytes, for the driver or for the resampler. */
    private boolean needsUnpacking(ImageLayout layout) {
        boolean misshapen = target != GL_TEXTURE_2D && (layout.width() != cubeSide || layout.height() != cubeSide);
        boolean tooLarge = Math.max(layout.width(), layout.height()) > longestSide();
        return (layout.format().isCompressed() && !driver.dxt())
                || ((misshapen || tooLarge) && !Resampler.takes(layout));
    }

    private ImageLayout shaped(ImageLayout layout) {
        return target == GL_TEXTURE_2D ? layout : Resampler.resized(layout, cubeSide, cubeSide);
    }

    /** The pixels are freed at once, where those of an {@link Image} would wait for the collector. */
    private void sendResampled(int face, Image image, ImageLayout layout) {
        ByteBuffer pixels = MemoryUtil.memAlloc(layout.totalBytes());
        try {
            Resampler.resample(image, layout, pixels);
            send(face, 0, layout, pixels);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    private void send(int face, int level, ImageLayout layout, ByteBuffer pixels) {
        int width = layout.levelWidth(level);
        int height = layout.levelHeight(level);
        int channels = storage.sentFormat();
        if (layout.format().isCompressed()) {
            glCompressedTexImage2D(face, level, channels, width, height, 0, pixels);
        } else {
            int type = layout.type().glValue();
            glTexImage2D(face, level, storage.storedFormat(), width, height, 0, channels, type, pixels);
        }
    }
}
