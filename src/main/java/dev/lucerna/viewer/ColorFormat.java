package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL11.GL_RGBA16;
import static org.lwjgl.opengl.GL11.GL_RGBA8;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_INT_8_8_8_8_REV;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** How a framebuffer holds a pixel. Each is read in its own layout, which a driver can copy as it is. */
enum ColorFormat {
    BYTES(GL_RGBA8, GL_UNSIGNED_INT_8_8_8_8_REV, 1) {
        @Override
        void toArgb(IntBuffer pixels, int first, int[] dest) {
            pixels.get(first, dest);
            for (int i = 0; i < dest.length; i++) {
                int abgr = dest[i];
                dest[i] = OPAQUE | (abgr & 0xFF) << 16 | (abgr & 0xFF00) | (abgr >> 16 & 0xFF);
            }
        }
    },
    SHORTS(GL_RGBA16, GL_UNSIGNED_SHORT, 2) {
        @Override
        void toArgb(IntBuffer pixels, int first, int[] dest) {
            long address = MemoryUtil.memAddress(pixels, first * wordsPerPixel);
            long last = 0;
            int argb = OPAQUE;
            for (int i = 0; i < dest.length; i++) {
                long abgr = MemoryUtil.memGetLong(address + (long) i * Long.BYTES);
                // A background is the same from one pixel to the next.
                if (abgr != last) {
                    last = abgr;
                    // This divides the three colours by 257 at once, and rounds them.
                    long raised = abgr + HALVES - (abgr >>> 8 & LOW_BYTES) - ((abgr & HALVES) >>> 7);
                    long bgr = raised >>> 8 & LOW_BYTES;
                    // The blue that strays into the top byte is covered there.
                    argb = OPAQUE | (int) (bgr << 16 | bgr >>> 8 | bgr >>> 32);
                }
                dest[i] = argb;
            }
        }
    };

    private static final int OPAQUE = 0xFF000000;
    private static final long LOW_BYTES = 0x00FF_00FF_00FFL;
    private static final long HALVES = 0x0080_0080_0080L;

    final int internalFormat;
    final int type;
    final int wordsPerPixel;

    ColorFormat(int internalFormat, int type, int wordsPerPixel) {
        this.internalFormat = internalFormat;
        this.type = type;
        this.wordsPerPixel = wordsPerPixel;
    }

    /**
     * Returns the one that a driver draws on more quickly. On Arm, llvmpipe narrows colours to bytes one at a time,
     * which takes a third of its work on pixels, but narrows them to shorts with vector instructions.
     */
    static ColorFormat quickest(String renderer, Platform.Architecture processor) {
        return renderer.startsWith("llvmpipe") && processor == Platform.Architecture.ARM64 ? SHORTS : BYTES;
    }

    /** Fills {@code dest} with opaque 0xAARRGGBB from some of the pixels that have been read. */
    abstract void toArgb(IntBuffer pixels, int first, int[] dest);
}
