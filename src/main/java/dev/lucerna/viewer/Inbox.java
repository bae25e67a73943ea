package dev.lucerna.viewer;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** What other threads leave for a viewer: tasks, and requests for a frame. */
final class Inbox {
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private boolean closed;
    private volatile boolean frameWanted = true;
    private volatile @Nullable Runnable listener;

    /** Sets who is told that there is work, and returns who was. */
    @Nullable
    Runnable setListener(@Nullable Runnable next) {
        Runnable previous = listener;
        listener = next;
        return previous;
    }

    void post(Runnable task) {
        synchronized (this) {
            if (closed) {
                return;
            }
            tasks.add(task);
        }
        wake();
    }

    void requestFrame() {
        frameWanted = true;
        wake();
    }

    void wake() {
        Runnable current = listener;
        if (current != null) {
            current.run();
        }
    }

    /** Runs the tasks that are waiting now, so that no flood of new ones can hold a frame back. */
    void runTasks() {
        for (int left = size(); left > 0; left--) {
            Runnable task = take();
            if (task == null) {
                return;
            }
            frameWanted = true;
            try {
                task.run();
            } catch (RuntimeException e) {
                // The tasks behind it are still waiting.
                wake();
                throw e;
            }
        }
    }

    boolean isFrameWanted() {
        return frameWanted || size() > 0;
    }

    void frameBegins() {
        frameWanted = false;
    }

    synchronized void close() {
        closed = true;
        tasks.clear();
    }

    private synchronized int size() {
        return tasks.size();
    }

    private synchronized @Nullable Runnable take() {
        return tasks.poll();
    }
}
