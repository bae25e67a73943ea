package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glBindTexture;
import static org.lwjgl.opengl.GL21.glDeleteTextures;
import static org.lwjgl.opengl.GL21.glGenTextures;
import static org.lwjgl.opengl.GL31.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL31.glTexBuffer;

import dev.lucerna.draw.Buffer;

/** A buffer that shaders read as a texture on a reserved unit. */
public final class BufferTexture {
    public final Buffer buffer;

    private final ReservedUnit unit;
    private final int format;
    private int texture;

    public BufferTexture(Buffer buffer, ReservedUnit unit, int format) {
        this.buffer = buffer;
        this.unit = unit;
        this.format = format;
    }

    /** Lets shaders see what the buffer holds now. */
    public void bind(TextureBindings units) {
        texture = texture == 0 ? glGenTextures() : texture;
        units.select(unit.unit());
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glTexBuffer(GL_TEXTURE_BUFFER, format, GlBuffers.name(buffer));
        units.select(0);
    }

    public void close() {
        if (texture != 0) {
            glDeleteTextures(texture);
        }
        buffer.close();
    }
}
