package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.RenderPass;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.state.State;
import dev.lucerna.text.Text;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * Draws stages and their leaves in the order that the cull gave them. Batching only ever joins neighbours in that
 * order into one call, so it cannot change which surface wins or what is blended over what.
 */
final class DrawVisitor {
    private static final List<RenderPass> PASSES = List.of(RenderPass.values());

    private final Pipeline pipeline;
    private final FrameStatistics statistics;
    private final SingleDrawer singles;
    private final TextDrawer texts;
    private final Batches batches;
    private final LightPass lights;
    private final Matrix4d modelView = new Matrix4d();
    private long frame;

    /** The call being gathered: stretches of one batch, all of one kind and with the state and space of one leaf. */
    private final Ranges ranges = new Ranges();

    private @Nullable RenderLeaf gatheringLeaf;
    private @Nullable Batch gatheringBatch;
    private int gatheringKind;

    DrawVisitor(Pipeline pipeline, FrameStatistics statistics) {
        lights = new LightPass(pipeline);
        this.pipeline = pipeline;
        this.statistics = statistics;
        singles = new SingleDrawer(pipeline, statistics);
        texts = new TextDrawer(pipeline, statistics);
        batches = new Batches(pipeline);
    }

    void drawFrame(RenderStage top, FrameStamp stamp, Lighting lighting) {
        frame++;
        lights.beginFrame(lighting);
        gatheringBatch = null;
        singles.beginFrame(stamp);
        texts.beginFrame();
        pipeline.beginFrame(stamp, top.view());
        drawStage(top, true);
    }

    void release(Geometry geometry) {
        singles.release(geometry);
    }

    void close() {
        singles.close();
        texts.close();
    }

    private void drawStage(RenderStage stage, boolean top) {
        for (int i = 0; i < stage.before().size(); i++) {
            drawStage(stage.before().get(i), false);
        }
        excludeSecondPasses(stage);
        pipeline.beginStage(stage);
        try {
            drawPasses(stage, top);
        } finally {
            pipeline.endStage(stage);
        }
        for (int i = 0; i < stage.after().size(); i++) {
            drawStage(stage.after().get(i), false);
        }
    }

    private void drawPasses(RenderStage stage, boolean top) {
        lights.beginStage(stage, top);
        int next = 0;
        for (int i = 0; i < PASSES.size(); i++) {
            RenderPass pass = PASSES.get(i);
            lights.beginPass(pass);
            for (int end = stage.leafCountBelow(pass.binLimit()); next < end; next++) {
                drawLeaf(stage.leaf(next));
            }
            flush();
            lights.endPass(pass);
        }
        lights.endStage();
    }

    private void drawLeaf(RenderLeaf leaf) {
        Chunk chunk = leaf.chunk();
        statistics.drawables += chunk == null ? 1 : leaf.to() - leaf.from();
        if (!lights.isPerNode()) {
            lights.enterZone(leaf.zone());
            draw(leaf, leaf.from(), leaf.to());
        } else if (chunk == null) {
            lights.enter(leaf.drawable(), leaf.zone(), leaf.space().getModelViewMatrix());
            draw(leaf, 0, 0);
            lights.leave();
        } else {
            for (int slot = leaf.from(); slot < leaf.to(); slot++) {
                RowMajor.multiply(chunk.matrix(slot), leaf.space().getModelViewMatrix(), modelView);
                lights.enter(chunk.geometry(slot), leaf.zone(), modelView);
                draw(leaf, slot, slot + 1);
                lights.leave();
            }
        }
    }

    private void draw(RenderLeaf leaf, int from, int to) {
        if (!lights.isBound()) {
            flush();
            lights.bind();
        }
        Chunk chunk = leaf.chunk();
        if (chunk == null && leaf.drawable() instanceof Text text && text.getDrawCallback() == null) {
            flushBatch();
            texts.add(text, leaf.space(), leaf.state());
            return;
        }
        texts.flush();
        if (chunk == null) {
            flush();
            singles.drawDrawable(leaf);
        } else if (isBatchable(leaf.state())) {
            gather(leaf, chunk, from, to);
        } else {
            flush();
            for (int slot = from; slot < to; slot++) {
                singles.drawSlot(leaf, chunk, slot);
            }
        }
    }

    private void gather(RenderLeaf leaf, Chunk chunk, int from, int to) {
        Batch batch = batches.of(chunk);
        if (!batch.isPrepared(leaf.space(), frame)) {
            flush();
            batch.prepare(leaf.space(), frame);
        }
        int slot = from;
        while (slot < to) {
            int kind = batch.kind(slot);
            if (kind == BatchPlan.UNBAKED) {
                flush();
                singles.drawSlot(leaf, chunk, slot++);
                continue;
            }
            if (batch != gatheringBatch
                    || kind != gatheringKind
                    || leaf.state() != requireNonNull(gatheringLeaf).state()) {
                flush();
                gatheringLeaf = leaf;
                gatheringBatch = batch;
                gatheringKind = kind;
                ranges.clear();
            }
            int end = Math.min(batch.kindEnd(slot), to);
            int count = batch.firstIndex(end) - batch.firstIndex(slot);
            ranges.add(batch.firstIndex(slot), count);
            statistics.triangles += (kind & ~BatchPlan.COLORED) == 3 ? count / 3 : 0;
            slot = end;
        }
    }

    private void flush() {
        texts.flush();
        flushBatch();
    }

    private void flushBatch() {
        Batch batch = gatheringBatch;
        if (batch == null) {
            return;
        }
        gatheringBatch = null;
        RenderLeaf leaf = requireNonNull(gatheringLeaf);
        pipeline.setProjection(leaf.space().getProjectionMatrix());
        pipeline.setModelView(batch.modelView());
        pipeline.setState(leaf.state());
        pipeline.setMesh(batch.mesh(gatheringKind));
        pipeline.drawElements(IndexList.modeOf(gatheringKind & ~BatchPlan.COLORED), ranges);
        statistics.drawCalls++;
    }

    private void excludeSecondPasses(RenderStage stage) {
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            Chunk chunk = leaf.chunk();
            if (!StateNeeds.equalDepths(leaf.state())) {
                continue;
            }
            if (chunk == null) {
                batches.exclude(leaf.drawable());
            } else if (!isBatchable(leaf.state())) {
                for (int slot = leaf.from(); slot < leaf.to(); slot++) {
                    batches.exclude(chunk.geometry(slot));
                }
            }
        }
    }

    private static boolean isBatchable(State state) {
        return !StateNeeds.objectSpace(state) && !StateNeeds.wholePolygons(state);
    }
}
