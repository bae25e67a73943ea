package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL11.glFinish;
import static org.lwjgl.opengl.GL11.glFlush;
import static org.lwjgl.opengl.GL32.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL32.glClientWaitSync;
import static org.lwjgl.opengl.GL32.glDeleteSync;
import static org.lwjgl.opengl.GL32.glFenceSync;

import org.lwjgl.opengl.GL;

/**
 * The frames that the driver has yet to draw. Where nothing shows, reads or waits for them, a driver queues any number,
 * with all their vertices. This keeps them to a few. Its context must be current for every call.
 */
final class Backlog {
    private static final long NO_FENCE = 0;

    private final boolean hasFences = GL.getCapabilities().glFenceSync != 0;

    /** It follows the frame before the last, or an earlier one, and goes with the context. */
    private long fence = NO_FENCE;

    private boolean lastFramePending;

    /** Comes before a frame, and waits for all but the last. */
    void makeRoom() {
        if (lastFramePending && hasFences) {
            long earlier = fence;
            fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            glFlush();
            if (earlier != NO_FENCE) {
                glClientWaitSync(earlier, 0, Long.MAX_VALUE);
                glDeleteSync(earlier);
            }
        } else if (lastFramePending) {
            glFinish();
        }
        lastFramePending = true;
    }

    /** Takes note that the last frame has been waited for, or has gone to a window, which sets a pace of its own. */
    void cleared() {
        lastFramePending = false;
    }
}
