package dev.lucerna.bench.peer;

import com.sun.management.ThreadMXBean;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The frame loop of the engines that run on the JVM. */
public final class FrameTimer {
    private static final double NANOS_PER_MILLI = 1e6;

    private FrameTimer() {}

    /** Runs a job's frames. {@code draw} returns when the driver has finished the frame. */
    public static Figures time(Job job, IntConsumer edit, IntConsumer draw) {
        var figures = new Figures();
        edit.accept(0);
        long start = System.nanoTime();
        draw.accept(0);
        figures.firstMillis = millisSince(start);

        IntConsumer step = edit.andThen(draw);
        for (int frame = 1; frame < job.warmup(); frame++) {
            step.accept(frame);
        }
        double[] millis = new double[job.frames()];
        Profile.around(() -> figures.garbageBytes = timeEach(step, job.warmup(), millis));
        Arrays.sort(millis);
        figures.frameMillis = Arrays.stream(millis).sum() / millis.length;
        figures.medianMillis = millis[millis.length / 2];
        figures.percentile99Millis = millis[(int) Math.ceil(0.99 * millis.length) - 1];
        figures.heldBytes = (double) heldBytes();
        return figures;
    }

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / NANOS_PER_MILLI;
    }

    /** Fills in the time of each frame, and returns the bytes that the mean one allocated. */
    private static double timeEach(IntConsumer step, int firstFrame, double[] millis) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ids = threads.getAllThreadIds();
        long[] before = threads.getThreadAllocatedBytes(ids);
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            step.accept(firstFrame + i);
            millis[i] = millisSince(start);
        }
        long[] after = threads.getThreadAllocatedBytes(ids);
        long bytes = IntStream.range(0, ids.length)
                .mapToLong(i -> Math.max(0, after[i] - before[i]))
                .sum();
        // Rounding down drops the one small array that the counting itself allocates.
        return Math.floor((double) bytes / millis.length);
    }

    private static long heldBytes() {
        System.gc();
        long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() + direct;
    }
}
