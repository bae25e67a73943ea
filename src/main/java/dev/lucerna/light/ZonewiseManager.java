package dev.lucerna.light;

import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives all the drawables of a zone the same lights: the cheapest of those in it and in the zones around it. */
abstract class ZonewiseManager implements LightManager {
    private final Shortlist best = new Shortlist();
    private @Nullable Zone served;

    /** Returns the cost of the light with an index, which is the {@code rank}th met from the innermost zone out. */
    abstract int cost(int index, int rank);

    @Override
    public void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {
        served = null;
    }

    @Override
    public final boolean watchesNodes(DriverLights driver) {
        return driver.size() > driver.capacity();
    }

    @Override
    public final void onNodePreRender(LitNode node, DriverLights driver) {
        if (node.getZone() == served || !watchesNodes(driver)) {
            return;
        }
        served = node.getZone();
        best.reset(driver.capacity());
        int rank = 0;
        for (Zone zone = served; zone != null; zone = zone.getOuter()) {
            int index = driver.firstInZone(zone);
            for (; index != DriverLights.NONE && best.admits(cost(index, rank)); index = driver.nextInZone(index)) {
                best.offer(index, cost(index, rank++));
            }
        }
        best.applyTo(driver);
    }
}
