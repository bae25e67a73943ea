package dev.lucerna.draw;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.SceneCuller;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.Lighting;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Light;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/** Makes a viewer's frames: update, cull, draw. Its OpenGL context must be current for every call. */
public final class SceneRenderer implements AutoCloseable {
    private final FrameCounts statistics = new FrameCounts();
    private final SceneUpdater updater = new SceneUpdater();
    private final SceneCuller cull = new SceneCuller();
    private final SceneCuller overlayCull = new SceneCuller();
    private final ShadowPass shadows = new ShadowPass();
    private final Lighting lighting;
    private final Lighting overlayLighting = new Lighting();
    private Pipeline pipeline;
    private DrawVisitor draw;

    /** Takes over {@code pipeline}, and closes it in the end. */
    public SceneRenderer(Pipeline pipeline) {
        this.pipeline = pipeline;
        lighting = new Lighting(pipeline.pixelShading() != null);
        draw = new DrawVisitor(pipeline, statistics);
    }

    /** Makes the first half of a frame of several cameras. A scene that they share is updated once. */
    public void update(List<Camera> cameras, FrameStamp stamp) {
        long start = System.nanoTime();
        updater.update(cameras, stamp);
        statistics.updateNanos = System.nanoTime() - start;
    }

    /** Makes the second half: culls and draws each camera in turn. They share the driver's objects. */
    public void draw(List<Camera> cameras, FrameStamp stamp) {
        statistics.beginDrawing();
        cull.setFrameStamp(stamp);
        cull.setMerging(!mindsOrder(lighting.getManager()));
        cull.setInstancing(pipeline.canInstance());
        shadows.cull.setInstancing(pipeline.canInstance());
        shadows.beginFrame(cull, lighting.getShadows());
        try {
            for (int i = 0; i < cameras.size(); i++) {
                draw(cameras.get(i), stamp);
            }
        } finally {
            cull.endFrame(cameras);
            shadows.cull.endFrame(cameras);
        }
        pipeline.endFrame();
        statistics.glObjects = pipeline.objectCount();
    }

    /** Draws a camera over the frame, without updating it or counting it in the statistics. */
    public void drawOverlay(Camera camera, FrameStamp stamp) {
        int drawables = statistics.drawables;
        int drawCalls = statistics.drawCalls;
        long triangles = statistics.triangles;
        overlayCull.setRetained(false);
        overlayCull.setFrameStamp(stamp);
        draw.drawFrame(overlayCull.cullOneOfSeveral(camera), stamp, overlayLighting);
        statistics.drawables = drawables;
        statistics.drawCalls = drawCalls;
        statistics.triangles = triangles;
    }

    public FrameStatistics getStatistics() {
        return statistics;
    }

    /** Returns the viewer's own light 0, which may be edited. */
    public Light getLight() {
        return cull.getGlobalState().getLight();
    }

    /** Returns the settings and lists of dynamic lights. */
    public Lighting getLighting() {
        return lighting;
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
        shadows.cull.setRetained(retained);
    }

    /**
     * Frees the driver's memory for a subtree now, instead of when the subtree is collected. Whatever of it is drawn
     * again is uploaded again. Call it between frames.
     */
    public void release(Node subtree) {
        List<Node> nodes = subtree.findAll(Node.class);
        Predicate<Node> released = new HashSet<>(nodes)::contains;
        cull.forget(released);
        shadows.cull.forget(released);
        for (Node node : nodes) {
            if (node instanceof Geometry geometry) {
                draw.release(geometry);
            }
            pipeline.release(node);
            NodeObserver.reportRelease(node);
        }
        statistics.glObjects = pipeline.objectCount();
    }

    /** Frees everything, and lets go of the graph. */
    @Override
    public void close() {
        cull.forgetAll();
        shadows.cull.forgetAll();
        draw.close();
        pipeline.close();
        statistics.glObjects = pipeline.objectCount();
    }

    /** Goes on after {@link #close} with the pipeline of another context, keeping all settings. */
    public void reopen(Pipeline next) {
        pipeline = next;
        draw = new DrawVisitor(next, statistics);
    }

    private void draw(Camera camera, FrameStamp stamp) {
        Viewport viewport = camera.getViewport();
        if (viewport != null && (viewport.width() == 0 || viewport.height() == 0)) {
            return;
        }
        long start = System.nanoTime();
        RenderStage stage = cull.cullOneOfSeveral(camera);
        long culled = System.nanoTime();
        int drawables = statistics.drawables;
        shadows.draw(stage, cull.getGlobalState(), lighting.getShadows(), pipeline, draw);
        statistics.drawables = drawables;
        draw.drawFrame(stage, stamp, lighting);
        statistics.cullNanos += culled - start;
        statistics.drawNanos += System.nanoTime() - culled;
        int lights = Integer.bitCount(stage.lights().numbers())
                + stage.dynamicLights().size();
        statistics.lights = Math.max(statistics.lights, lights);
    }

    /** An application's manager is told of the drawables in OSG's order. To Lucerna's own, any order is the same. */
    private static boolean mindsOrder(LightManager manager) {
        return manager.getClass().getPackage() != LightManager.class.getPackage();
    }
}
