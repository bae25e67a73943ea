package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL11.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.glPixelStorei;
import static org.lwjgl.opengl.GL11.glReadPixels;

import dev.lucerna.internal.SharedLoop;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Viewport;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Copies a framebuffer's pixels to an application's buffers, top row first, through memory that it keeps. */
final class Readback implements AutoCloseable {
    private static final int PIXELS_IN_A_PIECE = 16 * 1024;

    private final Framebuffer source;
    private final SharedLoop converters = new SharedLoop(Converter::new);
    private final Matrix4d unproject = new Matrix4d();
    private @Nullable IntBuffer staging;
    private @Nullable IntBuffer colors;

    /** Converts rows of the staged pixels into {@link #colors}, on one of several threads. */
    private final class Converter implements SharedLoop.Body {
        private int[] row = {};

        @Override
        public void run(int from, int to) {
            IntBuffer dest = Objects.requireNonNull(colors);
            int width = source.width();
            row = row.length == width ? row : new int[width];
            for (int y = from; y < to; y++) {
                source.format().toArgb(Objects.requireNonNull(staging), y * width, row);
                dest.put(dest.position() + (source.height() - 1 - y) * width, row);
            }
        }
    }

    Readback(Framebuffer source) {
        this.source = source;
    }

    /** Stores opaque 0xAARRGGBB. */
    void color(IntBuffer dest) {
        ColorFormat format = source.format();
        IntBuffer pixels = prepare(dest, format.wordsPerPixel);
        source.bindForReading(false);
        glReadPixels(0, 0, source.width(), source.height(), GL_RGBA, format.type, pixels);
        source.bind();
        colors = dest;
        try {
            converters.run(source.height(), 1 + PIXELS_IN_A_PIECE / source.width());
        } finally {
            colors = null;
        }
    }

    /** Returns a new, opaque picture. */
    BufferedImage picture() {
        var picture = new BufferedImage(source.width(), source.height(), BufferedImage.TYPE_INT_RGB);
        color(IntBuffer.wrap(((DataBufferInt) picture.getRaster().getDataBuffer()).getData()));
        return picture;
    }

    /** Stores distances ahead of the eye of whichever camera drew each pixel last. */
    void depth(FloatBuffer dest, List<Camera> cameras) {
        IntBuffer pixels = prepare(dest, 1);
        source.bindForReading(true);
        glReadPixels(0, 0, source.width(), source.height(), GL_DEPTH_COMPONENT, GL_FLOAT, pixels);
        source.bind();
        for (int i = 0; i < source.width() * source.height(); i++) {
            dest.put(dest.position() + i, Float.POSITIVE_INFINITY);
        }
        for (int i = 0; i < cameras.size(); i++) {
            toDistances(pixels, cameras.get(i), dest);
        }
    }

    @Override
    public void close() {
        MemoryUtil.memFree(staging);
        staging = null;
    }

    private void toDistances(IntBuffer depths, Camera camera, FloatBuffer dest) {
        Viewport area = Objects.requireNonNull(camera.getViewport());
        Matrix4d m = camera.getProjectionMatrix().invert(unproject);
        int right = Math.min(area.x() + area.width(), source.width());
        int top = Math.min(area.y() + area.height(), source.height());
        for (int y = Math.max(area.y(), 0); y < top; y++) {
            double clipY = (2.0 * (y - area.y()) + 1) / area.height() - 1;
            int start = dest.position() + (source.height() - 1 - y) * source.width();
            for (int x = Math.max(area.x(), 0); x < right; x++) {
                double clipX = (2.0 * (x - area.x()) + 1) / area.width() - 1;
                double clipZ = 2.0 * Float.intBitsToFloat(depths.get(y * source.width() + x)) - 1;
                double z = m.m02() * clipX + m.m12() * clipY + m.m22() * clipZ + m.m32();
                double w = m.m03() * clipX + m.m13() * clipY + m.m23() * clipZ + m.m33();
                dest.put(start + x, clipZ < 1 ? (float) (-z / w) : Float.POSITIVE_INFINITY);
            }
        }
    }

    private IntBuffer prepare(java.nio.Buffer dest, int wordsPerPixel) {
        int count = Math.multiplyExact(source.width(), source.height());
        if (dest.remaining() < count) {
            throw new IllegalArgumentException("A picture of " + source.width() + " x " + source.height()
                    + " pixels needs room for " + count + " values, but the buffer has " + dest.remaining());
        }
        int words = Math.multiplyExact(count, wordsPerPixel);
        if (staging == null || staging.capacity() < words) {
            close();
            staging = MemoryUtil.memAllocInt(words);
        }
        // Reading a camera's attached image may have left rows padded to 8 bytes, which would not fit.
        glPixelStorei(GL_PACK_ALIGNMENT, Integer.BYTES);
        return staging;
    }
}
