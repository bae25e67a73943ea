package dev.lucerna.gl;

import dev.lucerna.scene.VertexAttribute;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The generic locations at which a program reads a mesh's attributes. Each is -1 until it is set. */
final class Locations {
    private static final int SLOTS = VertexAttribute.ALL.size();

    /** A bit for the {@link VertexAttribute#slot() slot} of each generic attribute that a user's shader reads. */
    int genericsRead;

    /** The same for its texture coordinates. */
    int texCoordsRead;

    private final int[] locations = new int[2 * SLOTS];

    Locations() {
        Arrays.fill(locations, -1);
    }

    /** Returns whether two programs, or the lack of one, read a mesh from the same inputs. */
    static boolean agree(@Nullable Locations first, @Nullable Locations second) {
        return first == second || (first != null && second != null && Arrays.equals(first.locations, second.locations));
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
