package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoundingBox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points, lines or triangles of a large mesh in stretches of equal length, with a box around each. The boxes are
 * worked out a few in each frame, and only once the mesh has kept still while it reached out of the view.
 */
final class Patches {
    private static final int FEWEST_PATCHES = 8;
    private static final int MOST_PATCHES = 256;
    private static final int FEWEST_PRIMITIVES = 4 * 1024;
    private static final int FRAMES_TO_WAIT = 8;
    private static final int PRIMITIVES_MEASURED_PER_FRAME = 64 * 1024;

    private final List<PrimitiveSet> sets;
    private final int corners;
    private final int total;
    private final int length;
    private final int count;
    private final BoxTree boxes;
    private final BoundingBox box = new BoundingBox();
    private @Nullable Vec3Array vertices;
    private long revision;
    private long measuresFrom;
    private int measured;

    /** Where among the sets the next patch to be measured starts. */
    private int nextSet;

    private int nextPrimitive;

    private Patches(List<PrimitiveSet> sets, int corners, int total) {
        this.sets = sets;
        this.corners = corners;
        this.total = total;
        length = Math.max(FEWEST_PRIMITIVES, total / MOST_PATCHES + 1);
        count = (total - 1) / length + 1;
        boxes = new BoxTree(count);
    }

    /** Returns null unless some sets come down to one span of very many separate primitives. */
    static @Nullable Patches of(List<PrimitiveSet> sets, List<GeometryMesh.Span> spans) {
        if (spans.size() != 1) {
            return null;
        }
        GeometryMesh.Span span = spans.get(0);
        int corners = span.mode().corners();
        return span.mode() == IndexList.modeOf(corners) && span.count() / corners >= FEWEST_PATCHES * FEWEST_PRIMITIVES
                ? new Patches(sets, corners, span.count() / corners)
                : null;
    }

    int count() {
        return count;
    }

    /** Returns how many of the span's indices come before a patch, which may be the one after the last. */
    int start(int patch) {
        return Math.min(patch * length, total) * corners;
    }

    /** Forgets the boxes if the vertices have changed, and otherwise goes on measuring. */
    void follow(Vec3Array current, long frame) {
        if (current != vertices || current.revision() != revision) {
            vertices = current;
            revision = current.revision();
            measuresFrom = frame + FRAMES_TO_WAIT;
            if (measured > 0) {
                boxes.clear();
            }
            measured = 0;
            nextSet = 0;
            nextPrimitive = 0;
        }
        if (frame < measuresFrom) {
            return;
        }
        measuresFrom = frame + 1;
        for (int done = 0; done < PRIMITIVES_MEASURED_PER_FRAME && measured < count; done += length) {
            boxes.set(measured++, measureNext(current.numbers()));
        }
    }

    /** Returns the boxes of the vertices that it has just {@link #follow followed}. The unmeasured are boundless. */
    BoxTree boxes() {
        return boxes;
    }

    private BoundingBox measureNext(float[] positions) {
        box.clear();
        for (int wanted = length; wanted > 0 && nextSet < sets.size(); ) {
            PrimitiveSet set = sets.get(nextSet);
            int taken = Math.min(wanted, set.simpleCount() - nextPrimitive);
            for (int primitive = nextPrimitive; primitive < nextPrimitive + taken; primitive++) {
                for (int corner = 0; corner < corners; corner++) {
                    int at = 3 * set.simpleIndex(primitive, corner);
                    box.expandBy(positions[at], positions[at + 1], positions[at + 2]);
                }
            }
            wanted -= taken;
            nextPrimitive += taken;
            if (nextPrimitive == set.simpleCount()) {
                nextSet++;
                nextPrimitive = 0;
            }
        }
        return box;
    }
}
