package dev.lucerna.shape;

import dev.lucerna.internal.Require;
import java.util.HashSet;
import java.util.Set;

/**
 * How finely a shape is divided, and which parts of it are made.
 *
 * @param detailRatio scales the 40 segments and 20 rows of a round shape: at most 50, and 0 or less counts as 1
 * @param parts the parts to make
 */
public record TessellationHints(double detailRatio, Set<Part> parts) {
    /** Every outer face, at a detail ratio of 1. */
    public static final TessellationHints DEFAULT =
            new TessellationHints(1, Set.of(Part.FRONT_FACE, Part.TOP, Part.BODY, Part.BOTTOM));

    private static final double HIGHEST_RATIO = 50;

    /** What can be left out or added. A sphere is always whole. */
    public enum Part {
        /** The outside of spheres, capsules and the bodies of cylinders. */
        FRONT_FACE,

        /** Their inside. */
        BACK_FACE,
        TOP,
        BODY,
        BOTTOM
    }

    public TessellationHints {
        Require.within(detailRatio, -HIGHEST_RATIO, HIGHEST_RATIO, "detail ratio", "a shape");
        parts = Set.copyOf(parts);
    }

    public boolean has(Part part) {
        return parts.contains(part);
    }

    public TessellationHints withDetailRatio(double ratio) {
        return new TessellationHints(ratio, parts);
    }

    /** Returns these hints with one part made or left out. */
    public TessellationHints with(Part part, boolean made) {
        Set<Part> changed = new HashSet<>(parts);
        if (made) {
            changed.add(part);
        } else {
            changed.remove(part);
        }
        return new TessellationHints(detailRatio, changed);
    }

    /** Scales a count in single precision, which decides on which side of a whole number OSG's product falls. */
    int divisions(int usual, int fewest) {
        return detailRatio > 0 ? Math.max(fewest, (int) (usual * (float) detailRatio)) : usual;
    }
}
