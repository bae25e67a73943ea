package dev.lucerna.values;

import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.LitNode;
import dev.lucerna.light.RenderPass;
import dev.lucerna.scene.PlacedLight;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Notes each call to a light manager, in the words of the record from Irrlicht. */
final class CallLog implements LightManager {
    final List<String> calls = new ArrayList<>();

    @Override
    public void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {
        String names =
                sceneLights.stream().map(light -> light.getNode().getName()).collect(Collectors.joining(","));
        calls.add("OnPreRender list=" + names + " driver_lights=" + driver.size());
    }

    @Override
    public void onRenderPassPreRender(RenderPass pass, DriverLights driver) {
        calls.add("OnRenderPassPreRender " + describe(pass, driver));
    }

    @Override
    public void onNodePreRender(LitNode node, DriverLights driver) {
        calls.add("OnNodePreRender " + node.getDrawable().getName());
    }

    @Override
    public void onNodePostRender(LitNode node, DriverLights driver) {
        calls.add("OnNodePostRender " + node.getDrawable().getName());
    }

    @Override
    public void onRenderPassPostRender(RenderPass pass, DriverLights driver) {
        calls.add("OnRenderPassPostRender " + describe(pass, driver));
    }

    @Override
    public void onPostRender(DriverLights driver) {
        calls.add("OnPostRender");
    }

    private static String describe(RenderPass pass, DriverLights driver) {
        return pass == RenderPass.LIGHT ? "LIGHT driver_lights=" + driver.size() : pass.name();
    }
}
