package dev.lucerna.internal;

import org.joml.Matrix4dc;

/**
 * Helps to read memory ahead of its use. Thousands of nodes are far more than a cache holds, and work on one waits for
 * each of its parts in turn, whereas a short loop over many has many reads on their way at once.
 */
public final class Prefetch {
    /** How many items to read ahead at a time. */
    public static final int BUNCH = 32;

    @SuppressWarnings("UnusedVariable") // Kept so that the reads are not optimised away.
    private int sink;

    /** Reads each of a matrix's cache lines, and returns a number for {@link #keep}. */
    public static int matrix(Matrix4dc matrix) {
        return (int) (matrix.m00() + matrix.m20() + matrix.m33());
    }

    /** Takes a number that means nothing, but depends on all that was read. */
    public void keep(int read) {
        sink = read;
    }
}
