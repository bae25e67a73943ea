package dev.lucerna.internal;

/** An update callback that only places its own transform, so that many can run in any order and on any thread. */
public interface Motion {
    /** Returns whether that holds, which it need not for a subclass. The answer never changes. */
    boolean isSelfContained();

    /** Reads what is about to be needed, and returns a number for {@link Prefetch#keep}. */
    int prefetch();

    /**
     * Does what running the callback would, but stores the placement in {@code dest}. Threads may call it at once with
     * the same time.
     *
     * @return false if the callback has to be run after all
     */
    boolean advance(double time, Pose dest);
}
