package dev.lucerna.pick;

import dev.lucerna.math.BoundingBox;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Works out the shape of a {@link BoxTree} in linear time. Items are sorted along a Z-shaped curve through a grid, and
 * a run of them is split where the curve crosses the coarsest cell wall. A crowded cell gets a grid of its own.
 */
final class Splitter {
    private static final int BITS = 10;
    private static final int CELLS = 1 << BITS;

    private final BoxTree.Items items;
    private final int leafSize;

    /** Each item's place on the curve in the upper half, and its number in the lower. */
    private final long[] keys;

    private final float[] box = new float[6];
    private int[] nodes;
    private int length = 2;

    Splitter(BoxTree.Items items, int leafSize) {
        this.items = items;
        this.leafSize = leafSize;
        keys = new long[items.count()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = i;
        }
        nodes = new int[2 + 6 * (keys.length / leafSize)];
        split(0, 0, keys.length);
    }

    int[] order() {
        var order = new int[keys.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) keys[i];
        }
        return order;
    }

    int[] nodes() {
        return Arrays.copyOf(nodes, length);
    }

    private void split(int node, int from, int to) {
        if (to - from <= leafSize) {
            nodes[2 * node] = from;
            nodes[2 * node + 1] = to - from;
            return;
        }
        if (wall(from, to) == 0) {
            sortAlongCurve(from, to);
        }
        int middle = firstBeyond(wall(from, to), from, to);
        int left = length / 2;
        length += 4;
        if (length > nodes.length) {
            nodes = Arrays.copyOf(nodes, length + length / 2);
        }
        nodes[2 * node] = left;
        split(left, from, middle);
        split(left + 1, middle, to);
    }

    /** Returns the highest bit in which the places of a sorted run differ, or 0. */
    private long wall(int from, int to) {
        return Long.highestOneBit((keys[from] ^ keys[to - 1]) >>> 32) << 32;
    }

    private int firstBeyond(long wall, int from, int to) {
        int low = from;
        int high = to - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if ((keys[middle] & wall) == 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private void sortAlongCurve(int from, int to) {
        var centers = new float[3 * (to - from)];
        var around = new BoundingBox();
        for (int i = from; i < to; i++) {
            findCenter((int) keys[i], centers, 3 * (i - from), around);
        }
        Vector3d size = around.max().sub(around.min(), new Vector3d());
        double scale = (CELLS - 1) / size.get(size.maxComponent());
        if (!(scale > 0 && Double.isFinite(scale))) {
            // All in one place: any halves will do.
            for (int i = from; i < to; i++) {
                keys[i] = (long) (i - from) << 32 | (int) keys[i];
            }
            return;
        }
        for (int i = from; i < to; i++) {
            keys[i] = (long) place(centers, 3 * (i - from), around.min(), scale) << 32 | (int) keys[i];
        }
        if (to - from < CELLS) {
            Arrays.sort(keys, from, to);
        } else {
            radixSort(from, to);
        }
    }

    private void findCenter(int item, float[] dest, int at, BoundingBox around) {
        items.box(item, box);
        boolean usable = BoxTree.isUsable(box);
        for (int axis = 0; axis < 3; axis++) {
            dest[at + axis] = usable ? (box[axis] + box[axis + 3]) / 2 : Float.NaN;
        }
        around.expandBy(dest[at], dest[at + 1], dest[at + 2]);
    }

    private static int place(float[] centers, int at, Vector3dc min, double scale) {
        return spread((int) ((centers[at] - min.x()) * scale)) << 2
                | spread((int) ((centers[at + 1] - min.y()) * scale)) << 1
                | spread((int) ((centers[at + 2] - min.z()) * scale));
    }

    /** Puts two zeros between each two of ten bits. */
    private static int spread(int cell) {
        int bits = (cell | cell << 16) & 0x030000FF;
        bits = (bits | bits << 8) & 0x0300F00F;
        bits = (bits | bits << 4) & 0x030C30C3;
        return (bits | bits << 2) & 0x09249249;
    }

    /** Three passes in place. {@code RadixSort} takes four and a copy, which builds a large tree 7% slower. */
    private void radixSort(int from, int to) {
        int count = to - from;
        var spare = new long[count];
        distribute(keys, from, spare, 0, count, 32);
        distribute(spare, 0, keys, from, count, 32 + BITS);
        distribute(keys, from, spare, 0, count, 32 + 2 * BITS);
        System.arraycopy(spare, 0, keys, from, count);
    }

    private static void distribute(long[] source, int sourceAt, long[] dest, int destAt, int count, int shift) {
        var next = new int[CELLS + 1];
        next[0] = destAt;
        for (int i = sourceAt; i < sourceAt + count; i++) {
            next[((int) (source[i] >>> shift) & (CELLS - 1)) + 1]++;
        }
        for (int digit = 0; digit < CELLS; digit++) {
            next[digit + 1] += next[digit];
        }
        for (int i = sourceAt; i < sourceAt + count; i++) {
            dest[next[(int) (source[i] >>> shift) & (CELLS - 1)]++] = source[i];
        }
    }
}
