package dev.lucerna.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.X11;
import org.lwjgl.system.linux.XEvent;

/** Works the mouse and keyboard of the X display, through xdotool. */
public final class Desktop {
    private Desktop() {}

    /** Skips the test where there is no desktop to drive, unless this is CI, where that is a failure. */
    public static void require() {
        boolean ready = !GraphicsEnvironment.isHeadless()
                && !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                && Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "xdotool")));
        String advice =
                "Window tests need xdotool, a JDK that is not headless, and an X display, such as that of xvfb-run";
        if (!ready && System.getenv("CI") != null) {
            fail(advice);
        }
        assumeTrue(ready, advice);
    }

    /** Waits for the window with a title, gives it the keyboard, and returns its id. */
    public static String focus(String title) {
        String window = xdotool("search", "--sync", "--onlyvisible", "--name", title);
        xdotool("windowfocus", "--sync", window);
        return window;
    }

    /** Returns what the screen shows where a window is. */
    public static Picture capture(String window) {
        var place = new Properties();
        try {
            place.load(new StringReader(xdotool("getwindowgeometry", "--shell", window)));
            int[] box = Stream.of("X", "Y", "WIDTH", "HEIGHT")
                    .map(place::getProperty)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            return capture(new Rectangle(box[0], box[1], box[2], box[3]));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns what the screen shows in a rectangle of Swing's units, with every pixel that a HiDPI screen has. */
    public static Picture capture(Rectangle area) {
        try {
            var sizes = new Robot().createMultiResolutionScreenCapture(area).getResolutionVariants();
            return new Picture((BufferedImage) sizes.get(sizes.size() - 1));
        } catch (AWTException e) {
            throw new AssertionError(e);
        }
    }

    /** Asks a window to close, as a window manager does for its close button. */
    public static void pressCloseButton(String window) {
        long display = X11.XOpenDisplay((CharSequence) null);
        try (var stack = MemoryStack.stackPush()) {
            XEvent event = XEvent.calloc(stack);
            event.xclient()
                    .type(X11.ClientMessage)
                    .window(Long.parseLong(window))
                    .message_type(atom(display, "WM_PROTOCOLS"))
                    .format(32);
            // LWJGL lays the message's union out as a struct, so only its first member is in the right place.
            MemoryUtil.memPutCLong(MemoryUtil.memAddress(event.xclient().data_b()), atom(display, "WM_DELETE_WINDOW"));
            X11.XSendEvent(display, Long.parseLong(window), false, 0, event);
        } finally {
            X11.XCloseDisplay(display);
        }
    }

    /** Waits until something has come about. The test's time limit ends the wait. */
    public static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertFalse(Thread.currentThread().isInterrupted(), "it never came about");
            LockSupport.parkNanos(5_000_000);
        }
    }

    private static long atom(long display, String name) {
        long function = X11.getLibrary().getFunctionAddress("XInternAtom");
        try (var stack = MemoryStack.stackPush()) {
            return JNI.invokePPP(display, MemoryUtil.memAddress(stack.ASCII(name)), 0, function);
        }
    }

    public static String xdotool(Object... arguments) {
        var command = new ArrayList<>(List.of("timeout", "60", "xdotool"));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.waitFor(), command + ": " + output);
            return output.strip();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
