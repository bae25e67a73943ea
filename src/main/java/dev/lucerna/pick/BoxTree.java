package dev.lucerna.pick;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A hierarchy of boxes over numbered items. When they move it is fitted again, and rebuilt only once it fits badly. */
final class BoxTree {
    /** An item with a coordinate beyond this, or one that is not a number, is never found. */
    static final float LARGEST = 1e37f;

    /** Covers the rounding of boxes to floats, and of the tests on them. */
    private static final float PADDING = 0x1p-22f;

    private static final double WORST_SPRAWL = 2;

    /** About how many times dearer it is to fit one item by itself than along with all the others. */
    private static final int COST_OF_ONE = 32;

    private final int[] order;

    /** For each node, its first place in the order and how many items it has; or its first of two children, and 0. */
    private final int[] nodes;

    /** For each node, three minima and three maxima. */
    private final float[] boxes;

    private final double sprawlWhenBuilt;
    private final float[] itemBox = new float[6];
    private double sumOfSizes;
    private long leavesFitted;

    /** The way up from each item and node. Both are empty until an item moves by itself. */
    private int[] leaves = {};

    private int[] parents = {};

    /** What a tree is built over. */
    interface Items {
        int count();

        /** Stores an item's three minima and three maxima. */
        void box(int item, float[] dest);
    }

    private BoxTree(Items items, int leafSize) {
        var splitter = new Splitter(items, leafSize);
        order = splitter.order();
        nodes = splitter.nodes();
        boxes = new float[3 * nodes.length];
        fitAll(items);
        sprawlWhenBuilt = sprawl();
    }

    /** Returns a tree that fits at least one item: the old one if that will still do. */
    static BoxTree updated(@Nullable BoxTree old, Items items, int leafSize) {
        if (old == null || old.order.length != items.count()) {
            return new BoxTree(items, leafSize);
        }
        old.fitAll(items);
        return old.orRebuilt(items, leafSize);
    }

    /** Returns how many of a number of items are better fitted one by one than by fitting them all. */
    static int few(int count) {
        return count / COST_OF_ONE;
    }

    /** Returns a tree that fits again after only the given items have moved: this one if that will still do. */
    BoxTree following(IntStack moved, Items items, int leafSize) {
        for (int i = 0; i < moved.size(); i++) {
            for (int node = leafOf(moved.get(i)); node >= 0; node = parents[node]) {
                sumOfSizes -= size(node);
                fit(node, items);
            }
        }
        return orRebuilt(items, leafSize);
    }

    /** Returns the work done on this tree so far. */
    long leavesFitted() {
        return leavesFitted;
    }

    static boolean isUsable(float[] box) {
        return Math.min(box[0], Math.min(box[1], box[2])) > -LARGEST
                && Math.max(box[3], Math.max(box[4], box[5])) < LARGEST;
    }

    /** Passes on the items that may reach into a region, roughly nearest first. The region may shrink meanwhile. */
    void search(Region region, IntConsumer action) {
        if (region.entry(boxes, 0) <= region.limit()) {
            search(0, region, action);
        }
    }

    private void search(int start, Region region, IntConsumer action) {
        int node = start;
        while (nodes[2 * node + 1] == 0) {
            int left = nodes[2 * node];
            double toLeft = region.entry(boxes, 6 * left);
            double toRight = region.entry(boxes, 6 * left + 6);
            boolean leftReached = toLeft <= region.limit();
            boolean rightReached = toRight <= region.limit();
            if (leftReached && rightReached) {
                boolean leftFirst = toLeft <= toRight;
                search(leftFirst ? left : left + 1, region, action);
                if (Math.max(toLeft, toRight) > region.limit()) {
                    return;
                }
                node = leftFirst ? left + 1 : left;
            } else if (leftReached || rightReached) {
                node = leftReached ? left : left + 1;
            } else {
                return;
            }
        }
        int first = nodes[2 * node];
        for (int i = first; i < first + nodes[2 * node + 1]; i++) {
            action.accept(order[i]);
        }
    }

    private BoxTree orRebuilt(Items items, int leafSize) {
        return sprawl() <= WORST_SPRAWL * sprawlWhenBuilt ? this : new BoxTree(items, leafSize);
    }

    /** Returns the sum of the boxes' sizes over that of the whole. */
    private double sprawl() {
        return size(0) == 0 ? 0 : sumOfSizes / size(0);
    }

    private int leafOf(int item) {
        if (leaves.length == 0) {
            linkUpwards();
        }
        return leaves[item];
    }

    private void linkUpwards() {
        leaves = new int[order.length];
        parents = new int[nodes.length / 2];
        parents[0] = -1;
        for (int node = 0; node < parents.length; node++) {
            int first = nodes[2 * node];
            if (nodes[2 * node + 1] == 0) {
                parents[first] = node;
                parents[first + 1] = node;
            }
            for (int i = first; i < first + nodes[2 * node + 1]; i++) {
                leaves[order[i]] = node;
            }
        }
    }

    private void fitAll(Items items) {
        sumOfSizes = 0;
        for (int node = nodes.length / 2 - 1; node >= 0; node--) {
            fit(node, items);
        }
    }

    private void fit(int node, Items items) {
        if (nodes[2 * node + 1] == 0) {
            fitBranch(node);
        } else {
            fitLeaf(node, items, itemBox);
            leavesFitted++;
        }
        sumOfSizes += size(node);
    }

    private void fitBranch(int node) {
        int left = 6 * nodes[2 * node];
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[left + axis], boxes[left + 6 + axis]);
            boxes[6 * node + 3 + axis] = Math.max(boxes[left + 3 + axis], boxes[left + 9 + axis]);
        }
    }

    private void fitLeaf(int node, Items items, float[] box) {
        float minX = LARGEST;
        float minY = LARGEST;
        float minZ = LARGEST;
        float maxX = -LARGEST;
        float maxY = -LARGEST;
        float maxZ = -LARGEST;
        int first = nodes[2 * node];
        for (int i = first; i < first + nodes[2 * node + 1]; i++) {
            items.box(order[i], box);
            if (isUsable(box)) {
                minX = Math.min(minX, box[0]);
                minY = Math.min(minY, box[1]);
                minZ = Math.min(minZ, box[2]);
                maxX = Math.max(maxX, box[3]);
                maxY = Math.max(maxY, box[4]);
                maxZ = Math.max(maxZ, box[5]);
            }
        }
        store(6 * node, minX, maxX);
        store(6 * node + 1, minY, maxY);
        store(6 * node + 2, minZ, maxZ);
    }

    private void store(int at, float min, float max) {
        float padding = PADDING * (Math.abs(min) + Math.abs(max)) + Float.MIN_NORMAL;
        boxes[at] = min - padding;
        boxes[at + 3] = max + padding;
    }

    private double size(int node) {
        int at = 6 * node;
        return Math.max(0, boxes[at + 3] - boxes[at] + boxes[at + 4] - boxes[at + 1] + boxes[at + 5] - boxes[at + 2]);
    }
}
