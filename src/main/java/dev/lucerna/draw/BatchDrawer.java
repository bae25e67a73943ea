package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Draws baked slots. Those that follow one another share a call if their state, space, arena and primitives agree. */
final class BatchDrawer implements Gatherer {
    private final Pipeline pipeline;
    private final FrameCounts statistics;

    /** The call being gathered. It has the state and space of a leaf, and the arena and origin of a batch. */
    private final Ranges ranges = new Ranges();

    private final Matrix4d modelView = new Matrix4d();
    private @Nullable RenderLeaf firstLeaf;
    private @Nullable Batch firstBatch;
    private int corners;
    private boolean colored;

    /** That of the last call, if only a change of primitives has ended it. */
    private @Nullable Mesh lastMesh;

    BatchDrawer(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
    }

    /**
     * Adds slots of a batch that is placed in the leaf's space, as far as they are of one baked kind and do not mix
     * primitives, and returns where it stopped.
     */
    int add(RenderLeaf leaf, Batch batch, int from, int to, int slotKind) {
        boolean slotsColored = (slotKind & BatchPlan.COLORED) != 0;
        if (slotsColored != colored || !follows(leaf, batch)) {
            flush();
            firstLeaf = leaf;
            firstBatch = batch;
            colored = slotsColored;
            modelView.set(batch.modelView());
            ranges.clear();
        }
        int slotCorners = slotKind & ~BatchPlan.COLORED;
        int first = batch.firstIndex(from);
        if (slotCorners != Footprint.MIXED) {
            int end = Math.min(batch.kindEnd(from), to);
            add(slotCorners, first, batch.firstIndex(end) - first);
            return end;
        }
        List<Cutting.Stretch> stretches = batch.stretches(from);
        for (int i = 0; i < stretches.size(); i++) {
            add(stretches.get(i).mode().corners(), first, stretches.get(i).indexCount());
            first += stretches.get(i).indexCount();
        }
        return from + 1;
    }

    /** Returns whether a leaf has the state and the space, and its batch the arena, of what has been gathered. */
    boolean follows(RenderLeaf leaf, Batch batch) {
        return firstBatch != null
                && firstLeaf != null
                && leaf.isDrawnLike(firstLeaf)
                && batch.canShareCallWith(firstBatch);
    }

    @Override
    public void flush() {
        if (firstBatch != null) {
            draw();
            abandon();
        }
    }

    /** Drops what has been gathered. */
    void abandon() {
        firstBatch = null;
        firstLeaf = null;
        lastMesh = null;
    }

    private void add(int nextCorners, int first, int count) {
        if (nextCorners != corners && ranges.size() > 0) {
            draw();
        }
        corners = nextCorners;
        ranges.add(first, count);
        statistics.countPrimitives(corners, count);
    }

    private void draw() {
        // Baking the next chunk may have made the arena grow, which gives it another mesh.
        Mesh mesh = requireNonNull(firstBatch).arena().mesh(colored ? Arena.Colors.VERTICES : Arena.Colors.STATE, null);
        if (mesh != lastMesh) {
            RenderLeaf leaf = requireNonNull(firstLeaf);
            pipeline.setLens(leaf.space());
            pipeline.setModelView(modelView);
            pipeline.setState(leaf.state());
            pipeline.setMesh(mesh);
            lastMesh = mesh;
        }
        pipeline.drawElements(IndexList.modeOf(corners), ranges);
        statistics.drawCalls++;
        ranges.clear();
    }
}
