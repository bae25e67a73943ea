package dev.lucerna.scene;

import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Prefetch;

/** {@link Prefetch Fetches} the memory that updating a bunch of nodes will need. */
final class Prefetcher {
    private static final int FEWEST = 4;

    private final Prefetch prefetch = new Prefetch();

    private final boolean withMemos;

    /** Motions that have memos need not be looked into. */
    Prefetcher(boolean withMemos) {
        this.withMemos = withMemos;
    }

    /** Takes note that it is a node's turn, and fetches its bunch if it is the first of one. */
    void reach(Node[] nodes, int index) {
        if (index % Prefetch.BUNCH == 0 && nodes.length - index >= FEWEST) {
            prefetch(nodes, index, Math.min(index + Prefetch.BUNCH, nodes.length));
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
                read += Prefetch.matrix(transform.getMatrix());
            }
            read += nodes[i].onlyUpdateCallback instanceof Motion ? 1 : 0;
            read += nodes[i].firstObserver == null ? 0 : nodes[i].firstObserver.prefetch();
        }
        for (int i = from; i < to && !withMemos; i++) {
            read += nodes[i].onlyUpdateCallback instanceof Motion callback ? callback.prefetch() : 0;
        }
        prefetch.keep(read);
    }
}
