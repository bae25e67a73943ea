package dev.lucerna.light;

import dev.lucerna.scene.LightZone;

/**
 * Gives each drawable the lights of its own {@link LightZone}, then those of the zones around that, then those outside
 * all zones, each in the order of the graph. Distance plays no part, so all of a room is lit alike.
 */
public final class ZoneLightManager extends ZonewiseManager {
    @Override
    int cost(int index, int rank) {
        return rank;
    }
}
