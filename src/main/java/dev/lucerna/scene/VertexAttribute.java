package dev.lucerna.scene;

import dev.lucerna.internal.Require;
import dev.lucerna.state.State;
import java.util.List;
import java.util.stream.IntStream;

/** One of the things that a geometry can give its vertices. Instances are shared, so {@code ==} compares them. */
public final class VertexAttribute {
    /** How many numbered attributes shaders have. */
    public static final int GENERIC_COUNT = 16;

    private static final int FIRST_TEX_COORD = 3;
    private static final int FIRST_GENERIC = FIRST_TEX_COORD + State.TEXTURE_UNITS;

    /** Every attribute, at its {@link #slot()}. */
    public static final List<VertexAttribute> ALL = IntStream.range(0, FIRST_GENERIC + GENERIC_COUNT)
            .mapToObj(VertexAttribute::new)
            .toList();

    public static final VertexAttribute POSITION = ALL.get(0);
    public static final VertexAttribute NORMAL = ALL.get(1);
    public static final VertexAttribute COLOR = ALL.get(2);

    private final int slot;

    private VertexAttribute(int slot) {
        this.slot = slot;
    }

    public static VertexAttribute texCoord(int unit) {
        return ALL.get(FIRST_TEX_COORD + (int) Require.within(unit, 0, State.TEXTURE_UNITS - 1, "unit", "a texture"));
    }

    /** Returns the attribute that shaders read at a location. */
    public static VertexAttribute generic(int location) {
        return ALL.get(
                FIRST_GENERIC + (int) Require.within(location, 0, GENERIC_COUNT - 1, "location", "an attribute"));
    }

    public int slot() {
        return slot;
    }

    public boolean isTexCoord() {
        return slot >= FIRST_TEX_COORD && slot < FIRST_GENERIC;
    }

    public boolean isGeneric() {
        return slot >= FIRST_GENERIC;
    }

    /** Returns the unit of texture coordinates, or the location of a generic attribute. */
    public int number() {
        return slot - (isGeneric() ? FIRST_GENERIC : FIRST_TEX_COORD);
    }

    @Override
    public String toString() {
        if (slot < FIRST_TEX_COORD) {
            return List.of("vertex", "normal", "colour").get(slot);
        }
        return (isGeneric() ? "attribute " : "texture coordinate ") + number();
    }
}
