package dev.lucerna.scene;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.Nullable;

/** The {@link LightZone}s around a light or a drawable, from the innermost out. */
public final class Zone {
    /** Where no light zone is above. */
    public static final Zone OUTSIDE = new Zone(null, null);

    private final @Nullable LightZone node;
    private final @Nullable Zone outer;

    @Internal
    public Zone(@Nullable LightZone node, @Nullable Zone outer) {
        this.node = node;
        this.outer = outer;
    }

    /** Returns the innermost zone's node, or null for {@link #OUTSIDE}. */
    public @Nullable LightZone getNode() {
        return node;
    }

    /** Returns the zone around this one, or null for {@link #OUTSIDE}. */
    public @Nullable Zone getOuter() {
        return outer;
    }

    /** Returns whether this is {@code other} or lies in it. */
    public boolean isWithin(Zone other) {
        return other.node == null || node == other.node || (outer != null && outer.isWithin(other));
    }
}
