package dev.lucerna.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;

/** Watches the heap while frames are made. */
public final class Allocation {
    private static final int ROUNDS = 5;
    private static final int FRAMES = 20;

    private Allocation() {}

    /** Judges by the best round, since loading classes and compiling allocate now and then. */
    public static void assertNoneInSteadyFrames(IntConsumer makeFrame) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < FRAMES; frame++) {
                makeFrame.accept(frame);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least, "bytes allocated in " + FRAMES + " frames");
    }
}
