package dev.lucerna.draw;

/** Vertex or index memory in the driver. Sizes and offsets count floats or ints, not bytes. */
public interface Buffer {
    /** Makes room for {@code size} numbers, discarding the old ones. */
    void allocate(long size);

    /** Makes room for {@code size} numbers, keeping the old ones. Only pipelines that can instance have this. */
    void grow(long size);

    /**
     * Returns an offset at which {@code count} numbers may be written for the next draw, without waiting for earlier
     * draws. What was written before may be discarded. Offsets are multiples of any count that divides all counts.
     */
    long advance(int count);

    void write(long offset, float[] values, int count);

    void write(long offset, int[] values, int count);

    void close();
}
