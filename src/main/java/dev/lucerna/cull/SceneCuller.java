package dev.lucerna.cull;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Turns cameras into {@link RenderStage}s, frame after frame, and holds what is kept between the frames. */
public final class SceneCuller {
    private final Recordings recordings = new Recordings();
    private final GlobalState global = new GlobalState();
    private final CullVisitor visitor = new CullVisitor(recordings, global);
    private final CullSettings defaultSettings = new CullSettings();
    private final CullSettings casterSettings = new CullSettings();
    private final Camera casterCamera = new Camera();

    public SceneCuller() {
        casterSettings.setComputeNearFar(false);
        casterCamera.setClearMask(Set.of());
    }

    /** Returns the state and light that hold before the camera's own. */
    public GlobalState getGlobalState() {
        return global;
    }

    public FrameStamp getFrameStamp() {
        return visitor.getFrameStamp();
    }

    /** Shares a stamp with the cull callbacks. */
    public void setFrameStamp(FrameStamp stamp) {
        visitor.setFrameStamp(stamp);
    }

    /** Sets whether rows are kept. Without them every node is visited in every frame, for the same result. */
    public void setRetained(boolean retained) {
        visitor.retained = retained;
        recordings.dropIf(group -> !retained);
    }

    /**
     * Sets whether solid drawables that lie apart may leave OSG's order, so that those with state sets of their own
     * make few leaves. It is off at first.
     */
    public void setMerging(boolean merging) {
        recordings.setMerging(merging);
    }

    /** Sets whether slots can be drawn as instances, which changes how moving ones are kept. It is off at first. */
    public void setInstancing(boolean possible) {
        recordings.setInstancing(possible);
    }

    /**
     * Sets whether there are shadows, and the bits of which a node's mask needs one for its subtree to {@link
     * GlobalState#receivesShadows receive} them. What another camera shows never does.
     */
    public void setShadows(boolean on, int receiveMask) {
        visitor.shadowed = on;
        if (global.setReceiveMask(on ? receiveMask : ~0)) {
            recordings.dropIf(group -> true);
        }
    }

    /** Lets go at once of the rows kept for groups that pass a test, as happens by itself to those left idle. */
    public void forget(Predicate<Node> test) {
        recordings.dropIf(test);
    }

    /** Lets go of all rows, and of the last frame's stages. */
    public void forgetAll() {
        forget(group -> true);
        visitor.forgetStages();
    }

    /**
     * Culls the children of a camera that has a viewport, and writes the fitted near and far into its projection.
     *
     * @return its stage, valid until the next call
     */
    public RenderStage cull(Camera camera) {
        try {
            return cullOneOfSeveral(camera);
        } finally {
            endFrame(List.of(camera));
        }
    }

    /** Ends a frame of several cameras. What none of them shows any longer is let go. */
    public void endFrame(List<Camera> cameras) {
        recordings.endFrame(cameras);
        visitor.endFrame();
    }

    /** Does as {@link #cull}, in a frame that goes on until {@link #endFrame}. */
    public RenderStage cullOneOfSeveral(Camera camera) {
        RenderStage stage = visitor.cull(camera, camera, settingsOf(camera), null);
        camera.setProjectionMatrix(stage.projection());
        return stage;
    }

    /**
     * Culls the geometry among a camera's children that may cast into a shadow map, leaving out other cameras. The
     * stage is in that camera's eye space, has no dynamic lights and clears nothing. The frame goes on until {@link
     * #endFrame}.
     */
    public RenderStage cullCasters(Camera camera, ShadowMap map, int castMask) {
        casterSettings.setCullMask(settingsOf(camera).getCullMask() & castMask);
        casterSettings.setLodScale(settingsOf(camera).getLodScale());
        return visitor.cull(camera, casterCamera, casterSettings, map);
    }

    private CullSettings settingsOf(Camera camera) {
        return Objects.requireNonNullElse(camera.getCullSettings(), defaultSettings);
    }
}
