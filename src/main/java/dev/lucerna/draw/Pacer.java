package dev.lucerna.draw;

/** Divides a slow frame into parts, so that the driver draws one while the next is being sent. */
final class Pacer {
    private static final int PARTS_OF_A_FRAME = 8;
    private static final int FEWEST_PRIMITIVES_IN_A_PART = 4 * 1024;

    /** Frames and parts that are sent more quickly than these leave the driver too little to overlap with. */
    private static final long NANOS_WORTH_DIVIDING = 2_000_000;

    private static final long NANOS_WORTH_A_FLUSH = 500_000;

    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private long endOfPart;
    private long lastFlush;

    Pacer(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
    }

    void beginFrame() {
        lastFlush = System.nanoTime();
        startPart();
    }

    /** Returns whether the part would be complete with some more primitives than have been counted. */
    boolean isPartFull(long more) {
        return statistics.primitives + more >= endOfPart;
    }

    /** Goes on to the next part. All of this one must have been sent. */
    void endPart() {
        if (System.nanoTime() - lastFlush > NANOS_WORTH_A_FLUSH) {
            pipeline.flush();
            lastFlush = System.nanoTime();
        }
        startPart();
    }

    private void startPart() {
        long expected = Math.max(statistics.lastPrimitives, statistics.primitives);
        boolean quick = statistics.lastDrawNanos < NANOS_WORTH_DIVIDING;
        endOfPart = quick
                ? Long.MAX_VALUE
                : statistics.primitives + Math.max(FEWEST_PRIMITIVES_IN_A_PART, expected / PARTS_OF_A_FRAME);
    }
}
