package dev.lucerna.draw;

import dev.lucerna.cull.GlobalState;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.SceneCuller;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.ShadowPlan;
import dev.lucerna.light.Shadows;
import dev.lucerna.scene.LightingMode;

/**
 * Draws a stage's shadow maps, before the stage itself. The casters are culled anew for each map, but from the stage's
 * own eye, so that levels of detail and billboards cast the shadows of what is seen.
 */
final class ShadowPass {
    /** It keeps rows of its own, since its mask is not the camera's. */
    final SceneCuller cull = new SceneCuller();

    private final ShadowPlan plan = new ShadowPlan();
    private final Lighting noLights = new Lighting();

    /** Starts a frame, before {@code main} culls the cameras. */
    void beginFrame(SceneCuller main, Shadows settings) {
        main.setShadows(settings.isEnabled(), settings.getReceiveMask());
        cull.setMerging(true);
        cull.setFrameStamp(main.getFrameStamp());
        if (cull.getGlobalState().getLightingMode() != main.getGlobalState().getLightingMode()) {
            cull.getGlobalState().setLightingMode(main.getGlobalState().getLightingMode());
        }
    }

    /** {@code global} is the state that the stage was culled under. */
    void draw(RenderStage stage, GlobalState global, Shadows settings, Pipeline pipeline, DrawVisitor draw) {
        PixelShading pixels = pipeline.pixelShading();
        if (pixels == null) {
            return;
        }
        if (!settings.isEnabled()) {
            pixels.setShadows(null);
            plan.clear();
            return;
        }
        plan.make(stage, settings, global.getLightingMode() == LightingMode.HEADLIGHT ? global.getLight() : null);
        pixels.setShadows(plan);
        for (int map = 0; map < plan.size(); map++) {
            RenderStage casters = cull.cullCasters(stage.camera(), plan.get(map), settings.getCastMask());
            pixels.drawNextStageInto(map);
            draw.drawFrame(casters, cull.getFrameStamp(), noLights);
        }
    }
}
