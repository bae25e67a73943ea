package dev.lucerna.cull;

import dev.lucerna.math.Frustum;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;

/** Works out what plain entries do to the near and far planes, while looking at few of them. */
final class NearAndFar {
    private final ExactTest exact;
    private final List<Chunk> postponed = new ArrayList<>();

    NearAndFar(ExactTest exact) {
        this.exact = exact;
    }

    void reset() {
        postponed.clear();
    }

    /** Returns how many chunks are waiting. */
    int postponed() {
        return postponed.size();
    }

    void postpone(Chunk chunk, Space space) {
        if (space.lens().settings.isComputeNearFar()) {
            postponed.add(chunk);
        }
    }

    /**
     * Looks first at the entries that mattered last time, and then into the nearest and the farthest chunk, after which
     * few of the others can matter.
     */
    void measureFrom(int first, Space space) {
        if (first == postponed.size()) {
            return;
        }
        for (int i = first; i < postponed.size(); i++) {
            tryRecordHolders(postponed.get(i), space);
        }
        measure(takeExtreme(first, space.modelView, -1), space);
        if (first < postponed.size()) {
            measure(takeExtreme(first, space.modelView, 1), space);
        }
        while (postponed.size() > first) {
            measure(postponed.remove(postponed.size() - 1), space);
        }
    }

    private void tryRecordHolders(Chunk chunk, Space space) {
        int nearest = chunk.nearestEntry;
        int farthest = chunk.farthestEntry;
        chunk.nearestEntry = Chunk.NO_ENTRY;
        chunk.farthestEntry = Chunk.NO_ENTRY;
        if (nearest != Chunk.NO_ENTRY && chunk.entries.sight.isShown(nearest, space)) {
            admit(chunk, nearest, space);
        }
        if (farthest != Chunk.NO_ENTRY && chunk.entries.sight.isShown(farthest, space)) {
            admit(chunk, farthest, space);
        }
    }

    private void admit(Chunk chunk, int entry, Space space) {
        Lens lens = space.lens();
        double nearest = lens.nearest;
        double farthest = lens.farthest;
        exact.admit(chunk, entry, space);
        chunk.nearestEntry = lens.nearest < nearest ? entry : chunk.nearestEntry;
        chunk.farthestEntry = lens.farthest > farthest ? entry : chunk.farthestEntry;
    }

    private Chunk takeExtreme(int first, Matrix4dc modelView, int direction) {
        int best = first;
        double record = Double.NEGATIVE_INFINITY;
        for (int i = first; i < postponed.size(); i++) {
            Boxes extent = postponed.get(i).hull.extent;
            double reach = direction * extent.depth(0, modelView) + extent.depthReach(0, modelView);
            if (reach > record) {
                record = reach;
                best = i;
            }
        }
        return postponed.remove(best);
    }

    private void measure(Chunk chunk, Space space) {
        if (!chunk.hull.extent.mayWiden(0, space)) {
            return;
        }
        for (int span = 0; span * Hull.SPAN < chunk.size(); span++) {
            int end = matters(chunk.hull.spans, span, space) ? Math.min((span + 1) * Hull.SPAN, chunk.size()) : 0;
            for (int first = Math.max(chunk.plainFrom(), span * Hull.SPAN); first < end; first += Chunk.BLOCK) {
                if (matters(chunk.hull.blocks, first / Chunk.BLOCK, space)) {
                    measureBlock(chunk, first, space);
                }
            }
        }
    }

    private void measureBlock(Chunk chunk, int first, Space space) {
        for (int rest = chunk.shownInBlock(first, space); rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            if (matters(chunk.entries.boxes, entry, space)) {
                admit(chunk, entry, space);
            }
        }
    }

    private static boolean matters(Boxes boxes, int index, Space space) {
        return boxes.mayWiden(index, space)
                && boxes.cutting(index, space.frustum(), space.frustum().allPlanes()) != Frustum.BEHIND;
    }
}
