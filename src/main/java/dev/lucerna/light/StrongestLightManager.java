package dev.lucerna.light;

/**
 * Gives each drawable the lights that shine most on it, by their colour, attenuation, range, cone and zone. It is the
 * default. The choice does not depend on the camera, and of equal lights the earlier in the graph wins, so a scene at
 * rest never flickers.
 */
public final class StrongestLightManager implements LightManager {
    private final LightTree tree = new LightTree();
    private final Shortlist best = new Shortlist();
    private boolean choosing;

    @Override
    public void onRenderPassPostRender(RenderPass pass, DriverLights driver) {
        if (pass != RenderPass.LIGHT) {
            return;
        }
        choosing = driver.size() > driver.capacity();
        if (choosing) {
            tree.build(driver);
        }
    }

    @Override
    public boolean watchesNodes(DriverLights driver) {
        return choosing;
    }

    @Override
    public void onNodePreRender(LitNode node, DriverLights driver) {
        if (choosing) {
            best.reset(driver.capacity());
            tree.search(node, driver, best);
            best.applyTo(driver);
        }
    }
}
