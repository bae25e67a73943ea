package dev.lucerna.cull;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.scene.Geometry;

/** Which faces of more than three corners some geometries have, from the easiest to outline to the hardest. */
public enum Polygons {
    NONE,

    /** A geometry that has any has nothing but quads. */
    QUADS,

    ANY;

    public static Polygons of(Geometry geometry) {
        int setsOfQuads = 0;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            PrimitiveMode mode = geometry.getPrimitiveSet(i).mode();
            if (mode == PrimitiveMode.POLYGON) {
                return ANY;
            }
            setsOfQuads += mode == PrimitiveMode.QUADS || mode == PrimitiveMode.QUAD_STRIP ? 1 : 0;
        }
        return setsOfQuads == 0 ? NONE : setsOfQuads == geometry.getNumPrimitiveSets() ? QUADS : ANY;
    }

    Polygons and(Polygons other) {
        return compareTo(other) < 0 ? other : this;
    }
}
