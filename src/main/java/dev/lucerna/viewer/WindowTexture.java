package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL30.GL_BGRA;
import static org.lwjgl.opengl.GL30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_RGBA;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL30.GL_TRUE;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL30.glBindTexture;
import static org.lwjgl.opengl.GL30.glDeleteTextures;
import static org.lwjgl.opengl.GL30.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL30.glGenTextures;
import static org.lwjgl.opengl.GL30.glGetInteger;
import static org.lwjgl.opengl.GL30.glTexImage2D;
import static org.lwjgl.opengl.GL43C.glFramebufferParameteri;
import static org.lwjgl.opengl.MESAFramebufferFlipY.GL_FRAMEBUFFER_FLIP_Y_MESA;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;

/**
 * Colours that Mesa stores as it does a window's: top row first, and blue before red. llvmpipe copies those to the
 * window as plain memory, and any others with a shader that takes several times as long.
 */
final class WindowTexture implements AutoCloseable {
    private final int name = glGenTextures();

    static boolean isOffered() {
        return GL.getCapabilities().OpenGL43 && GL.getCapabilities().GL_MESA_framebuffer_flip_y;
    }

    /** Gives it a size, and makes it the colours of the bound framebuffer. */
    void attach(int columns, int rows) {
        // The pipeline expects to find the binding as it left it.
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        glBindTexture(GL_TEXTURE_2D, name);
        // With a format that names no sizes, Mesa takes the layout of the pixels that it is offered.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, columns, rows, 0, GL_BGRA, GL_UNSIGNED_BYTE, MemoryUtil.NULL);
        glBindTexture(GL_TEXTURE_2D, bound);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }
}
