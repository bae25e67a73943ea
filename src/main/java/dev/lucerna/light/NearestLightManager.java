package dev.lucerna.light;

import dev.lucerna.cull.PlacedLight;
import dev.lucerna.cull.Zone;
import dev.lucerna.internal.RadixSort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lights the whole scene with the lights nearest to the camera, as Irrlicht does without a manager. They are ranked by
 * {@code distance² - 1.5 radius⁴}, so a large radius outweighs a short distance; a directional light counts without its
 * radius. Equal lights keep the order of the graph. Each zone gets the best of the lights that reach it.
 */
public final class NearestLightManager implements LightManager {
    private final Shortlist best = new Shortlist();
    private final List<PlacedLight> unsorted = new ArrayList<>();
    private final RadixSort order = new RadixSort();
    private boolean zoned;
    private @Nullable Zone served;

    @Override
    public void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {
        zoned = false;
        served = null;
        order.clear();
        for (int i = 0; i < sceneLights.size(); i++) {
            PlacedLight light = sceneLights.get(i);
            zoned |= light.getZone() != Zone.OUTSIDE;
            unsorted.add(light);
            order.add(RadixSort.keyOf((float) light.getEyePosition().lengthSquared()), i);
        }
        // A float cannot hold a distance beside the fourth power of a radius, so distance is sorted first to break
        // ties.
        order.sort();
        for (int i = 0; i < unsorted.size(); i++) {
            order.setKey(i, RadixSort.keyOf((float) rank(unsorted.get(order.value(i)))));
        }
        order.sort();
        sceneLights.clear();
        for (int i = 0; i < unsorted.size() && (zoned || i < driver.capacity()); i++) {
            sceneLights.add(unsorted.get(order.value(i)));
        }
        unsorted.clear();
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
        for (Zone zone = served; zone != null; zone = zone.getOuter()) {
            int index = driver.firstInZone(zone);
            for (; index != DriverLights.NONE && best.admits(index); index = driver.nextInZone(index)) {
                best.offer(index, index);
            }
        }
        best.applyTo(driver);
    }

    private static double rank(PlacedLight light) {
        double radius = light.isDirectional() ? 0 : light.getNode().getRadius();
        return light.getEyePosition().lengthSquared() - 1.5 * radius * radius * radius * radius;
    }
}
