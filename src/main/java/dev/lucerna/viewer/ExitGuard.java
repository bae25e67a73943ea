package dev.lucerna.viewer;

import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * Lets a process end cleanly although a context of NVIDIA's EGL is open. That driver crashes in its own exit handler
 * if the context belongs to another thread than the one that exits, as in Java it always does. So while the guard is
 * held, the process skips the exit handlers of native libraries. Java's shutdown hooks run, and the status is kept.
 */
final class ExitGuard {
    private final AtomicInteger holders = new AtomicInteger();
    private boolean hooked;

    synchronized void hold() {
        holders.incrementAndGet();
        if (!hooked) {
            hooked = true;
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(this::skipHandlersIfHeld, "lucerna-exit"));
            } catch (IllegalStateException alreadyShuttingDown) {
                skipHandlersIfHeld();
            }
        }
    }

    void letGo() {
        holders.decrementAndGet();
    }

    /** The last handler to be added runs first, and gets the status as its first argument. */
    private void skipHandlersIfHeld() {
        if (holders.get() > 0) {
            SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6");
            JNI.invokePI(MemoryUtil.NULL, libc.getFunctionAddress("fflush"));
            JNI.invokePPI(libc.getFunctionAddress("_exit"), MemoryUtil.NULL, libc.getFunctionAddress("on_exit"));
        }
    }
}
