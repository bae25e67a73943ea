package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.scene.Geometry;
import java.util.ArrayList;
import java.util.List;

/** What becomes of quads and polygons when primitive sets are listed as separate primitives. */
public enum Cutting {
    /** They are triangles like any other, which shows as soon as they are outlined. */
    PLAIN,

    /**
     * They are triangles too, but are drawn under their own modes, by which a shader tells the edges from the cuts.
     * Those of a polygon have adjacency: each corner comes twice if an edge starts there, and else before the next.
     */
    MARKED,

    /**
     * They keep their corners, and polygons are parted by the index of all ones. It comes until a polygon has as many
     * indices as its triangles would, so the sum for several tells how many triangles they make.
     */
    PARTED,

    /** They keep their corners, and each polygon is a draw of its own. */
    NONE;

    /** The indices of primitives with one mode that follow one another, and that one draw can take. */
    record Stretch(PrimitiveMode mode, int indexCount) {}

    boolean keepsCorners() {
        return this == PARTED || this == NONE;
    }

    /** Returns whether separate primitives in a mode go on with a stretch in another. */
    boolean goesOn(PrimitiveMode stretch, PrimitiveMode next) {
        return next == stretch && !(this == NONE && next == PrimitiveMode.POLYGON);
    }

    /** Returns the mode that a set's separate primitives are drawn in. */
    PrimitiveMode modeOf(PrimitiveSet set) {
        return switch (set.mode()) {
            case QUADS, QUAD_STRIP -> this == PLAIN ? PrimitiveMode.TRIANGLES : PrimitiveMode.QUADS;
            case POLYGON -> this == PLAIN || set.count() <= 3 ? PrimitiveMode.TRIANGLES : PrimitiveMode.POLYGON;
            default -> IndexList.modeOf(set.mode().corners());
        };
    }

    /** Returns how many indices a stretch would have if it were {@link #PLAIN}. */
    int plainCount(PrimitiveMode mode, int indexCount) {
        if (mode == PrimitiveMode.POLYGON && this != PARTED) {
            return this == MARKED ? indexCount / 2 : 3 * (indexCount - 2);
        }
        return mode == PrimitiveMode.QUADS && keepsCorners() ? indexCount / 4 * 6 : indexCount;
    }

    List<Stretch> stretchesOf(Geometry geometry) {
        var stretches = new ArrayList<Stretch>();
        int count = 0;
        for (int i = 0, sets = geometry.getNumPrimitiveSets(); i < sets; i++) {
            PrimitiveMode mode = modeOf(geometry.getPrimitiveSet(i));
            count += indexCount(geometry.getPrimitiveSet(i));
            boolean last = i + 1 == sets || !goesOn(mode, modeOf(geometry.getPrimitiveSet(i + 1)));
            if (last && count > 0) {
                stretches.add(new Stretch(mode, count));
                count = 0;
            }
        }
        return List.copyOf(stretches);
    }

    int indexCount(PrimitiveSet set) {
        PrimitiveMode mode = modeOf(set);
        int plain = Math.multiplyExact(set.simpleCount(), set.mode().corners());
        if (mode == PrimitiveMode.POLYGON && this != PARTED) {
            return this == MARKED ? Math.multiplyExact(plain, 2) : set.count();
        }
        return mode == PrimitiveMode.QUADS && keepsCorners() ? plain / 6 * 4 : plain;
    }
}
