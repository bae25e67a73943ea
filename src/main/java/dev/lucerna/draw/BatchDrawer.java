package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Draws baked slots, joining into one call those that follow one another with the same state, space and arena. */
final class BatchDrawer implements Gatherer {
    private final Pipeline pipeline;
    private final FrameCounts statistics;

    /** The call being gathered. It has the state and space of a leaf, and the arena and origin of a batch. */
    private final Ranges ranges = new Ranges();

    private final Matrix4d modelView = new Matrix4d();
    private @Nullable RenderLeaf firstLeaf;
    private @Nullable Batch firstBatch;
    private int kind;

    BatchDrawer(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
    }

    /**
     * Adds slots of a batch that is placed in the leaf's space, as far as they are of one baked kind, and returns where
     * it stopped.
     */
    int add(RenderLeaf leaf, Batch batch, int from, int to, int slotKind) {
        if (!continues(leaf, batch, slotKind)) {
            flush();
            firstLeaf = leaf;
            firstBatch = batch;
            kind = slotKind;
            modelView.set(batch.modelView());
            ranges.clear();
        }
        int end = Math.min(batch.kindEnd(from), to);
        int first = batch.firstIndex(from);
        int count = batch.firstIndex(end) - first;
        ranges.add(first, count);
        statistics.countPrimitives(kind & ~BatchPlan.COLORED, count);
        return end;
    }

    @Override
    public void flush() {
        Batch batch = firstBatch;
        if (batch == null) {
            return;
        }
        RenderLeaf leaf = requireNonNull(firstLeaf);
        abandon();
        pipeline.setLens(leaf.space());
        pipeline.setModelView(modelView);
        pipeline.setState(leaf.state());
        pipeline.setMesh(
                batch.arena().mesh((kind & BatchPlan.COLORED) != 0 ? Arena.Colors.VERTICES : Arena.Colors.STATE, null));
        pipeline.drawElements(IndexList.modeOf(kind & ~BatchPlan.COLORED), ranges);
        statistics.drawCalls++;
    }

    /** Drops what has been gathered. */
    void abandon() {
        firstBatch = null;
        firstLeaf = null;
    }

    private boolean continues(RenderLeaf leaf, Batch batch, int nextKind) {
        return firstBatch != null
                && firstLeaf != null
                && nextKind == kind
                && leaf.isDrawnLike(firstLeaf)
                && batch.canShareCallWith(firstBatch);
    }
}
