package dev.lucerna.draw;

/** Vertex or index memory in the driver. Sizes and offsets count floats or ints, not bytes. */
public interface Buffer {
    /** Makes room for {@code size} numbers, discarding the old ones. */
    void allocate(long size);

    void write(long offset, float[] values, int count);

    void write(long offset, int[] values, int count);

    void close();
}
