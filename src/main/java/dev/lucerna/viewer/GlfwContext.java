package dev.lucerna.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_DEBUG;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.glfw.Callbacks;

/** The context of a GLFW window, which stays hidden unless a {@link Window} shows it. */
final class GlfwContext extends GlContext {
    private final long window;

    private GlfwContext(long window) {
        this.window = window;
    }

    /** Opens a hidden window. Its size is in the desktop's units, which a HiDPI screen fills with more pixels. */
    static GlfwContext open(String title, int width, int height, PipelineKind pipeline) {
        // GLFW makes the new context current for a moment.
        releaseCurrent();
        synchronized (GlfwLibrary.PROCESS) {
            GlfwLibrary.PROCESS.acquire();
            glfwDefaultWindowHints();
            glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
            glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
            glfwWindowHint(GLFW_CONTEXT_DEBUG, DebugLog.ENABLED ? GLFW_TRUE : GLFW_FALSE);
            glfwWindowHint(GLFW_DEPTH_BITS, 0);
            glfwWindowHint(GLFW_STENCIL_BITS, 0);
            long window = pipeline == PipelineKind.CORE
                    ? createCore(title, width, height)
                    : glfwCreateWindow(width, height, title, NULL, NULL);
            if (window == NULL) {
                String cause = GlfwLibrary.lastError();
                GlfwLibrary.PROCESS.release();
                throw GraphicsUnavailableException.noOpenGl(cause);
            }
            return new GlfwContext(window);
        }
    }

    private static long createCore(String title, int width, int height) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        for (CoreVersion version : CoreVersion.WANTED) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version.major());
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version.minor());
            long window = glfwCreateWindow(width, height, title, NULL, NULL);
            if (window != NULL) {
                return window;
            }
        }
        return NULL;
    }

    long window() {
        return window;
    }

    @Override
    boolean isBound() {
        return glfwGetCurrentContext() == window;
    }

    @Override
    void bind() {
        glfwMakeContextCurrent(window);
    }

    @Override
    void unbind() {
        glfwMakeContextCurrent(NULL);
    }

    @Override
    void destroy() {
        synchronized (GlfwLibrary.PROCESS) {
            Callbacks.glfwFreeCallbacks(window);
            glfwDestroyWindow(window);
            GlfwLibrary.PROCESS.release();
        }
    }
}
