package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import java.util.Arrays;
import java.util.List;

/** Collects primitive sets as lists of separate primitives, so that many sets need only one draw call. */
final class IndexList {
    /** The corners of a whole quad, and those of the triangles that a {@link PrimitiveSet} cuts it into. */
    static final List<Integer> WHOLE_QUAD = List.of(0, 1, 2, 3);

    static final List<Integer> CUT_QUAD = List.of(0, 1, 3, 1, 2, 3);

    private int[] indices;
    private int size;

    IndexList(int expectedSize) {
        indices = new int[expectedSize];
    }

    /** Returns the mode of the points, lines or triangles with a number of corners. */
    static PrimitiveMode modeOf(int corners) {
        return corners == 1 ? PrimitiveMode.POINTS : corners == 2 ? PrimitiveMode.LINES : PrimitiveMode.TRIANGLES;
    }

    /** Returns the corners that a pipeline takes of each quad that it outlines. */
    static List<Integer> quadCornersFor(Pipeline pipeline) {
        return pipeline.outlinesFromTriangles() ? CUT_QUAD : WHOLE_QUAD;
    }

    int size() {
        return size;
    }

    /**
     * Adds a set's points, lines or triangles, with {@code shift} added to each index. Reversing a triangle swaps its
     * first two corners, since the last gives the flat colour.
     */
    void addSimple(PrimitiveSet set, int shift, boolean reversed) {
        int corners = set.mode().corners();
        int count = set.simpleCount();
        reserve(Math.multiplyExact(count, corners));
        if (!reversed && set.mode() == modeOf(corners)) {
            for (int position = 0; position < count * corners; position++) {
                indices[size++] = set.index(position) + shift;
            }
            return;
        }
        for (int primitive = 0; primitive < count; primitive++) {
            for (int corner = 0; corner < corners; corner++) {
                int source = reversed && corners == 3 && corner < 2 ? 1 - corner : corner;
                indices[size++] = set.simpleIndex(primitive, source) + shift;
            }
        }
    }

    /** Adds a set's indices as they are. */
    void addUnchanged(PrimitiveSet set) {
        reserve(set.count());
        for (int position = 0; position < set.count(); position++) {
            indices[size++] = set.index(position);
        }
    }

    /** Adds some corners of each of a set's quads. Reversing one swaps its first and third. */
    void addQuads(PrimitiveSet set, int shift, boolean reversed, List<Integer> corners) {
        reserve(set.simpleCount() / 2 * corners.size());
        for (int triangle = 0; triangle < set.simpleCount(); triangle += 2) {
            for (int i = 0; i < corners.size(); i++) {
                int corner = reversed && corners.get(i) % 2 == 0 ? 2 - corners.get(i) : corners.get(i);
                // The second triangle has all the corners but the first.
                indices[size++] = shift
                        + (corner == 0 ? set.simpleIndex(triangle, 0) : set.simpleIndex(triangle + 1, corner - 1));
            }
        }
    }

    /** Returns each index once, in rising order. */
    int[] distinct() {
        int[] sorted = Arrays.copyOf(indices, size);
        Arrays.sort(sorted);
        int count = 0;
        for (int index : sorted) {
            if (count == 0 || index != sorted[count - 1]) {
                sorted[count++] = index;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    /** Replaces the indices from a position on by their places in a sorted array, plus {@code shift}. */
    void renumber(int from, int[] sorted, int shift) {
        for (int position = from; position < size; position++) {
            indices[position] = Arrays.binarySearch(sorted, indices[position]) + shift;
        }
    }

    void writeTo(Buffer buffer, int offset) {
        buffer.write(offset, indices, size);
    }

    private void reserve(int more) {
        if (size + more > indices.length) {
            indices = Arrays.copyOf(indices, Math.max(Math.addExact(size, more), size + size / 2));
        }
    }
}
