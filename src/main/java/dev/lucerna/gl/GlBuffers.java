package dev.lucerna.gl;

import static org.lwjgl.opengl.GL31.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL31.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31.GL_MAP_INVALIDATE_RANGE_BIT;
import static org.lwjgl.opengl.GL31.GL_MAP_UNSYNCHRONIZED_BIT;
import static org.lwjgl.opengl.GL31.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL31.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL31.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL31.glBindBuffer;
import static org.lwjgl.opengl.GL31.glBufferData;
import static org.lwjgl.opengl.GL31.glCopyBufferSubData;
import static org.lwjgl.opengl.GL31.glDeleteBuffers;
import static org.lwjgl.opengl.GL31.glGenBuffers;
import static org.lwjgl.opengl.GL31.glUnmapBuffer;
import static org.lwjgl.opengl.GL31.nglBufferSubData;
import static org.lwjgl.opengl.GL31.nglGetBufferSubData;
import static org.lwjgl.opengl.GL31.nglMapBufferRange;

import dev.lucerna.draw.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;

/**
 * Makes a context's buffer objects, and copies Java arrays into them. From OpenGL 3.1 on no write waits for a draw:
 * what replaces numbers that may be in use goes to a stream first, and the driver copies it from there in its turn.
 */
final class GlBuffers {
    private static final int STAGING_SIZE = 64 * 1024;
    private static final int LEAST_STREAM_SIZE = 256 * 1024;

    /** A stream grows to hold a whole frame, but beyond this only for a single long piece. */
    private static final int MOST_STREAM_SIZE = 2048 * 1024;

    private static final int APPENDING = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;

    private final boolean canCopy = GL.getCapabilities().OpenGL31;
    private final ByteBuffer staging = BufferUtils.createByteBuffer(STAGING_SIZE * Float.BYTES);
    private final FrameFence frames = new FrameFence();
    private final GlBuffer replacements = new GlBuffer();
    private int count;

    Buffer create() {
        return new GlBuffer();
    }

    /** Returns how many of the buffers that it has handed out exist in the driver. */
    int count() {
        return replacements.name == 0 ? count : count - 1;
    }

    void endFrame() {
        frames.endFrame();
    }

    void close() {
        replacements.close();
        frames.close();
    }

    static void bind(int target, @Nullable Buffer buffer) {
        glBindBuffer(target, buffer == null ? 0 : name(buffer));
    }

    static int name(Buffer buffer) {
        return ((GlBuffer) buffer).name;
    }

    /** Copies floats or ints of an array to an address. */
    private static void copy(Object values, int from, int length, long address) {
        if (values instanceof float[] floats) {
            MemoryUtil.memCopy(floats, address, from, length);
        } else {
            MemoryUtil.memCopy((int[]) values, address, from, length);
        }
    }

    /** Indices too are written through the array binding, which unlike theirs is no part of a bound mesh. */
    private final class GlBuffer implements Buffer {
        /** Made on first use, so that an idle buffer costs the driver nothing. */
        private int name;

        private long capacity;

        /** No draw in flight reads anything from here on. */
        private long used;

        /** The last frame that has appended to it, and whether that found the storage free. */
        private long streamedIn;

        private boolean rewound;

        @Override
        public void allocate(long size) {
            allocate(size, GL_STATIC_DRAW);
        }

        @Override
        public void grow(long size) {
            int old = name;
            long kept = used;
            name = old == 0 ? 0 : glGenBuffers();
            allocate(size);
            if (old != 0) {
                copyFrom(old, 0, 0, kept);
                glDeleteBuffers(old);
                used = kept;
            }
        }

        @Override
        public void write(long offset, float[] values, int from, int length) {
            put(offset, values, from, length);
        }

        @Override
        public void write(long offset, int[] values, int length) {
            put(offset, values, 0, length);
        }

        @Override
        public long append(float[] values, int length) {
            return stream(values, 0, length);
        }

        @Override
        public long append(int[] values, int from, int length) {
            return stream(values, from, length);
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
            glBindBuffer(GL_ARRAY_BUFFER, name);
            glBufferData(GL_ARRAY_BUFFER, size * Float.BYTES, usage);
            capacity = size;
            used = 0;
        }

        private void put(long offset, Object values, int from, int length) {
            for (int done = 0; done < length; done += STAGING_SIZE) {
                int piece = Math.min(STAGING_SIZE, length - done);
                if (canCopy && offset + done < used) {
                    long source = replacements.stream(values, from + done, piece);
                    copyFrom(replacements.name, source, offset + done, piece);
                } else {
                    copy(values, from + done, piece, MemoryUtil.memAddress(staging));
                    sendStaged(offset + done, piece);
                }
            }
            used = Math.max(used, offset + length);
        }

        private long stream(Object values, int from, int length) {
            makeRoomToAppend(length);
            glBindBuffer(GL_ARRAY_BUFFER, name);
            long address =
                    nglMapBufferRange(GL_ARRAY_BUFFER, used * Float.BYTES, (long) length * Float.BYTES, APPENDING);
            if (address == MemoryUtil.NULL) {
                throw new IllegalStateException("The OpenGL driver is out of memory, or its context has been lost");
            }
            copy(values, from, length, address);
            glUnmapBuffer(GL_ARRAY_BUFFER);
            used += length;
            return used - length;
        }

        /** Storage is used again once the driver has done with it, since new memory has to be mapped and cleared. */
        private void makeRoomToAppend(int length) {
            if (streamedIn != frames.currentFrame()) {
                rewound = frames.hasFinished(streamedIn);
                used = rewound ? 0 : used;
                streamedIn = frames.currentFrame();
            }
            if (used + length > capacity) {
                long wanted = Math.max(capacity, rewound ? Math.min(2 * capacity, MOST_STREAM_SIZE) : 0);
                // New storage under the old name: draws in flight keep the old one.
                allocate(Math.max(wanted, Math.max(LEAST_STREAM_SIZE, 4L * length)), GL_STREAM_DRAW);
            }
        }

        private void copyFrom(int source, long from, long to, long length) {
            if (canCopy) {
                glBindBuffer(GL_COPY_READ_BUFFER, source);
                glBindBuffer(GL_ARRAY_BUFFER, name);
                glCopyBufferSubData(
                        GL_COPY_READ_BUFFER,
                        GL_ARRAY_BUFFER,
                        from * Float.BYTES,
                        to * Float.BYTES,
                        length * Float.BYTES);
                return;
            }
            for (long done = 0; done < length; done += STAGING_SIZE) {
                long piece = Math.min(STAGING_SIZE, length - done);
                glBindBuffer(GL_ARRAY_BUFFER, source);
                nglGetBufferSubData(
                        GL_ARRAY_BUFFER,
                        (from + done) * Float.BYTES,
                        piece * Float.BYTES,
                        MemoryUtil.memAddress(staging));
                sendStaged(to + done, piece);
            }
        }

        private void sendStaged(long offset, long length) {
            glBindBuffer(GL_ARRAY_BUFFER, name);
            nglBufferSubData(
                    GL_ARRAY_BUFFER, offset * Float.BYTES, length * Float.BYTES, MemoryUtil.memAddress(staging));
        }
    }
}
