package dev.lucerna.draw;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.internal.Prefetch;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.RenderPass;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import java.util.List;

/** Draws stages, their passes and their leaves in the order that the cull gave them. */
final class DrawVisitor {
    private static final List<RenderPass> PASSES = List.of(RenderPass.values());

    private static final int LEAVES_IN_A_CACHE = 2048;

    private final Prefetch prefetch = new Prefetch();
    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private final LightPass lights;
    private final LeafDrawer leaves;
    private final Pacer pacer;

    DrawVisitor(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
        lights = new LightPass(pipeline);
        pacer = new Pacer(pipeline, statistics);
        leaves = new LeafDrawer(pipeline, lights, pacer, statistics);
    }

    void drawFrame(RenderStage top, FrameStamp stamp, Lighting lighting) {
        pacer.beginFrame();
        lights.beginFrame(lighting);
        leaves.beginFrame(top, stamp);
        pipeline.beginFrame(stamp, top.view());
        drawStage(top, true);
    }

    void release(Geometry geometry) {
        leaves.release(geometry);
    }

    void close() {
        leaves.close();
    }

    private void drawStage(RenderStage stage, boolean top) {
        for (int i = 0; i < stage.before().size(); i++) {
            drawStage(stage.before().get(i), false);
        }
        statistics.drawables += stage.drawableCount();
        leaves.beginStage(stage);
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
                if (next % Prefetch.BUNCH == 0 && stage.leafCount() > LEAVES_IN_A_CACHE) {
                    prefetch.keep(stage.prefetch(next, Math.min(next + Prefetch.BUNCH, end)));
                }
                drawLeaf(stage.leaf(next));
            }
            leaves.flush();
            lights.endPass(pass);
        }
        lights.endStage();
    }

    private void drawLeaf(RenderLeaf leaf) {
        if (pacer.isPartFull(0)) {
            leaves.flush();
            pacer.endPart();
        }
        leaves.draw(leaf);
    }
}
