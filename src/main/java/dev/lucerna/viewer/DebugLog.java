package dev.lucerna.viewer;

import static org.lwjgl.opengl.GL11.GL_DONT_CARE;
import static org.lwjgl.opengl.GL11.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11.glEnable;
import static org.lwjgl.opengl.GL11.glGetError;
import static org.lwjgl.opengl.GL11.glGetInteger;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_LOGGED_MESSAGES;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_OUTPUT;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_SOURCE_API;
import static org.lwjgl.opengl.KHRDebug.GL_DEBUG_TYPE_ERROR;
import static org.lwjgl.opengl.KHRDebug.glDebugMessageControl;
import static org.lwjgl.opengl.KHRDebug.glGetDebugMessageLog;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.StringJoiner;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Turns OpenGL's errors into exceptions, if the system property {@code lucerna.debug} is true. */
final class DebugLog {
    static final boolean ENABLED = Boolean.getBoolean("lucerna.debug");

    private DebugLog() {}

    /** Has the current context log its errors, and nothing else. */
    static void start() {
        if (ENABLED && GL.getCapabilities().GL_KHR_debug) {
            glEnable(GL_DEBUG_OUTPUT);
            glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
            glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, (IntBuffer) null, false);
            glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, (IntBuffer) null, true);
            // LWJGL finds out that a context is older than 3.0 by making an error.
            while (hasMessage()) {
                nextMessage();
            }
        }
    }

    /** Throws if the current context has had an error since the last check. The log outlasts {@code glGetError}. */
    static void check() {
        if (!ENABLED) {
            return;
        }
        int code = glGetError();
        if (hasMessage()) {
            var messages = new StringJoiner("; ", "OpenGL reports ", "");
            while (hasMessage()) {
                messages.add(nextMessage());
            }
            throw new IllegalStateException(messages.toString());
        }
        if (code != GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL reports error 0x" + Integer.toHexString(code));
        }
    }

    private static boolean hasMessage() {
        try (var stack = MemoryStack.stackPush()) {
            // By address, because glGetInteger would allocate a buffer in every frame.
            long count = stack.nint(0);
            if (GL.getCapabilities().GL_KHR_debug) {
                GL11.nglGetIntegerv(GL_DEBUG_LOGGED_MESSAGES, count);
            }
            return MemoryUtil.memGetInt(count) > 0;
        }
    }

    private static String nextMessage() {
        try (var stack = MemoryStack.stackPush()) {
            ByteBuffer text = stack.calloc(glGetInteger(GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH));
            glGetDebugMessageLog(1, (IntBuffer) null, null, null, null, null, text);
            return MemoryUtil.memUTF8(MemoryUtil.memAddress(text));
        }
    }
}
