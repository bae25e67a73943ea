package dev.lucerna.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_COCOA_CHDIR_RESOURCES;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** GLFW itself, which is started for the process's first window and stopped after its last. */
final class GlfwLibrary {
    static final GlfwLibrary PROCESS = new GlfwLibrary();

    private static final int RECONNECTIONS = 40;
    private static final long NANOS_BETWEEN_RECONNECTIONS = 50_000_000;

    private int users;
    private boolean hasRun;

    /** The thread that started it, or null while it is stopped. */
    private @Nullable Thread starter;

    private GlfwLibrary() {}

    /** Starts GLFW if need be. Call {@link #release} after use. */
    synchronized void acquire() {
        stopIfUnused();
        if (starter == null) {
            start(hasRun ? RECONNECTIONS : 0);
            starter = Thread.currentThread();
            hasRun = true;
        }
        users++;
    }

    synchronized void release() {
        users--;
        stopIfUnused();
    }

    /** Ends a wait for events. Any thread may call this, even while the last window closes. */
    synchronized void wake() {
        if (users > 0) {
            glfwPostEmptyEvent();
        }
    }

    /** Returns GLFW's words for this thread's last error. */
    static String lastError() {
        try (var stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "GLFW gives no reason");
        }
    }

    /**
     * Windows lets no other thread destroy the helper window that GLFW makes when it starts, and GLFW cannot start
     * again while that is there. It does go with its thread.
     */
    private void stopIfUnused() {
        if (users == 0 && starter != null && (starter == Thread.currentThread() || !starter.isAlive())) {
            glfwTerminate();
            starter = null;
        }
    }

    private static void start(int retries) {
        try {
            if (Platform.get() == Platform.MACOSX) {
                meetFirstThreadRule();
                // GLFW would change the working directory of an application in a bundle.
                glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
            } else if (Platform.get() != Platform.WINDOWS && isUnset("WAYLAND_DISPLAY")) {
                chooseX11();
            }
            // An X server that has lost its last client, as Xvfb has after our last window, resets and refuses a while.
            for (int attempt = 0; !glfwInit(); attempt++) {
                if (attempt == retries) {
                    throw new NoDisplayException(lastError());
                }
                LockSupport.parkNanos(NANOS_BETWEEN_RECONNECTIONS);
            }
        } catch (LinkageError e) {
            throw new GraphicsUnavailableException(
                    "GLFW does not load: " + Objects.requireNonNullElse(e.getMessage(), e.getCause()));
        }
    }

    /** Left to itself GLFW tries Wayland first, whose library complains on the error stream. */
    private static void chooseX11() {
        if (isUnset("DISPLAY")) {
            throw new NoDisplayException("neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }

    /**
     * Cocoa takes calls only on the process's first thread, where Java runs {@code main} only when it is given
     * {@code -XstartOnFirstThread}. Otherwise LWJGL's other build of GLFW passes them over. That build hangs when the
     * option is given, so it cannot serve for both.
     */
    private static void meetFirstThreadRule() {
        String marker =
                "JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid();
        if (!isUnset(marker)) {
            // Even handling images could start AWT's event loop, which would take the first thread from GLFW.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        } else if (Configuration.GLFW_LIBRARY_NAME.get() == null) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
    }

    private static boolean isUnset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }
}
