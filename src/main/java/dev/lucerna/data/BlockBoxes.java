package dev.lucerna.data;

import dev.lucerna.math.BoundingBox;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The boxes around blocks of a long array of positions, so that measuring it after a write reads only what changed. */
final class BlockBoxes {
    static final int BLOCK = 4096;

    private final List<BoundingBox> boxes = new ArrayList<>();
    private final BitSet known = new BitSet();

    /** Takes note that some elements have been written. */
    void outdate(int from, int to) {
        known.clear(from / BLOCK, to / BLOCK + 1);
    }

    /** Grows a box around some blocks. Geometries that share an array may be measured on different threads. */
    synchronized void expand(BoundingBox dest, Vec3Array array, int firstBlock, int endBlock) {
        while (boxes.size() < endBlock) {
            boxes.add(new BoundingBox());
        }
        for (int block = firstBlock; block < endBlock; block++) {
            if (!known.get(block)) {
                array.scan(boxes.get(block).clear(), block * BLOCK, (block + 1) * BLOCK);
                known.set(block);
            }
            dest.expandBy(boxes.get(block));
        }
    }
}
