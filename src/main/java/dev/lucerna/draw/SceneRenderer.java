package dev.lucerna.draw;

import dev.lucerna.cull.CullVisitor;
import dev.lucerna.cull.LightingMode;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Light;
import java.util.HashSet;
import java.util.List;

/**
 * Makes frames: update, cull, draw. A viewer has one; use it directly to draw in an OpenGL context of your own, which
 * must be current for every call.
 */
public final class SceneRenderer implements AutoCloseable {
    private final Pipeline pipeline;
    private final FrameStatistics statistics = new FrameStatistics();
    private final UpdateVisitor update = new UpdateVisitor();
    private final CullVisitor cull = new CullVisitor();
    private final DrawVisitor draw;

    /** Takes over {@code pipeline}, and closes it in the end. */
    public SceneRenderer(Pipeline pipeline) {
        this.pipeline = pipeline;
        draw = new DrawVisitor(pipeline, statistics);
    }

    /**
     * Updates and draws the children of a camera, and writes the fitted near and far into its projection. The camera
     * needs a viewport; with an empty one, only the update runs.
     */
    public void render(Camera camera, FrameStamp stamp) {
        long start = System.nanoTime();
        update.setFrameStamp(stamp);
        camera.accept(update);
        long updated = System.nanoTime();
        statistics.updateNanos = updated - start;
        Viewport viewport = camera.getViewport();
        if (viewport != null && (viewport.width() == 0 || viewport.height() == 0)) {
            return;
        }
        cull.setFrameStamp(stamp);
        RenderStage stage = cull.cull(camera);
        long culled = System.nanoTime();
        draw.drawFrame(stage, stamp);
        statistics.cullNanos = culled - updated;
        statistics.drawNanos = System.nanoTime() - culled;
        statistics.lights = stage.lights().count();
        statistics.glObjects = pipeline.objectCount();
    }

    public FrameStatistics getStatistics() {
        return statistics;
    }

    /** Returns the viewer's own light 0, which may be edited. */
    public Light getLight() {
        return cull.getGlobalState().getLight();
    }

    public LightingMode getLightingMode() {
        return cull.getGlobalState().getLightingMode();
    }

    public void setLightingMode(LightingMode mode) {
        cull.getGlobalState().setLightingMode(mode);
    }

    /** Sets whether rows are kept and batched, as they are by default. Turn it off only to check the fast path. */
    public void setRetained(boolean retained) {
        cull.setRetained(retained);
    }

    /**
     * Frees the driver's memory for a subtree now, instead of when the subtree is collected. Whatever of it is drawn
     * again is uploaded again. Call it between frames.
     */
    public void release(Node subtree) {
        List<Node> nodes = subtree.findAll(Node.class);
        cull.forget(new HashSet<>(nodes)::contains);
        for (Node node : nodes) {
            if (node instanceof Geometry geometry) {
                draw.release(geometry);
            }
            pipeline.release(node);
        }
        statistics.glObjects = pipeline.objectCount();
    }

    /** Frees everything, and lets go of the graph. */
    @Override
    public void close() {
        cull.forget(group -> true);
        draw.close();
        pipeline.close();
        statistics.glObjects = pipeline.objectCount();
    }
}
