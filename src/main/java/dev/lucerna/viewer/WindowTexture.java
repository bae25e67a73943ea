package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL30.GL_BGRA;
import static org.lwjgl.opengl.GL30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_RGBA;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL30.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;
import static org.lwjgl.opengl.GL30.glBindTexture;
import static org.lwjgl.opengl.GL30.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30.glDeleteTextures;
import static org.lwjgl.opengl.GL30.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL30.glGenFramebuffers;
import static org.lwjgl.opengl.GL30.glGenTextures;
import static org.lwjgl.opengl.GL30.glGetIntegerv;
import static org.lwjgl.opengl.GL30.glPixelStorei;
import static org.lwjgl.opengl.GL30.glTexImage2D;
import static org.lwjgl.opengl.GL30.glTexSubImage2D;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * A frame as Mesa stores a window's: top row first, and blue before red. llvmpipe copies that to the window as plain
 * memory, which even with converting it takes a third as long as the shader that it runs for any other layout.
 */
final class WindowTexture implements AutoCloseable {
    final int framebuffer = glGenFramebuffers();

    private final int texture = glGenTextures();
    private final int[] bound = new int[1];
    private @Nullable IntBuffer pixels;
    private int width;
    private int height;

    /** Takes the picture of a source. */
    void fill(Framebuffer source) {
        // The pipeline expects to find the binding as it left it.
        glGetIntegerv(GL_TEXTURE_BINDING_2D, bound);
        glBindTexture(GL_TEXTURE_2D, texture);
        if (pixels == null || width != source.width() || height != source.height()) {
            pixels = resize(source.width(), source.height());
        }
        source.readback().color(pixels);
        glPixelStorei(GL_UNPACK_ALIGNMENT, Integer.BYTES);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
        glBindTexture(GL_TEXTURE_2D, bound[0]);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(texture);
        MemoryUtil.memFree(pixels);
    }

    private IntBuffer resize(int newWidth, int newHeight) {
        IntBuffer room = MemoryUtil.memRealloc(pixels, newWidth * newHeight);
        width = newWidth;
        height = newHeight;
        // With a format that names no sizes, Mesa takes the layout of the pixels that it is offered.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, MemoryUtil.NULL);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        return room;
    }
}
