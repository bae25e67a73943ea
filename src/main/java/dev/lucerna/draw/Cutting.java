package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.scene.Geometry;
import java.util.ArrayList;
import java.util.List;

/** What becomes of quads and polygons when primitive sets are listed as separate primitives. */
enum Cutting {
    /** They are triangles like any other, which shows as soon as they are outlined. */
    PLAIN,

    /** They are triangles too, but are drawn under their own modes, by which a shader tells the edges from the cuts. */
    MARKED,

    /** They keep their corners. */
    NONE;

    /** The indices of one polygon, or of other primitives with one mode that follow one another. */
    record Stretch(PrimitiveMode mode, int indexCount) {}

    /** Returns what a pipeline wants of those that it outlines. */
    static Cutting toOutline(Pipeline pipeline) {
        return pipeline.outlinesFromTriangles() ? MARKED : NONE;
    }

    /** Returns whether separate primitives in a mode go on with a stretch in another. */
    static boolean goesOn(PrimitiveMode stretch, PrimitiveMode next) {
        return next == stretch && next != PrimitiveMode.POLYGON;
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
        if (this == NONE && mode == PrimitiveMode.QUADS) {
            return indexCount / 4 * 6;
        }
        return this == NONE && mode == PrimitiveMode.POLYGON ? 3 * (indexCount - 2) : indexCount;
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
        int simple = set.simpleCount();
        if (this == NONE && modeOf(set) == PrimitiveMode.QUADS) {
            return simple / 2 * 4;
        }
        return this == NONE && modeOf(set) == PrimitiveMode.POLYGON
                ? set.count()
                : Math.multiplyExact(simple, set.mode().corners());
    }
}
