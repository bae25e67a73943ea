package dev.lucerna.data;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Require;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pixels for a texture, bottom row first as OpenGL has them. Numbers of several bytes are in the machine's order.
 * Setters copy, and every write shows in the next frame wherever the image is used.
 */
public final class Image extends SceneObject {
    private ImageLayout layout = ImageLayout.EMPTY;
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private @Nullable InternalFormat internalFormat;
    private String fileName = "";
    private long revision;

    /** An image without pixels, such as one whose file is missing. */
    public Image() {}

    /** An image whose bytes are all zero. */
    public Image(ImageLayout layout) {
        allocate(layout);
    }

    /** Copies the pixels as {@link #setImage(ImageLayout, ByteBuffer)} does. */
    public Image(ImageLayout layout, ByteBuffer pixels) {
        setImage(layout, pixels);
    }

    /** Returns an RGB copy of a picture, or an RGBA one if it has alpha, the right way up. */
    public static Image of(BufferedImage picture) {
        return Pictures.toImage(picture);
    }

    /** Returns a copy of the largest level with 8 bits a channel, the right way up. DXT blocks are decompressed. */
    public BufferedImage toBufferedImage() {
        if (isEmpty()) {
            throw new IllegalStateException(this + " has no pixels");
        }
        return Pictures.toPicture(this);
    }

    public ImageLayout getLayout() {
        return layout;
    }

    public int getWidth() {
        return layout.width();
    }

    public int getHeight() {
        return layout.height();
    }

    public boolean isEmpty() {
        return bytes.capacity() == 0;
    }

    /** Replaces the size, format and pixels. The bytes are read from the buffer's position on, which stays put. */
    public void setImage(ImageLayout layout, ByteBuffer pixels) {
        requireBytes(pixels, layout.totalBytes(), layout);
        allocate(layout);
        bytes.put(0, pixels, pixels.position(), layout.totalBytes());
        revision++;
    }

    /** Returns a direct, read-only view of all levels, good until the next write. */
    public ByteBuffer getData() {
        return view(0, bytes.capacity());
    }

    /** Returns a direct, read-only view of exactly one level's bytes, good until the next write. */
    public ByteBuffer getLevel(int level) {
        return view(layout.levelOffset(level), layout.levelBytes(level));
    }

    /** Overwrites one level with the bytes from the buffer's position on, which stays put. */
    public void setLevel(int level, ByteBuffer pixels) {
        requireBytes(pixels, layout.levelBytes(level), layout);
        bytes.put(layout.levelOffset(level), pixels, pixels.position(), layout.levelBytes(level));
        revision++;
    }

    /** Returns a pixel of the largest level as 0xAARRGGBB, counting rows from the bottom. Alpha alone is white. */
    public int getArgb(int x, int y) {
        return Pixels.argb(layout, bytes, Objects.checkIndex(x, getWidth()), Objects.checkIndex(y, getHeight()));
    }

    /** Returns how a texture stores this image unless it has a format of its own. */
    public InternalFormat getInternalFormat() {
        return internalFormat == null ? layout.format().internalFormat() : internalFormat;
    }

    /** Sets how a texture stores this image, or with null follows the pixel format. */
    public void setInternalFormat(@Nullable InternalFormat internalFormat) {
        this.internalFormat = internalFormat;
        revision++;
    }

    /** Returns the name by which a model refers to the image's file. It is empty by default. */
    public String getFileName() {
        return fileName;
    }

    public void setFileName(String fileName) {
        this.fileName = requireNonNull(fileName, "fileName");
    }

    /** Returns a number that rises with every write. */
    public long revision() {
        return revision;
    }

    @Override
    protected Image duplicate(Copier copier) {
        var copy = new Image(layout, bytes);
        copy.internalFormat = internalFormat;
        copy.fileName = fileName;
        return copy;
    }

    private void allocate(ImageLayout newLayout) {
        if (newLayout.totalBytes() != bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect(newLayout.totalBytes()).order(ByteOrder.nativeOrder());
        }
        layout = newLayout;
    }

    private ByteBuffer view(int offset, int length) {
        return bytes.slice(offset, length).asReadOnlyBuffer().order(ByteOrder.nativeOrder());
    }

    private void requireBytes(ByteBuffer pixels, int needed, ImageLayout wanted) {
        if (pixels.remaining() < needed) {
            String size = wanted.width() + " x " + wanted.height() + " pixels of " + wanted.format();
            throw Require.refusal(
                    "data", this, "has " + pixels.remaining() + " bytes, but " + size + " need " + needed);
        }
    }
}
