package dev.lucerna.light;

import dev.lucerna.cull.PlacedLight;
import dev.lucerna.cull.Zone;
import dev.lucerna.scene.LightZone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each drawable the lights of its own {@link LightZone}, then those of the zones around that, then those outside
 * all zones, each in the order of the graph. Distance plays no part, so all of a room is lit alike.
 */
public final class ZoneLightManager implements LightManager {
    private final Shortlist best = new Shortlist();
    private @Nullable Zone served;

    @Override
    public void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {
        served = null;
    }

    @Override
    public boolean watchesNodes(DriverLights driver) {
        return driver.size() > driver.capacity();
    }

    @Override
    public void onNodePreRender(LitNode node, DriverLights driver) {
        if (node.getZone() == served || !watchesNodes(driver)) {
            return;
        }
        served = node.getZone();
        best.reset(driver.capacity());
        int rank = 0;
        for (Zone zone = served; zone != null; zone = zone.getOuter()) {
            int index = driver.firstInZone(zone);
            for (; index != DriverLights.NONE && best.admits(rank); index = driver.nextInZone(index)) {
                best.offer(index, rank++);
            }
        }
        best.applyTo(driver);
    }
}
