package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.Frustum;
import java.util.BitSet;

/** Culls entries that are all plain geometry. It finds the slots that are in view, and takes them in stretches. */
final class PlainCuller {
    private static final int MOST_ENTRIES = Chunk.CAPACITY + Chunk.SLACK;
    private static final int WHOLE_BLOCK = (1 << Chunk.BLOCK) - 1;

    private final ExactTest exact;
    private final BitSet shownSlots = new BitSet(MOST_ENTRIES);

    /** For each block, a bit for each of its entries that is in view. */
    private final int[] shownEntries = new int[MOST_ENTRIES / Chunk.BLOCK];

    PlainCuller(ExactTest exact) {
        this.exact = exact;
    }

    /**
     * Culls a chunk from the start of a block on, given the planes that cut it. It leaves near and far unfinished.
     *
     * @return whether anything was in view
     */
    boolean cull(Chunk chunk, int from, int planes, Space space, RenderStage stage) {
        shownSlots.clear();
        if (from == 0 && planes == 0 && !chunk.hasLevels()) {
            shownSlots.set(0, chunk.size());
        } else if (findShown(chunk, from, planes, space)) {
            meetShownPaths(chunk, from, stage);
        } else {
            return false;
        }
        int order = stage.reserveOrder(chunk.size());
        for (int run = 0; run < chunk.runCount(); run++) {
            takeRun(chunk, run, order, space, stage);
        }
        return true;
    }

    /** Returns whether any slot is in view. It starts from all or none, whichever leaves fewer exceptions. */
    private boolean findShown(Chunk chunk, int from, int planes, Space space) {
        int size = chunk.size();
        int blocks = 0;
        for (int first = 0; first < size; first += Chunk.BLOCK) {
            int shown = first < from ? 0 : testBlock(chunk, first, planes, space);
            shownEntries[first / Chunk.BLOCK] = shown;
            blocks += shown == 0 ? 0 : 1;
        }
        boolean most = 2 * blocks * Chunk.BLOCK > size;
        shownSlots.set(0, most ? size : 0);
        for (int first = 0; blocks > 0 && first < size; first += Chunk.BLOCK) {
            int exceptions = shownEntries[first / Chunk.BLOCK] ^ (most ? WHOLE_BLOCK : 0);
            for (int entry = first; exceptions != 0 && entry < size; entry++, exceptions >>>= 1) {
                if ((exceptions & 1) != 0) {
                    shownSlots.set(chunk.entries.slots[entry], !most);
                }
            }
        }
        return blocks > 0;
    }

    /** Returns a bit for each entry of a block that is in view. */
    private int testBlock(Chunk chunk, int first, int chunkPlanes, Space space) {
        Frustum frustum = space.frustum();
        int planes = chunk.blocks.cutting(first / Chunk.BLOCK, frustum, chunkPlanes);
        int shown = planes == Frustum.BEHIND ? 0 : chunk.shownInBlock(first, space);
        for (int rest = planes > 0 ? shown : 0; rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            int cutting = chunk.entries.boxes.cutting(entry, frustum, planes);
            if (cutting == Frustum.BEHIND || (cutting != 0 && !exact.admit(chunk, entry, space))) {
                shown &= ~(1 << (entry - first));
            }
        }
        return shown;
    }

    private void takeRun(Chunk chunk, int run, int order, Space space, RenderStage stage) {
        int end = chunk.slots.runStart(run + 1);
        for (int slot = shownSlots.nextSetBit(chunk.slots.runStart(run)); slot >= 0 && slot < end; ) {
            int to = Math.min(shownSlots.nextClearBit(slot), end);
            take(chunk, slot, to, order, space, stage);
            slot = shownSlots.nextSetBit(to);
        }
    }

    /** The runs are in order of first appearance only if nothing is hidden. */
    private void meetShownPaths(Chunk chunk, int from, RenderStage stage) {
        int unmet = 0;
        for (int run = 0; run < chunk.runCount(); run++) {
            unmet += stage.hasMet(chunk.slots.path(chunk.slots.runStart(run))) ? 0 : 1;
        }
        for (int first = from; unmet > 0 && first < chunk.size(); first += Chunk.BLOCK) {
            for (int rest = shownEntries[first / Chunk.BLOCK]; rest != 0; rest &= rest - 1) {
                StatePath path = requireNonNull(chunk.entries.paths[first + Integer.numberOfTrailingZeros(rest)]);
                unmet -= stage.hasMet(path) ? 0 : 1;
                stage.meet(path);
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
