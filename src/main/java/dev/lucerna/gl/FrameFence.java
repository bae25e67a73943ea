package dev.lucerna.gl;

import static org.lwjgl.opengl.GL32C.GL_ALREADY_SIGNALED;
import static org.lwjgl.opengl.GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL32C.glClientWaitSync;
import static org.lwjgl.opengl.GL32C.glDeleteSync;
import static org.lwjgl.opengl.GL32C.glFenceSync;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.opengl.GL;

/** Tells, without waiting, whether the driver has finished a frame. Only frames that are asked for get a number. */
final class FrameFence {
    private final boolean available = GL.getCapabilities().OpenGL32;
    private long current = 1;
    private long finished;
    private boolean askedFor;

    /** It follows the frame before the current one. */
    private long fence = NULL;

    long currentFrame() {
        askedFor = true;
        return current;
    }

    boolean hasFinished(long frame) {
        if (frame > finished && fence != NULL && glClientWaitSync(fence, 0, 0) == GL_ALREADY_SIGNALED) {
            finished = current - 1;
        }
        return frame <= finished;
    }

    void endFrame() {
        if (askedFor && available) {
            close();
            fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            current++;
            askedFor = false;
        }
    }

    void close() {
        if (fence != NULL) {
            glDeleteSync(fence);
            fence = NULL;
        }
    }
}
