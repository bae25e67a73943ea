package dev.lucerna.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose pieces are shared between the calling thread and the common pool. The caller takes whatever the pool has
 * not, so a busy pool costs nothing, and running it allocates nothing.
 */
public final class SharedLoop {
    /** Memory is the limit beyond four. */
    private static final int MOST_THREADS = Math.min(Runtime.getRuntime().availableProcessors(), 4);

    private static final int SPINS_BEFORE_SLEEPING = 4000;
    private static final long NAP_NANOS = 20_000;

    private final Supplier<? extends Body> bodies;
    private final List<Worker> workers = new ArrayList<>();
    private final AtomicInteger untaken = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private int count;
    private int pieceSize;
    private volatile @Nullable Throwable failure;

    /** One thread's way of doing pieces, with scratch space of its own. */
    @FunctionalInterface
    public interface Body {
        void run(int from, int to);
    }

    @SuppressWarnings("serial") // Never serialised.
    private final class Worker extends RecursiveAction {
        private final Body body;
        private boolean forked;

        Worker(Body body) {
            this.body = body;
        }

        void recruit() {
            if (!forked || isDone()) {
                forked = true;
                reinitialize();
                ForkJoinPool.commonPool().execute(this);
            }
        }

        @Override
        protected void compute() {
            for (int left = untaken.get(); left > 0; left = untaken.get()) {
                if (untaken.compareAndSet(left, left - 1)) {
                    runPiece((pieces() - left) * pieceSize);
                }
            }
        }

        private void runPiece(int from) {
            try {
                body.run(from, Math.min(from + pieceSize, count));
            } catch (RuntimeException | Error e) {
                failure = e;
            } finally {
                unfinished.decrementAndGet();
            }
        }
    }

    /** Asks {@code bodies} for one for each thread. */
    public SharedLoop(Supplier<? extends Body> bodies) {
        this.bodies = bodies;
    }

    /** Runs the bodies over the numbers below {@code size}, and returns or throws when all have finished. */
    public void run(int size, int numbersInAPiece) {
        count = size;
        pieceSize = numbersInAPiece;
        // Waking a thread takes about as long as a few pieces do.
        int threads = Math.max(1, Math.min(MOST_THREADS, pieces() / 4));
        while (workers.size() < threads) {
            workers.add(new Worker(bodies.get()));
        }
        failure = null;
        unfinished.set(pieces());
        untaken.set(pieces());
        for (int i = 1; i < threads; i++) {
            workers.get(i).recruit();
        }
        workers.get(0).compute();
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < SPINS_BEFORE_SLEEPING) {
                Thread.onSpinWait();
            } else {
                // The other thread has lost its core, and may have this one.
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
        if (failure instanceof RuntimeException e) {
            throw e;
        }
        if (failure instanceof Error e) {
            throw e;
        }
    }

    private int pieces() {
        return (count + pieceSize - 1) / pieceSize;
    }
}
