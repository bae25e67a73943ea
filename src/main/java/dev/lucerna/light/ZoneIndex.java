package dev.lucerna.light;

import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Finds the lights of a list that belong to one zone: a hash table of indices, which unlike a map allocates nothing.
 */
final class ZoneIndex {
    private final List<PlacedLight> lights;
    private int[] firstInBucket = {};
    private int[] nextInBucket = {};
    private boolean built;

    ZoneIndex(List<PlacedLight> lights) {
        this.lights = lights;
    }

    void listChanged() {
        built = false;
    }

    /** Returns the lowest index of a zone's light, or {@link DriverLights#NONE}. */
    int first(Zone zone) {
        if (!built) {
            build();
        }
        return skipTo(zone, firstInBucket[bucketOf(zone)]);
    }

    /** Returns the index that follows one found before, or {@link DriverLights#NONE}. */
    int next(int index) {
        return skipTo(lights.get(index).getZone(), nextInBucket[index]);
    }

    private int skipTo(Zone zone, int from) {
        int index = from;
        while (index != DriverLights.NONE && lights.get(index).getZone().getNode() != zone.getNode()) {
            index = nextInBucket[index];
        }
        return index;
    }

    private void build() {
        if (nextInBucket.length <= lights.size()) {
            nextInBucket = new int[2 * lights.size() + 1];
            firstInBucket = new int[nextInBucket.length];
        }
        Arrays.fill(firstInBucket, DriverLights.NONE);
        for (int index = lights.size() - 1; index >= 0; index--) {
            int bucket = bucketOf(lights.get(index).getZone());
            nextInBucket[index] = firstInBucket[bucket];
            firstInBucket[bucket] = index;
        }
        built = true;
    }

    private int bucketOf(Zone zone) {
        return Math.floorMod(Objects.hashCode(zone.getNode()), firstInBucket.length);
    }
}
