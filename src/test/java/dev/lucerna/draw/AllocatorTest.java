package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AllocatorTest {
    @Test
    void stretchesNeverOverlapAndAllRoomComesBack() {
        var random = new Random(1);
        var allocator = new Allocator();
        var inUse = new BitSet();
        var taken = new ArrayList<int[]>();
        for (int step = 0; step < 5000 || !taken.isEmpty(); step++) {
            if (step < 5000 && taken.size() < random.nextInt(100)) {
                int length = random.nextInt(1, 50);
                int start = allocator.take(length);
                assertTrue(inUse.get(start, start + length).isEmpty());
                inUse.set(start, start + length);
                taken.add(new int[] {start, length});
            } else if (!taken.isEmpty()) {
                int[] stretch = taken.remove(random.nextInt(taken.size()));
                allocator.giveBack(stretch[0], stretch[1]);
                inUse.clear(stretch[0], stretch[0] + stretch[1]);
            }
            assertEquals(inUse.length(), allocator.end());
            assertTrue(allocator.end() < 100 * 50, "gaps must be reused");
        }
    }
}
