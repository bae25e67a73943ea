package dev.lucerna.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which threads are making frames now, and of which graphs. Asking costs one read unless another thread is among them,
 * so every edit of a scene can afford to.
 */
public final class FrameThreads {
    public static final FrameThreads PROCESS = new FrameThreads();

    private static final Object SEVERAL = new Object();

    private final List<List<?>> roots = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();

    /** Null, the only thread in the list, or {@link #SEVERAL}. */
    private volatile @Nullable Object summary;

    /** An object that can tell whether this thread may edit it. */
    public interface Guarded {
        /** Throws an {@link IllegalStateException} if another thread is drawing it. */
        void requireEditable();
    }

    private FrameThreads() {}

    /** Reserves the graphs below {@code tops} for this thread, until a matching {@link #release}. */
    public synchronized void claim(List<?> tops) {
        roots.add(tops);
        threads.add(Thread.currentThread());
        summarise();
    }

    public synchronized void release(List<?> tops) {
        int index = roots.size() - 1;
        while (roots.get(index) != tops) {
            index--;
        }
        roots.remove(index);
        threads.remove(index);
        summarise();
    }

    /** Returns whether any thread but this one has a claim. */
    public boolean anyOther() {
        Object current = summary;
        return current != null && current != Thread.currentThread();
    }

    /** Returns the other thread that has claimed {@code root}, if there is one. */
    public synchronized @Nullable Thread otherHolding(Object root) {
        for (int i = 0; i < roots.size(); i++) {
            if (threads.get(i) != Thread.currentThread() && roots.get(i).contains(root)) {
                return threads.get(i);
            }
        }
        return null;
    }

    private void summarise() {
        Object result = null;
        for (int i = 0; i < threads.size(); i++) {
            result = result == null || result == threads.get(i) ? threads.get(i) : SEVERAL;
        }
        summary = result;
    }
}
