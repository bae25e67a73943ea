package dev.lucerna.viewer;

import static org.lwjgl.egl.EGL10.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_VENDOR;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglQueryString;
import static org.lwjgl.egl.EGL10.eglTerminate;
import static org.lwjgl.egl.EGL14.eglGetCurrentContext;
import static org.lwjgl.egl.EGL14.eglReleaseThread;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTDeviceQuery.eglQueryDeviceStringEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** The EGL displays that need no desktop. Each is one object for the whole process, so its users are counted. */
final class EglDisplays {
    static final EglDisplays PROCESS = new EglDisplays();

    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MOST_DEVICES = 32;

    private final Map<Long, Integer> users = new HashMap<>();
    private final ExitGuard exitGuard = new ExitGuard();

    private EglDisplays() {}

    /** Returns the displays to try, best first: graphics cards, software devices, and Mesa's surfaceless one. */
    List<Long> candidates() {
        var displays = new ArrayList<Long>();
        String extensions = Objects.requireNonNullElse(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "");
        if (extensions.contains("EGL_EXT_platform_device")) {
            for (long device : devices()) {
                displays.add(display(EGL_PLATFORM_DEVICE_EXT, device));
            }
        }
        if (extensions.contains("EGL_MESA_platform_surfaceless")) {
            displays.add(display(EGL_PLATFORM_SURFACELESS_MESA, NULL));
        }
        displays.removeIf(display -> display == EGL_NO_DISPLAY);
        return displays;
    }

    /** Starts a display if need be, and returns whether it works. If so, {@link #release} it after use. */
    synchronized boolean acquire(long display) {
        if (!eglInitialize(display, new int[1], new int[1])) {
            return false;
        }
        users.merge(display, 1, Integer::sum);
        if (isNvidia(display)) {
            exitGuard.hold();
        }
        return true;
    }

    /** Stops a display other than NVIDIA's, and with it the driver's threads, when its last user goes. */
    synchronized void release(long display) {
        boolean unused = users.merge(display, -1, Integer::sum) == 0;
        if (isNvidia(display)) {
            exitGuard.letGo();
        } else if (unused) {
            eglTerminate(display);
        }
        // NVIDIA's driver crashes at exit if a thread is still known to it. Any further call would make it known again.
        if (eglGetCurrentContext() == EGL_NO_CONTEXT) {
            eglReleaseThread();
        }
    }

    private static boolean isNvidia(long display) {
        return String.valueOf(eglQueryString(display, EGL_VENDOR)).startsWith("NVIDIA");
    }

    private static List<Long> devices() {
        var devices = new ArrayList<Long>();
        try (var stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.mallocPointer(MOST_DEVICES);
            IntBuffer count = stack.ints(0);
            eglQueryDevicesEXT(found, count);
            for (int i = 0; i < count.get(0); i++) {
                devices.add(found.get(i));
            }
        }
        // Mesa heeds this only where it is left to choose the device itself.
        boolean softwareWanted =
                Set.of("1", "true").contains(System.getenv().getOrDefault("LIBGL_ALWAYS_SOFTWARE", ""));
        devices.sort(Comparator.comparing(device -> isSoftware(device) != softwareWanted));
        return devices;
    }

    private static boolean isSoftware(long device) {
        String extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
        return extensions != null && extensions.contains("EGL_MESA_device_software");
    }

    /** LWJGL's own wrapper refuses the null handle that the surfaceless platform asks for. */
    private static long display(int platform, long handle) {
        return JNI.callPPP(platform, handle, NULL, EGL.getCapabilities().eglGetPlatformDisplayEXT);
    }
}
