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

    /** Looks into the nearest and the farthest chunk first, after which few of the others can matter. */
    void measureFrom(int first, Space space) {
        if (first == postponed.size()) {
            return;
        }
        measure(extreme(first, space.modelView, -1), space);
        measure(extreme(first, space.modelView, 1), space);
        while (postponed.size() > first) {
            measure(postponed.remove(postponed.size() - 1), space);
        }
    }

    private Chunk extreme(int first, Matrix4dc modelView, int direction) {
        Chunk best = postponed.get(first);
        double record = Double.NEGATIVE_INFINITY;
        for (int i = first; i < postponed.size(); i++) {
            Boxes extent = postponed.get(i).extent;
            double reach = direction * extent.depth(0, modelView) + extent.depthReach(0, modelView);
            if (reach > record) {
                record = reach;
                best = postponed.get(i);
            }
        }
        return best;
    }

    private void measure(Chunk chunk, Space space) {
        if (!chunk.extent.mayWiden(0, space)) {
            return;
        }
        for (int first = chunk.plainFrom(); first < chunk.size(); first += Chunk.BLOCK) {
            if (matters(chunk.blocks, first / Chunk.BLOCK, space)) {
                measureBlock(chunk, first, space);
            }
        }
    }

    private void measureBlock(Chunk chunk, int first, Space space) {
        for (int entry = first; entry < Math.min(first + Chunk.BLOCK, chunk.size()); entry++) {
            if (matters(chunk.entries.boxes, entry, space)) {
                exact.admit(chunk, entry, space);
            }
        }
    }

    private static boolean matters(Boxes boxes, int index, Space space) {
        return boxes.mayWiden(index, space)
                && boxes.cutting(index, space.frustum(), space.frustum().allPlanes()) != Frustum.BEHIND;
    }
}
