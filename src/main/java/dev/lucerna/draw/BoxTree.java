package dev.lucerna.draw;

import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import java.util.Arrays;

/**
 * A row of boxes, in which the stretches that lie outside a view are found without testing each. A node of its binary
 * tree has a <em>hull</em> around the boxes below it, and the <em>core</em> that they have in common. If the hull is
 * outside, all are, and if the core is not, none is. That holds even if they do not meet and the core is inside out.
 */
final class BoxTree {
    /** Infinity would turn plane tests into NaN. */
    private static final double BOUNDLESS = 1e150;

    private static final int ROOT = 1;

    private final int count;
    private final int firstLeaf;

    /** For each node and axis, the negated least coordinate and the greatest. So a larger number is a larger box. */
    private final double[] hulls;

    private final double[] cores;

    BoxTree(int count) {
        this.count = count;
        firstLeaf = Integer.highestOneBit(2 * count - 1);
        hulls = new double[2 * firstLeaf * 6];
        cores = new double[hulls.length];
        clear();
    }

    /** Makes every box boundless. */
    void clear() {
        Arrays.fill(hulls, BOUNDLESS);
        Arrays.fill(cores, BOUNDLESS);
    }

    /** Sets a box, which stays boundless if it is not finite. */
    void set(int index, BoxView box) {
        int leaf = firstLeaf + index;
        boolean finite = box.min().isFinite() && box.max().isFinite();
        for (int axis = 0, at = 6 * leaf; axis < 3 && finite; axis++, at += 2) {
            hulls[at] = -box.min().get(axis);
            hulls[at + 1] = box.max().get(axis);
        }
        System.arraycopy(hulls, 6 * leaf, cores, 6 * leaf, 6);
        for (int node = leaf / 2; node >= ROOT; node /= 2) {
            for (int side = 0, left = 12 * node; side < 6; side++, left++) {
                hulls[6 * node + side] = Math.max(hulls[left], hulls[left + 6]);
                cores[6 * node + side] = Math.min(cores[left], cores[left + 6]);
            }
        }
    }

    /** Returns the first box from one on that reaches into a view, or the number of boxes if there is none. */
    int nextInside(int from, Frustum view) {
        return next(from, view, false);
    }

    /** Returns the first box from one on that lies outside a view, or the number of boxes if there is none. */
    int nextOutside(int from, Frustum view) {
        return next(from, view, true);
    }

    private int next(int from, Frustum view, boolean outside) {
        int node = firstLeaf + from;
        // Going right from the last node of a level leads to a power of two.
        for (boolean atEnd = from >= count; !atEnd; ) {
            if (isOutside(outside ? cores : hulls, node, view) != outside) {
                node++;
                atEnd = Integer.bitCount(node) == 1;
                node >>= Integer.numberOfTrailingZeros(node);
            } else if (node < firstLeaf) {
                node *= 2;
            } else {
                return Math.min(node - firstLeaf, count);
            }
        }
        return count;
    }

    private static boolean isOutside(double[] sides, int node, Frustum view) {
        int at = 6 * node;
        double halfX = (sides[at + 1] + sides[at]) / 2;
        double halfY = (sides[at + 3] + sides[at + 2]) / 2;
        double halfZ = (sides[at + 5] + sides[at + 4]) / 2;
        return view.test(halfX - sides[at], halfY - sides[at + 2], halfZ - sides[at + 4], halfX, halfY, halfZ)
                == Frustum.Containment.OUTSIDE;
    }
}
