package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL21.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL21.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL21.glBindBuffer;
import static org.lwjgl.opengl.GL21.glBufferData;
import static org.lwjgl.opengl.GL21.glDeleteBuffers;
import static org.lwjgl.opengl.GL21.glGenBuffers;
import static org.lwjgl.opengl.GL21.nglBufferSubData;
import static org.lwjgl.opengl.GL31.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31.glCopyBufferSubData;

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
    private static final int LEAST_STREAM_SIZE = 256 * 1024;

    private final ByteBuffer staging = BufferUtils.createByteBuffer(STAGING_SIZE * Float.BYTES);
    private final FloatBuffer floats = staging.asFloatBuffer();
    private final IntBuffer ints = staging.asIntBuffer();
    private int count;

    Buffer create() {
        return new GlBuffer();
    }

    int count() {
        return count;
    }

    static void bind(int target, @Nullable Buffer buffer) {
        glBindBuffer(target, buffer == null ? 0 : name(buffer));
    }

    static int name(Buffer buffer) {
        return ((GlBuffer) buffer).name;
    }

    /** Indices too are written through the array binding, which unlike theirs is no part of a bound mesh. */
    private final class GlBuffer implements Buffer {
        /** Made on first use, so that an idle buffer costs the driver nothing. */
        private int name;

        private long capacity;
        private long streamed;

        @Override
        public void allocate(long size) {
            allocate(size, GL_STATIC_DRAW);
        }

        @Override
        public void grow(long size) {
            int old = name;
            long kept = capacity;
            name = old == 0 ? 0 : glGenBuffers();
            allocate(size, GL_DYNAMIC_DRAW);
            if (old != 0) {
                glBindBuffer(GL_COPY_READ_BUFFER, old);
                glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, kept * Float.BYTES);
                glDeleteBuffers(old);
            }
        }

        @Override
        public long advance(int length) {
            if (streamed + length > capacity) {
                // New storage under the old name: draws in flight keep the old one.
                allocate(Math.max(capacity, Math.max(LEAST_STREAM_SIZE, 4L * length)), GL_STREAM_DRAW);
                streamed = 0;
            }
            streamed += length;
            return streamed - length;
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
            if (name != 0) {
                glDeleteBuffers(name);
                count--;
            }
            name = 0;
            capacity = 0;
        }

        private void allocate(long size, int usage) {
            if (name == 0) {
                name = glGenBuffers();
                count++;
            }
            bind(GL_ARRAY_BUFFER, this);
            glBufferData(GL_ARRAY_BUFFER, size * Float.BYTES, usage);
            capacity = size;
        }

        private void send(long offset, int remaining) {
            bind(GL_ARRAY_BUFFER, this);
            long bytes = (long) Math.min(STAGING_SIZE, remaining) * Float.BYTES;
            nglBufferSubData(GL_ARRAY_BUFFER, offset * Float.BYTES, bytes, MemoryUtil.memAddress(staging));
        }
    }
}
