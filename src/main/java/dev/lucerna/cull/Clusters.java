package dev.lucerna.cull;

import dev.lucerna.internal.RadixSort;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.Frustum;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Boxes around a chunk's entries in the order of their places. Where children were added in no such order, each block
 * of the {@link Hull} is nearly as large as the chunk and rejects nothing. Restless entries are in no cluster.
 */
final class Clusters {
    private static final int KEY_BITS = 10;

    /** The entries along a Z-order curve, and then the restless ones. */
    private final int[] order;

    private final int stillCount;
    private final Chunk chunk;
    private final Boxes blocks = new Boxes(0);
    private final Boxes spans = new Boxes(0);

    Clusters(Chunk chunk) {
        this.chunk = chunk;
        order = inSpatialOrder(chunk.entries);
        stillCount = chunk.size() - chunk.restlessCount();
        var sorted = new Boxes(stillCount);
        for (int place = 0; place < stillCount; place++) {
            chunk.entries.boxes.copy(order[place], sorted, place, 1);
        }
        blocks.fitEach(sorted, stillCount, Chunk.BLOCK);
        spans.fitEach(sorted, stillCount, Hull.SPAN);
    }

    /** Returns whether a settled chunk can have clusters, and would be culled much sooner by them. */
    static boolean suit(Chunk chunk) {
        int blockCount = chunk.size() / Chunk.BLOCK;
        double blockSizes = 0;
        for (int block = 0; block < blockCount; block++) {
            blockSizes += chunk.hull.blocks.size(block);
        }
        return chunk.size() >= 2 * Hull.SPAN
                && !chunk.isPaged()
                && 2 * chunk.restlessCount() < chunk.size()
                && 2 * blockSizes > blockCount * chunk.hull.extent.size(0);
    }

    /** Passes on each entry that may be in view, with the planes that may cut it. */
    void search(int planes, Frustum frustum, Finder finder) {
        for (int start = 0; start < stillCount; start += Hull.SPAN) {
            int ofSpan = spans.cutting(start / Hull.SPAN, frustum, planes);
            int end = ofSpan == Frustum.BEHIND ? start : Math.min(start + Hull.SPAN, stillCount);
            for (int first = start; first < end; first += Chunk.BLOCK) {
                int ofBlock = blocks.cutting(first / Chunk.BLOCK, frustum, ofSpan);
                int last = ofBlock == Frustum.BEHIND ? first : Math.min(first + Chunk.BLOCK, end);
                for (int place = first; place < last; place++) {
                    finder.found(chunk, order[place], ofBlock);
                }
            }
        }
        for (int place = stillCount; place < order.length; place++) {
            finder.found(chunk, order[place], planes);
        }
    }

    interface Finder {
        void found(Chunk chunk, int entry, int planes);
    }

    private static int[] inSpatialOrder(Entries entries) {
        var center = new Vector3d();
        var around = new BoundingBox();
        for (int entry = 0; entry < entries.size; entry++) {
            around.expandBy(entries.boxes.center(entry, center));
        }
        Vector3d sides = around.max().sub(around.min(), new Vector3d());
        double scale = ((1 << KEY_BITS) - 1) / sides.get(sides.maxComponent());
        var sort = new RadixSort();
        for (int entry = 0; entry < entries.size; entry++) {
            entries.boxes.center(entry, center).sub(around.min()).mul(scale);
            sort.add(entries.restless[entry] ? 1 << (3 * KEY_BITS) : interleave(center), entry);
        }
        sort.sort();
        return IntStream.range(0, entries.size).map(sort::value).toArray();
    }

    private static int interleave(Vector3d cell) {
        int key = 0;
        for (int bit = KEY_BITS - 1; bit >= 0; bit--) {
            for (int axis = 0; axis < 3; axis++) {
                key = 2 * key + (((int) cell.get(axis) >> bit) & 1);
            }
        }
        return key;
    }
}
