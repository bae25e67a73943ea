package dev.lucerna.internal;

/** Arithmetic for hash codes. */
public final class Hashes {
    /** Two to the power of 64, divided by the golden ratio. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashes() {}

    /** Returns a hash that stands for another and a value. Its high bits depend on all of theirs. */
    public static long mix(long hash, long value) {
        return (Long.rotateLeft(hash, Integer.SIZE) + value) * GOLDEN;
    }
}
