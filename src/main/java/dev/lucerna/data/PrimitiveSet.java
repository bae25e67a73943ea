package dev.lucerna.data;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A run of vertices joined in one {@link PrimitiveMode}. It is immutable, so geometries and threads may share it. */
public final class PrimitiveSet {
    private final PrimitiveMode mode;
    private final int @Nullable [] indices;
    private final int first;
    private final int count;
    private final int verticesNeeded;

    private PrimitiveSet(PrimitiveMode mode, int @Nullable [] indices, int first, int count, int verticesNeeded) {
        this.mode = requireNonNull(mode, "mode");
        this.indices = indices;
        this.first = first;
        this.count = count;
        this.verticesNeeded = verticesNeeded;
    }

    /** Joins {@code count} consecutive vertices, as OSG's DrawArrays does. */
    public static PrimitiveSet drawArrays(PrimitiveMode mode, int first, int count) {
        if (first < 0 || count < 0 || first + count < 0) {
            throw new IllegalArgumentException("No such range of vertices: " + count + " from " + first + " on");
        }
        return new PrimitiveSet(mode, null, first, count, count == 0 ? 0 : first + count);
    }

    /** Joins the vertices with the given indices, which are copied, as OSG's DrawElements does. */
    public static PrimitiveSet drawElements(PrimitiveMode mode, int... indices) {
        return owning(mode, indices.clone());
    }

    /** Joins {@code count} vertices, asking a function for the index at each position once, in order. */
    public static PrimitiveSet drawElements(PrimitiveMode mode, int count, IntUnaryOperator indexAt) {
        var indices = new int[count];
        Arrays.setAll(indices, indexAt);
        return owning(mode, indices);
    }

    private static PrimitiveSet owning(PrimitiveMode mode, int[] indices) {
        int highest = -1;
        for (int index : indices) {
            if (index < 0 || index == Integer.MAX_VALUE) {
                throw new IllegalArgumentException("No such vertex index: " + index);
            }
            highest = Math.max(highest, index);
        }
        return new PrimitiveSet(mode, indices, 0, indices.length, highest + 1);
    }

    public PrimitiveMode mode() {
        return mode;
    }

    public boolean isIndexed() {
        return indices != null;
    }

    /** Returns the first vertex of a set that is not indexed. */
    public int first() {
        return first;
    }

    /** Returns how many vertices are joined. */
    public int count() {
        return count;
    }

    /** Returns the index of the vertex at {@code position} in the run. */
    public int index(int position) {
        return indices == null ? first + Objects.checkIndex(position, count) : indices[position];
    }

    /** Returns one more than the highest index. */
    public int verticesNeeded() {
        return verticesNeeded;
    }

    /** Returns how many points, lines or triangles the set comes down to. Left-over vertices make none. */
    public int simpleCount() {
        int simple = switch (mode) {
            case POINTS -> count;
            case LINES -> count / 2;
            case LINE_LOOP -> count < 2 ? 0 : count;
            case LINE_STRIP -> count - 1;
            case TRIANGLES -> count / 3;
            case TRIANGLE_STRIP, TRIANGLE_FAN, POLYGON -> count - 2;
            case QUADS -> count / 4 * 2;
            case QUAD_STRIP -> count / 2 * 2 - 2;
            case LINES_ADJACENCY -> count / 4;
            case LINE_STRIP_ADJACENCY -> count - 3;
            case TRIANGLES_ADJACENCY -> count / 6;
            case TRIANGLE_STRIP_ADJACENCY -> count / 2 - 2;
            case PATCHES -> 0;
        };
        return Math.max(simple, 0);
    }

    /**
     * Returns the vertex index at one corner of one of those points, lines or triangles. They keep the winding, and
     * their last corner is the vertex that OpenGL colours the whole primitive by in flat shading.
     */
    public int simpleIndex(int primitive, int corner) {
        boolean odd = primitive % 2 == 1;
        int position = switch (mode) {
            case POINTS, LINES, TRIANGLES, PATCHES -> primitive * mode.corners() + corner;
            case LINE_LOOP, LINE_STRIP -> (primitive + corner) % count;
            case TRIANGLE_STRIP -> primitive + stripCorner(odd, corner);
            case TRIANGLE_FAN -> corner == 0 ? 0 : primitive + corner;
            case POLYGON -> corner == 2 ? 0 : primitive + corner + 1;
            case QUADS -> primitive / 2 * 4 + (odd || corner == 2 ? corner + 1 : corner);
            case QUAD_STRIP -> primitive / 2 * 2 + (corner == 2 ? 3 : odd ? corner : 2 - 2 * corner);
            case LINES_ADJACENCY -> primitive * 4 + corner + 1;
            case LINE_STRIP_ADJACENCY -> primitive + corner + 1;
            case TRIANGLES_ADJACENCY -> primitive * 6 + corner * 2;
            case TRIANGLE_STRIP_ADJACENCY -> 2 * (primitive + stripCorner(odd, corner));
        };
        return index(position);
    }

    private static int stripCorner(boolean odd, int corner) {
        return odd && corner < 2 ? 1 - corner : corner;
    }

    @Override
    public String toString() {
        return mode + " of " + count + " vertices";
    }
}
