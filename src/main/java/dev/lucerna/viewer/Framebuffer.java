package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL11.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11.glClear;
import static org.lwjgl.opengl.GL11.glClearColor;
import static org.lwjgl.opengl.GL11.glColorMask;
import static org.lwjgl.opengl.GL30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL30.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL30.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL30.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL30.GL_NEAREST;
import static org.lwjgl.opengl.GL30.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL30.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;
import static org.lwjgl.opengl.GL30.glBindRenderbuffer;
import static org.lwjgl.opengl.GL30.glBlitFramebuffer;
import static org.lwjgl.opengl.GL30.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL30.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL30.glDisable;
import static org.lwjgl.opengl.GL30.glEnable;
import static org.lwjgl.opengl.GL30.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL30.glGenFramebuffers;
import static org.lwjgl.opengl.GL30.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30.glGetError;
import static org.lwjgl.opengl.GL30.glGetInteger;
import static org.lwjgl.opengl.GL30.glIsEnabled;
import static org.lwjgl.opengl.GL30.glRenderbufferStorageMultisample;

import org.jspecify.annotations.Nullable;

/**
 * The pixels that a viewer draws on, with depth and stencil. A window gets a copy of them, so it shows what an
 * offscreen viewer would, and can be read while covered. Every method needs the context current.
 */
final class Framebuffer implements AutoCloseable {
    private final int samples;
    private final ColorFormat format;
    private final int largestSide = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
    private final int drawn = glGenFramebuffers();
    private final int color = glGenRenderbuffers();
    private final int depthAndStencil = glGenRenderbuffers();

    /** Holds one sample for each pixel. Without antialiasing it is the one drawn on. */
    private final int resolved;

    private final int resolvedColor;
    private final Readback readback = new Readback(this);

    /** With antialiasing, 0 until depths are first read. */
    private int resolvedDepth;

    /** Null until llvmpipe first shows shorts in a window. */
    private @Nullable WindowTexture windowTexture;

    private int width;
    private int height;

    /** An empty framebuffer with as many of the wanted samples as the driver has. */
    Framebuffer(int wantedSamples, ColorFormat format) {
        this.format = format;
        int possible = Math.min(wantedSamples, glGetInteger(GL_MAX_SAMPLES));
        samples = possible > 1 ? possible : 0;
        resolved = samples > 0 ? glGenFramebuffers() : drawn;
        resolvedColor = samples > 0 ? glGenRenderbuffers() : color;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    ColorFormat format() {
        return format;
    }

    boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** Changes the size, which loses the picture. A size that the driver cannot take leaves the old size. */
    void resize(int newWidth, int newHeight) {
        if (Math.max(newWidth, newHeight) > largestSide) {
            throw new IllegalArgumentException("A picture cannot be " + newWidth + " x " + newHeight
                    + " pixels: this driver's sides go from 0 to " + largestSide);
        }
        if (!allocate(newWidth, newHeight)) {
            allocate(width, height);
            throw new IllegalArgumentException(
                    "The driver has no room for a picture of " + newWidth + " x " + newHeight + " pixels");
        }
        width = newWidth;
        height = newHeight;
    }

    void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    }

    /** Makes the bound framebuffer black. The pipeline sets the mask and the colour again for each stage. */
    void clear() {
        glColorMask(true, true, true, true);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Lets glReadPixels see the colours or the depths, one for each pixel. Call {@link #bind} afterwards. */
    void bindForReading(boolean depths) {
        if (samples > 0 && depths && resolvedDepth == 0) {
            resolvedDepth = glGenRenderbuffers();
            glBindFramebuffer(GL_FRAMEBUFFER, resolved);
            attach(GL_DEPTH_STENCIL_ATTACHMENT, resolvedDepth, GL_DEPTH24_STENCIL8, 0, width, height);
        }
        if (samples > 0) {
            copy(drawn, resolved, depths ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, false);
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
    }

    Readback readback() {
        return readback;
    }

    /** Leaves the window's own framebuffer bound, without which macOS does not swap. Call {@link #bind} afterwards. */
    void copyToWindow() {
        if (format == ColorFormat.SHORTS) {
            windowTexture = windowTexture == null ? new WindowTexture() : windowTexture;
            windowTexture.fill(this);
            copy(windowTexture.framebuffer, 0, GL_COLOR_BUFFER_BIT, true);
        } else {
            bindForReading(false);
            copy(resolved, 0, GL_COLOR_BUFFER_BIT, false);
        }
    }

    @Override
    public void close() {
        glDeleteFramebuffers(new int[] {drawn, resolved});
        glDeleteRenderbuffers(new int[] {color, depthAndStencil, resolvedColor, resolvedDepth});
        if (windowTexture != null) {
            windowTexture.close();
        }
        readback.close();
    }

    private boolean allocate(int wantedWidth, int wantedHeight) {
        // A framebuffer without pixels is incomplete, and would make errors of harmless calls.
        int columns = Math.max(wantedWidth, 1);
        int rows = Math.max(wantedHeight, 1);
        boolean complete = true;
        if (samples > 0) {
            glBindFramebuffer(GL_FRAMEBUFFER, resolved);
            attach(GL_COLOR_ATTACHMENT0, resolvedColor, format.internalFormat, 0, columns, rows);
            if (resolvedDepth != 0) {
                attach(GL_DEPTH_STENCIL_ATTACHMENT, resolvedDepth, GL_DEPTH24_STENCIL8, 0, columns, rows);
            }
            complete = isComplete();
        }
        bind();
        attach(GL_COLOR_ATTACHMENT0, color, format.internalFormat, samples, columns, rows);
        attach(GL_DEPTH_STENCIL_ATTACHMENT, depthAndStencil, GL_DEPTH24_STENCIL8, samples, columns, rows);
        return isComplete() && complete;
    }

    private static void attach(int attachment, int buffer, int format, int samples, int columns, int rows) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, columns, rows);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }

    private static boolean isComplete() {
        return glGetError() != GL_OUT_OF_MEMORY && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    }

    private void copy(int from, int to, int buffers, boolean upsideDown) {
        // The scissor test would crop the copy, and the pipeline expects to find it as it left it.
        boolean scissored = glIsEnabled(GL_SCISSOR_TEST);
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(
                0, 0, width, height, 0, upsideDown ? height : 0, width, upsideDown ? 0 : height, buffers, GL_NEAREST);
        if (scissored) {
            glEnable(GL_SCISSOR_TEST);
        }
    }
}
