package dev.lucerna.gl;

import dev.lucerna.scene.VertexAttribute;
import java.util.Arrays;

/** The generic locations at which a program reads a mesh's attributes. Each is -1 until it is set. */
final class Locations {
    private static final int SLOTS = VertexAttribute.ALL.size();

    /** A bit for the {@link VertexAttribute#slot() slot} of each generic attribute that a user's shader reads. */
    int genericsRead;

    private final int[] locations = new int[2 * SLOTS];

    Locations() {
        Arrays.fill(locations, -1);
    }

    int of(int slot, boolean perInstance) {
        return locations[perInstance ? SLOTS + slot : slot];
    }

    void set(VertexAttribute attribute, int location) {
        locations[attribute.slot()] = location;
    }

    void setForInstances(VertexAttribute attribute, int location) {
        locations[SLOTS + attribute.slot()] = location;
    }
}
