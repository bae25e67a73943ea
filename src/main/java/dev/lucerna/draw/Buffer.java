package dev.lucerna.draw;

/** Vertex or index memory in the driver. Sizes and offsets count floats or ints, not bytes. */
public interface Buffer {
    /** Makes room for {@code size} numbers, discarding the old ones. */
    void allocate(long size);

    /** Makes room for {@code size} numbers, keeping the old ones. */
    void grow(long size);

    /**
     * Writes numbers for the next draws after those appended before, which it may discard, and returns their offset: a
     * multiple of any count that divides all counts. It needs OpenGL 3.
     */
    long append(float[] values, int count);

    long append(int[] values, int from, int count);

    void write(long offset, float[] values, int from, int count);

    void write(long offset, int[] values, int count);

    void close();
}
