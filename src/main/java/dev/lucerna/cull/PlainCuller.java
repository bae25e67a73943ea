package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.Frustum;
import java.util.Arrays;
import java.util.BitSet;

/** Culls entries that are all plain geometry. It finds the slots that are in view, and takes them a run at a time. */
final class PlainCuller implements Clusters.Finder {
    private static final int MOST_ENTRIES = Chunk.CAPACITY + Chunk.SLACK;

    private final ExactTest exact;
    private final NearAndFar nearAndFar;

    /** For each block, a bit for each of its entries that is in view. */
    private final int[] shownEntries = new int[MOST_ENTRIES / Chunk.BLOCK];

    /** Those of them whose boxes the view cuts, until they have been tested exactly. */
    private final int[] cutEntries = new int[MOST_ENTRIES];

    private int shownCount;
    private int cutCount;
    private Space view = new Space();

    PlainCuller(ExactTest exact, NearAndFar nearAndFar) {
        this.exact = exact;
        this.nearAndFar = nearAndFar;
    }

    /** Culls a chunk from the start of a block on, given the planes that cut it. */
    void cull(Chunk chunk, int from, int planes, Space space, Bins bins) {
        Merge merge = chunk.merging.merge;
        BitSet shown = null;
        Clusters clusters = from == 0 && planes != 0 ? chunk.hull.cut(chunk) : null;
        if (from > 0 || planes != 0 || chunk.entries.sight.count() > 0) {
            Arrays.fill(shownEntries, 0);
            shownCount = 0;
            cutCount = 0;
            if (clusters == null) {
                testBlocks(chunk, from, planes, space);
                testCutEntries(chunk, space);
            } else {
                view = space;
                clusters.search(planes, space.frustum(), this);
            }
            if (shownCount == 0) {
                return;
            }
            if (merge == null) {
                meetShownPaths(chunk, from, bins);
            }
            shown = shownSlots(chunk, 2 * shownCount > chunk.size(), bins.takeSlotSet());
        }
        chunk.slots.keepMatricesUnlessSpared();
        int order = bins.reserveOrder(chunk.size());
        if (merge != null) {
            merge.visit(shown, order, space, bins);
        } else {
            for (int run = 0; run < chunk.runCount(); run++) {
                bins.addRun(chunk, run, shown, order, space);
            }
        }
        if (clusters == null) {
            nearAndFar.postpone(chunk, space);
        }
    }

    /** Tests one entry, for near and far too. */
    @Override
    public void found(Chunk chunk, int entry, int planes) {
        int cutting = chunk.entries.boxes.cutting(entry, view.frustum(), planes);
        if (cutting != Frustum.BEHIND
                && chunk.entries.sight.isShown(entry, view)
                && exact.admitBoxed(
                        chunk, entry, view, cutting, view.lens().settings.isComputeNearFar())) {
            shownEntries[entry / Chunk.BLOCK] |= 1 << (entry % Chunk.BLOCK);
            shownCount++;
        }
    }

    private void testBlocks(Chunk chunk, int from, int planes, Space space) {
        for (int span = from / Hull.SPAN; span * Hull.SPAN < chunk.size(); span++) {
            int cutting = chunk.hull.spans.cutting(span, space.frustum(), planes);
            int end = cutting == Frustum.BEHIND ? 0 : Math.min((span + 1) * Hull.SPAN, chunk.size());
            for (int first = Math.max(from, span * Hull.SPAN); first < end; first += Chunk.BLOCK) {
                int shown = testBlock(chunk, first, cutting, space);
                shownEntries[first / Chunk.BLOCK] = shown;
                shownCount += Integer.bitCount(shown);
            }
        }
    }

    /** Fills an empty set with the slots in view. It starts from all if {@code most} are, which leaves less to do. */
    private BitSet shownSlots(Chunk chunk, boolean most, BitSet dest) {
        int size = chunk.size();
        dest.set(0, most ? size : 0);
        for (int first = 0; first < size; first += Chunk.BLOCK) {
            int all = (1 << Math.min(Chunk.BLOCK, size - first)) - 1;
            for (int rest = shownEntries[first / Chunk.BLOCK] ^ (most ? all : 0); rest != 0; rest &= rest - 1) {
                dest.flip(chunk.entries.slots[first + Integer.numberOfTrailingZeros(rest)]);
            }
        }
        return dest;
    }

    /** Returns a bit for each entry of a block whose box is in view. */
    private int testBlock(Chunk chunk, int first, int chunkPlanes, Space space) {
        Frustum frustum = space.frustum();
        int planes = chunk.hull.blocks.cutting(first / Chunk.BLOCK, frustum, chunkPlanes);
        int shown = planes == Frustum.BEHIND ? 0 : chunk.shownInBlock(first, space);
        for (int rest = planes > 0 ? shown : 0; rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            int cutting = chunk.entries.boxes.cutting(entry, frustum, planes);
            if (cutting == Frustum.BEHIND) {
                shown &= ~(1 << (entry - first));
            } else if (cutting != 0) {
                cutEntries[cutCount++] = entry;
            }
        }
        return shown;
    }

    private void testCutEntries(Chunk chunk, Space space) {
        if (cutCount > 0) {
            chunk.slots.keepMatricesUnlessSpared();
        }
        for (int i = 0; i < cutCount; i++) {
            int entry = cutEntries[i];
            if (!exact.admit(chunk, entry, space)) {
                shownEntries[entry / Chunk.BLOCK] &= ~(1 << (entry % Chunk.BLOCK));
                shownCount--;
            }
        }
    }

    /** The runs are in order of first appearance only if nothing is hidden. */
    private void meetShownPaths(Chunk chunk, int from, Bins bins) {
        int unmet = 0;
        for (int run = 0; run < chunk.runCount(); run++) {
            unmet += bins.hasMet(chunk.slots.runPath(run)) ? 0 : 1;
        }
        for (int first = from; unmet > 0 && first < chunk.size(); first += Chunk.BLOCK) {
            for (int rest = shownEntries[first / Chunk.BLOCK]; rest != 0; rest &= rest - 1) {
                StatePath path = requireNonNull(chunk.entries.paths[first + Integer.numberOfTrailingZeros(rest)]);
                unmet -= bins.hasMet(path) ? 0 : 1;
                bins.meet(path, bins.reserveOrder(0));
            }
        }
    }
}
