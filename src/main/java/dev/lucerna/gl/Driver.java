package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_MAX_CUBE_MAP_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL21.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL21.GL_VERSION;
import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL21.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** What the current context offers beyond OpenGL 2.1. */
record Driver(
        boolean framebuffers, boolean anisotropy, boolean swizzle, boolean dxt, int longestSide, int longestCubeSide) {
    static Driver current() {
        GLCapabilities offered = GL.getCapabilities();
        if (!offered.OpenGL21) {
            throw new IllegalStateException("Lucerna needs OpenGL 2.1, but this driver has " + glGetString(GL_VERSION));
        }
        return new Driver(
                offered.OpenGL30 || offered.GL_ARB_framebuffer_object,
                offered.OpenGL46 || offered.GL_EXT_texture_filter_anisotropic,
                offered.OpenGL33 || offered.GL_ARB_texture_swizzle || offered.GL_EXT_texture_swizzle,
                offered.GL_EXT_texture_compression_s3tc,
                glGetInteger(GL_MAX_TEXTURE_SIZE),
                glGetInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE));
    }
}
