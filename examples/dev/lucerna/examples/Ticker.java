package dev.lucerna.examples;

import dev.lucerna.viewer.Viewer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoublePredicate;

/** Stands in for a machine that reports sixty times a second, on a thread of its own. */
final class Ticker {
    private static final long NANOS_BETWEEN_REPORTS = 1_000_000_000 / 60;

    private Ticker() {}

    /** Passes {@code report} the seconds since the start, until it returns false or the viewer is done. */
    static void start(String name, Viewer viewer, DoublePredicate report) {
        long start = System.nanoTime();
        var thread = new Thread(
                () -> {
                    while (!viewer.isDone() && report.test((System.nanoTime() - start) / 1e9)) {
                        LockSupport.parkNanos(NANOS_BETWEEN_REPORTS);
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
    }
}
