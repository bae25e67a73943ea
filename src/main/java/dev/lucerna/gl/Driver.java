package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_MAX_CUBE_MAP_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL21.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL21.GL_RENDERER;
import static org.lwjgl.opengl.GL21.GL_VERSION;
import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL21.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * What the current context offers beyond OpenGL 2.1 and framebuffer objects, which every viewer has.
 *
 * @param instancing whether it has shaders, instanced attributes and indirect draws that start at any instance
 * @param mesa whether it is one of Mesa's, which take a point's depth for its distance
 * @param llvmpipe whether it is Mesa's llvmpipe, some of whose faults have to be avoided
 */
record Driver(
        boolean core,
        boolean instancing,
        boolean mesa,
        boolean llvmpipe,
        boolean anisotropy,
        boolean swizzle,
        boolean dxt,
        int longestSide,
        int longestCubeSide) {
    static Driver current(boolean core) {
        GLCapabilities offered = GL.getCapabilities();
        if (core ? !offered.OpenGL33 : !offered.OpenGL21) {
            throw new IllegalStateException(
                    "The " + (core ? "core pipeline needs OpenGL 3.3" : "fixed pipeline needs OpenGL 2.1")
                            + ", but this driver has " + glGetString(GL_VERSION));
        }
        return new Driver(
                core,
                offered.OpenGL43,
                String.valueOf(glGetString(GL_VERSION)).contains("Mesa"),
                String.valueOf(glGetString(GL_RENDERER)).contains("llvmpipe"),
                offered.OpenGL46 || offered.GL_EXT_texture_filter_anisotropic,
                offered.OpenGL33 || offered.GL_ARB_texture_swizzle || offered.GL_EXT_texture_swizzle,
                offered.GL_EXT_texture_compression_s3tc,
                glGetInteger(GL_MAX_TEXTURE_SIZE),
                glGetInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE));
    }
}
