package dev.lucerna.light;

import dev.lucerna.scene.PlacedLight;
import java.util.List;

/**
 * Decides which dynamic lights shine, by switching the driver's lights as a frame is drawn. The hooks run on the
 * drawing thread, for the viewer's camera and for each pre- or post-render camera, and must not edit the graph.
 *
 * <p>A manager that overrides nothing leaves the first lights of the scene shining and the rest waiting.
 */
public interface LightManager {
    /**
     * Runs before the first pass.
     *
     * @param sceneLights the visible lights in the order of the graph. Reorder it or remove from it to change what the
     *     light pass gives the driver.
     * @param driver still has the last frame's list
     */
    default void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {}

    /** Runs before each pass, even an empty one. */
    default void onRenderPassPreRender(RenderPass pass, DriverLights driver) {}

    /** Runs before each drawable, which gets the lights that shine when it returns. */
    default void onNodePreRender(LitNode node, DriverLights driver) {}

    default void onNodePostRender(LitNode node, DriverLights driver) {}

    /** Runs after each pass. After {@link RenderPass#LIGHT}, the driver has this frame's lights. */
    default void onRenderPassPostRender(RenderPass pass, DriverLights driver) {}

    /** Runs after the last pass. */
    default void onPostRender(DriverLights driver) {}

    /** Returns whether the two node hooks are wanted in the pass that is starting. A pass is faster without them. */
    default boolean watchesNodes(DriverLights driver) {
        return true;
    }
}
