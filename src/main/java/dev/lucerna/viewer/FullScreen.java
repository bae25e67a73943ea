package dev.lucerna.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Lets a window fill the screen that it is on, without changing that screen's mode, and remembers where it was. */
final class FullScreen {
    private final long window;
    private final int[] x = new int[1];
    private final int[] y = new int[1];
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    FullScreen(long window) {
        this.window = window;
    }

    boolean isOn() {
        return glfwGetWindowMonitor(window) != NULL;
    }

    void set(boolean on) {
        if (on && !isOn()) {
            enter();
        } else if (!on && isOn()) {
            glfwSetWindowMonitor(window, NULL, x[0], y[0], width[0], height[0], GLFW_DONT_CARE);
        }
    }

    private void enter() {
        // Wayland keeps the position to itself, and GLFW then gives 0.
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        long monitor = monitorAt(x[0] + width[0] / 2, y[0] + height[0] / 2);
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    private static long monitorAt(int pointX, int pointY) {
        PointerBuffer monitors = glfwGetMonitors();
        var left = new int[1];
        var top = new int[1];
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            GLFWVidMode mode = glfwGetVideoMode(monitor);
            glfwGetMonitorPos(monitor, left, top);
            boolean past = pointX >= left[0] && pointY >= top[0];
            if (mode != null && past && pointX < left[0] + mode.width() && pointY < top[0] + mode.height()) {
                return monitor;
            }
        }
        return glfwGetPrimaryMonitor();
    }
}
