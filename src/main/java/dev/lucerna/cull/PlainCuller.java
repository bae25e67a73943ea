package dev.lucerna.cull;

import dev.lucerna.math.Frustum;
import java.util.BitSet;

/**
 * Culls entries that are all plain geometry. It finds the few that are out of view, and takes the rest in stretches.
 */
final class PlainCuller {
    private final ExactTest exact;
    private final BitSet hiddenSlots = new BitSet(Chunk.CAPACITY + Chunk.SLACK);

    PlainCuller(ExactTest exact) {
        this.exact = exact;
    }

    /** Culls a chunk from the start of a block on, given the planes that cut it. It leaves near and far unfinished. */
    void cull(Chunk chunk, int from, int planes, Space space, RenderStage stage) {
        hiddenSlots.clear();
        hide(chunk, 0, from);
        for (int first = from; planes != 0 && first < chunk.size(); first += Chunk.BLOCK) {
            testBlock(chunk, first, planes, space);
        }
        if (!hiddenSlots.isEmpty()) {
            meetVisiblePaths(chunk, from, stage);
        }
        int order = stage.reserveOrder(chunk.size());
        for (int run = 0; run < chunk.runCount(); run++) {
            takeRun(chunk, run, order, space, stage);
        }
    }

    private void takeRun(Chunk chunk, int run, int order, Space space, RenderStage stage) {
        int end = chunk.slots.runStart(run + 1);
        for (int slot = hiddenSlots.nextClearBit(chunk.slots.runStart(run)); slot < end; ) {
            int hidden = hiddenSlots.nextSetBit(slot);
            int to = hidden < 0 ? end : Math.min(hidden, end);
            take(chunk, slot, to, order, space, stage);
            slot = hiddenSlots.nextClearBit(to);
        }
    }

    private void testBlock(Chunk chunk, int first, int chunkPlanes, Space space) {
        Frustum frustum = space.frustum();
        int end = Math.min(first + Chunk.BLOCK, chunk.size());
        int planes = chunk.blocks.cutting(first / Chunk.BLOCK, frustum, chunkPlanes);
        if (planes == Frustum.BEHIND) {
            hide(chunk, first, end);
            return;
        }
        for (int entry = first; planes != 0 && entry < end; entry++) {
            int cutting = chunk.entries.boxes.cutting(entry, frustum, planes);
            if (cutting == Frustum.BEHIND || (cutting != 0 && !exact.admit(chunk, entry, space))) {
                hiddenSlots.set(chunk.entries.slots[entry]);
            }
        }
    }

    private void hide(Chunk chunk, int from, int to) {
        for (int entry = from; entry < to; entry++) {
            hiddenSlots.set(chunk.entries.slots[entry]);
        }
    }

    /** The runs are in order of first appearance only if nothing is hidden. */
    private void meetVisiblePaths(Chunk chunk, int from, RenderStage stage) {
        int unmet = 0;
        for (int run = 0; run < chunk.runCount(); run++) {
            unmet += stage.hasMet(chunk.slots.path(chunk.slots.runStart(run))) ? 0 : 1;
        }
        for (int entry = from; unmet > 0 && entry < chunk.size(); entry++) {
            int slot = chunk.entries.slots[entry];
            if (!hiddenSlots.get(slot) && !stage.hasMet(chunk.slots.path(slot))) {
                stage.meet(chunk.slots.path(slot));
                unmet--;
            }
        }
    }

    private static void take(Chunk chunk, int from, int to, int order, Space space, RenderStage stage) {
        StatePath path = chunk.slots.path(from);
        RenderBin bin = path.bin(stage);
        if (!bin.isSorted()) {
            stage.add(path, space, chunk, from, to);
            return;
        }
        for (int slot = from; slot < to; slot++) {
            int entry = chunk.slots.entry(slot);
            stage.addSorted(
                    path,
                    space,
                    chunk,
                    slot,
                    bin.key(chunk.entries.boxes.depth(entry, space.modelView), order + entry));
        }
    }
}
