package dev.lucerna.internal;

/** An update callback that only places its own transform, so that many can run in any order and on any thread. */
public interface Motion {
    /** How many numbers a memo has. */
    int MEMO = 24;

    /** Returns whether that holds, which it need not for a subclass. The answer never changes. */
    boolean isSelfContained();

    /** Reads what is about to be needed, and returns a number for {@link Prefetch#keep}. */
    int prefetch();

    /**
     * Does what running the callback would, but stores the placement in {@code dest}. Threads may call it at once with
     * the same time.
     *
     * @param memo from {@code at} on, zeros or what some earlier call left there. The memos of many nodes lie side by
     *     side, which makes them far quicker to read than what they stand for.
     * @return false if the callback has to be run after all, which includes when the matrix might not be finite
     */
    boolean advance(double time, Pose dest, double[] memo, int at);
}
