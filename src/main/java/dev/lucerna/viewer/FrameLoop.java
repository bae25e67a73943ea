package dev.lucerna.viewer;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Draws the frames of one or more viewers on this thread, and sleeps while none needs any. */
final class FrameLoop {
    private final Thread thread = Thread.currentThread();
    private final List<Viewer> viewers;
    private final @Nullable Window window;
    private volatile boolean woken;
    private volatile boolean asleep;

    FrameLoop(List<Viewer> viewers) {
        this.viewers = viewers;
        // GLFW has one queue of events, so waiting on any window waits on all.
        window = viewers.stream()
                .map(viewer -> viewer.surface.window())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Goes on until one of the viewers is done, or the thread is interrupted. */
    void run() {
        if (isOver()) {
            return;
        }
        viewers.forEach(viewer -> viewer.surface.requireBetweenFrames());
        var listeners = new ArrayDeque<Runnable>();
        for (Viewer viewer : viewers) {
            viewer.views.claim();
            Runnable previous = viewer.inbox.setListener(this::wake);
            listeners.push(() -> viewer.inbox.setListener(previous));
            viewer.requestRedraw();
        }
        try {
            while (!isOver()) {
                turn();
            }
        } finally {
            listeners.forEach(Runnable::run);
            viewers.forEach(viewer -> viewer.views.release());
        }
    }

    /** All draw if one does, since an edit made through one may show in the others. */
    private void turn() {
        woken = false;
        boolean wanted = false;
        for (int i = 0; i < viewers.size() && !isOver(); i++) {
            wanted |= viewers.get(i).poll() || !viewers.get(i).isOnDemand();
        }
        for (int i = 0; i < viewers.size() && wanted && !isOver(); i++) {
            viewers.get(i).frame();
        }
        if (!wanted && !isOver()) {
            sleep();
        }
    }

    private boolean isOver() {
        boolean over = thread.isInterrupted();
        for (int i = 0; i < viewers.size(); i++) {
            over |= viewers.get(i).isDone();
        }
        return over;
    }

    private void sleep() {
        asleep = true;
        if (!woken && window != null) {
            window.awaitEvents();
        } else if (!woken) {
            LockSupport.park(this);
        }
        asleep = false;
    }

    private void wake() {
        woken = true;
        if (asleep && window != null) {
            GlfwLibrary.PROCESS.wake();
        } else if (asleep) {
            LockSupport.unpark(thread);
        }
    }
}
