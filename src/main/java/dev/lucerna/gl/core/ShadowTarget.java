package dev.lucerna.gl.core;

import static org.lwjgl.opengl.GL21.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL21.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL21.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL21.GL_FLOAT;
import static org.lwjgl.opengl.GL21.GL_NONE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL21.glBindTexture;
import static org.lwjgl.opengl.GL21.glClear;
import static org.lwjgl.opengl.GL21.glClearDepth;
import static org.lwjgl.opengl.GL21.glDeleteTextures;
import static org.lwjgl.opengl.GL21.glDepthMask;
import static org.lwjgl.opengl.GL21.glGenTextures;
import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL21.glTexParameteri;
import static org.lwjgl.opengl.GL30.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL30.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;
import static org.lwjgl.opengl.GL30.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL30.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30.glGenFramebuffers;
import static org.lwjgl.opengl.GL33.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33.GL_LINEAR;
import static org.lwjgl.opengl.GL33.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33.glDrawBuffer;
import static org.lwjgl.opengl.GL33.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL33.glGetIntegerv;
import static org.lwjgl.opengl.GL33.glReadBuffer;
import static org.lwjgl.opengl.GL33.glTexImage3D;

import dev.lucerna.gl.ReservedUnit;
import dev.lucerna.gl.TextureBindings;

/** One array of depth textures with a layer for each shadow map, and the framebuffer that draws into it. */
final class ShadowTarget {
    private final TextureBindings units;

    /** An array, since the call that returns a number allocates. */
    private final int[] outerFramebuffer = new int[1];

    private int texture;
    private int framebuffer;
    private int size;
    private int layers;

    ShadowTarget(TextureBindings units) {
        this.units = units;
    }

    /** Makes sure of enough layers, and binds them for shaders. It never gives layers back, as their count wavers. */
    void reserve(int newSize, int count) {
        if (newSize != size || count > layers) {
            allocate(newSize, count);
        }
        ReservedUnit.SHADOW_MAPS.bind(units, GL_TEXTURE_2D_ARRAY, texture);
    }

    /** Draws into an emptied layer until {@link #end}. */
    void begin(int layer) {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, outerFramebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, layer);
        glDepthMask(true);
        glClearDepth(1);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    void end() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, outerFramebuffer[0]);
    }

    void free() {
        if (texture != 0) {
            glDeleteTextures(texture);
            glDeleteFramebuffers(framebuffer);
        }
        texture = 0;
        layers = 0;
    }

    private void allocate(int newSize, int count) {
        free();
        texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_DEPTH_COMPONENT32F,
                newSize,
                newSize,
                count,
                0,
                GL_DEPTH_COMPONENT,
                GL_FLOAT,
                0L);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glBindTexture(GL_TEXTURE_2D_ARRAY, 0);

        int drawn = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int read = glGetInteger(GL_READ_FRAMEBUFFER_BINDING);
        framebuffer = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, 0);
        int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            free();
            throw new IllegalStateException("The driver cannot make " + count + " shadow maps of " + newSize + " x "
                    + newSize + " texels. Choose a smaller map size, or let fewer lights cast shadows.");
        }
        size = newSize;
        layers = count;
    }
}
