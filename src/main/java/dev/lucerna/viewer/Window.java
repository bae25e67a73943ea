package dev.lucerna.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIconifyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A window on the desktop: it shows frames and turns GLFW's callbacks into events. Its context owns the handle. */
final class Window {
    private static final double SECONDS_BETWEEN_UNSEEN_FRAMES = 0.1;

    /** An interrupt cannot end GLFW's wait, so the thread wakes this often to look for one. */
    private static final double LONGEST_WAIT_SECONDS = 0.5;

    private final long handle;

    /** Callbacks only queue: they may come during another window's poll, and must not throw through native code. */
    private final Queue<Event> events = new ArrayDeque<>();

    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final float[] scale = {1};
    private final FullScreen fullScreen;
    private @Nullable Inbox inbox;
    private boolean minimised;
    private boolean closeRequested;
    private double pointerX;
    private double pointerY;

    /** Shows the window of {@code context}, which must be current. */
    Window(GlfwContext context) {
        handle = context.window();
        fullScreen = new FullScreen(handle);
        glfwSetKeyCallback(handle, (window, code, scancode, action, modifiers) -> key(code, scancode, action));
        glfwSetMouseButtonCallback(handle, (window, code, action, modifiers) -> button(code, action, modifiers));
        glfwSetCursorPosCallback(handle, (window, x, y) -> pointer(x, y));
        glfwSetScrollCallback(handle, (window, x, y) -> report(new Event.Scrolled(y, pointerX, pointerY)));
        glfwSetFramebufferSizeCallback(handle, (window, width, height) -> measure());
        glfwSetWindowIconifyCallback(handle, (window, iconified) -> minimised = iconified);
        glfwSetWindowCloseCallback(handle, window -> {
            closeRequested = true;
            requestFrame();
        });
        glfwSetWindowContentScaleCallback(handle, (window, x, y) -> measure());
        glfwSetWindowRefreshCallback(handle, window -> requestFrame());
        glfwSwapInterval(1);
        glfwShowWindow(handle);
        measure();
    }

    /** Returns the width in pixels, of which a HiDPI screen has several for each of the desktop's units. */
    int width() {
        return pixelWidth[0];
    }

    int height() {
        return pixelHeight[0];
    }

    /** Returns how many pixels the desktop draws for one unit of its text and controls. */
    double scale() {
        return scale[0];
    }

    /** Has a viewer woken when there is news for it. */
    void reportTo(Inbox viewersInbox) {
        inbox = viewersInbox;
    }

    boolean isFullScreen() {
        return fullScreen.isOn();
    }

    void setFullScreen(boolean on) {
        fullScreen.set(on);
    }

    /** Sleeps until any window has an event, or {@link GlfwLibrary#wake} is called. */
    void awaitEvents() {
        glfwWaitEventsTimeout(LONGEST_WAIT_SECONDS);
    }

    /** Collects what the user has done, and returns whether they asked to close the window. */
    boolean poll() {
        if (minimised) {
            // No refresh of the screen paces the frames now.
            glfwWaitEventsTimeout(SECONDS_BETWEEN_UNSEEN_FRAMES);
        } else {
            glfwPollEvents();
        }
        boolean requested = closeRequested;
        closeRequested = false;
        return requested;
    }

    @Nullable
    Event nextEvent() {
        return events.poll();
    }

    void show(Framebuffer framebuffer) {
        framebuffer.copyToWindow();
        glfwSwapBuffers(handle);
        framebuffer.bind();
    }

    private void measure() {
        glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        glfwGetWindowContentScale(handle, scale, null);
        requestFrame();
    }

    private void requestFrame() {
        if (inbox != null) {
            inbox.requestFrame();
        }
    }

    private void report(Event event) {
        events.add(event);
        if (inbox != null) {
            inbox.wake();
        }
    }

    private void key(int code, int scancode, int action) {
        Key key = GlfwKeys.translate(code, scancode);
        if (key != null && action != GLFW_REPEAT) {
            report(action == GLFW_PRESS ? new Event.KeyPressed(key) : new Event.KeyReleased(key));
        }
    }

    private void button(int code, int action, int modifiers) {
        Event.Button button = switch (code) {
            case GLFW_MOUSE_BUTTON_LEFT -> Event.Button.LEFT;
            case GLFW_MOUSE_BUTTON_MIDDLE -> Event.Button.MIDDLE;
            case GLFW_MOUSE_BUTTON_RIGHT -> Event.Button.RIGHT;
            default -> null;
        };
        if (button != null && action == GLFW_PRESS) {
            report(new Event.ButtonPressed(button, pointerX, pointerY, (modifiers & GLFW_MOD_SHIFT) != 0));
        } else if (button != null) {
            report(new Event.ButtonReleased(button, pointerX, pointerY));
        }
    }

    /** GLFW gives the pointer in the desktop's units from the top left, so the size in pixels plays no part. */
    private void pointer(double x, double y) {
        var width = new int[1];
        var height = new int[1];
        glfwGetWindowSize(handle, width, height);
        pointerX = 2 * x / Math.max(width[0], 1) - 1;
        pointerY = 1 - 2 * y / Math.max(height[0], 1);
        report(new Event.PointerMoved(pointerX, pointerY));
    }
}
