package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL21.glBindBuffer;
import static org.lwjgl.opengl.GL21.glBufferData;
import static org.lwjgl.opengl.GL21.glDeleteBuffers;
import static org.lwjgl.opengl.GL21.glGenBuffers;
import static org.lwjgl.opengl.GL21.nglBufferSubData;

import dev.lucerna.draw.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** Makes a context's buffer objects, and copies Java arrays into them. */
final class GlBuffers {
    private static final int STAGING_SIZE = 64 * 1024;

    private final ByteBuffer staging = BufferUtils.createByteBuffer(STAGING_SIZE * Float.BYTES);
    private final FloatBuffer floats = staging.asFloatBuffer();
    private final IntBuffer ints = staging.asIntBuffer();
    private int count;

    Buffer create() {
        count++;
        return new GlBuffer();
    }

    int count() {
        return count;
    }

    static void bind(int target, @Nullable Buffer buffer) {
        glBindBuffer(target, buffer == null ? 0 : ((GlBuffer) buffer).name);
    }

    /** Indices too are written through the array binding, which unlike theirs is no part of a bound mesh. */
    private final class GlBuffer implements Buffer {
        private final int name = glGenBuffers();

        @Override
        public void allocate(long size) {
            bind(GL_ARRAY_BUFFER, this);
            glBufferData(GL_ARRAY_BUFFER, size * Float.BYTES, GL_STATIC_DRAW);
        }

        @Override
        public void write(long offset, float[] values, int length) {
            for (int done = 0; done < length; done += STAGING_SIZE) {
                floats.put(0, values, done, Math.min(STAGING_SIZE, length - done));
                send(offset + done, length - done);
            }
        }

        @Override
        public void write(long offset, int[] values, int length) {
            for (int done = 0; done < length; done += STAGING_SIZE) {
                ints.put(0, values, done, Math.min(STAGING_SIZE, length - done));
                send(offset + done, length - done);
            }
        }

        @Override
        public void close() {
            glDeleteBuffers(name);
            count--;
        }

        private void send(long offset, int remaining) {
            bind(GL_ARRAY_BUFFER, this);
            long bytes = (long) Math.min(STAGING_SIZE, remaining) * Float.BYTES;
            nglBufferSubData(GL_ARRAY_BUFFER, offset * Float.BYTES, bytes, MemoryUtil.memAddress(staging));
        }
    }
}
