package dev.lucerna.scene;

import dev.lucerna.internal.Motion;
import org.joml.Matrix4dc;

/**
 * Reads the memory that updating a bunch of nodes will need. Thousands of animated nodes are far more than a cache
 * holds, and an update waits for each one's parts in turn, whereas a short loop has many on their way at once.
 */
final class Prefetcher {
    private static final int BUNCH = 32;
    private static final int FEWEST = 4;

    @SuppressWarnings("UnusedVariable") // Kept so that the reads are not optimised away.
    private int sink;

    /** Takes note that it is a node's turn, and fetches its bunch if it is the first of one. */
    void reach(Node[] nodes, int index) {
        if (index % BUNCH == 0 && nodes.length - index >= FEWEST) {
            prefetch(nodes, index, Math.min(index + BUNCH, nodes.length));
        }
    }

    /** Each loop follows the references that the one before has fetched. */
    private void prefetch(Node[] nodes, int from, int to) {
        int read = 0;
        for (int i = from; i < to; i++) {
            read += nodes[i].getNodeMask();
        }
        for (int i = from; i < to; i++) {
            if (nodes[i] instanceof MatrixTransform transform) {
                Matrix4dc matrix = transform.getMatrix();
                read += (int) (matrix.m00() + matrix.m20() + matrix.m33());
            }
        }
        for (int i = from; i < to; i++) {
            read += nodes[i].onlyUpdateCallback instanceof Motion ? 1 : 0;
            read += nodes[i].firstObserver == null ? 0 : nodes[i].firstObserver.prefetch();
        }
        for (int i = from; i < to; i++) {
            read += nodes[i].onlyUpdateCallback instanceof Motion callback ? callback.prefetch() : 0;
        }
        sink = read;
    }
}
