package dev.lucerna.light;

import dev.lucerna.internal.RadixSort;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import java.util.ArrayList;
import java.util.List;

/**
 * Lights the whole scene with the lights nearest to the camera, as Irrlicht does without a manager. They are ranked by
 * {@code distance² - 1.5 radius⁴}, so a large radius outweighs a short distance; a directional light counts without its
 * radius. Equal lights keep the order of the graph. Each zone gets the best of the lights that reach it.
 */
public final class NearestLightManager extends ZonewiseManager {
    private final List<PlacedLight> unsorted = new ArrayList<>();
    private final RadixSort order = new RadixSort();

    @Override
    public void onPreRender(List<PlacedLight> sceneLights, DriverLights driver) {
        super.onPreRender(sceneLights, driver);
        boolean zoned = false;
        order.clear();
        for (int i = 0; i < sceneLights.size(); i++) {
            PlacedLight light = sceneLights.get(i);
            zoned |= light.getZone() != Zone.OUTSIDE;
            unsorted.add(light);
            order.add(RadixSort.keyOf((float) light.getEyePosition().lengthSquared()), i);
        }
        // A float loses the distance beside a large radius, so distance is sorted first to break those ties.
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
    int cost(int index, int rank) {
        return index;
    }

    private static double rank(PlacedLight light) {
        double radius = light.isDirectional() ? 0 : light.getNode().getRadius();
        return light.getEyePosition().lengthSquared() - 1.5 * radius * radius * radius * radius;
    }
}
