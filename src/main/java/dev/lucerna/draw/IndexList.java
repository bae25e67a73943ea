package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import java.util.Arrays;
import java.util.List;

/** Collects primitive sets as lists of separate primitives, so that many sets need only one draw call. */
final class IndexList {
    /** The corners of a whole quad, and those of the triangles that a {@link PrimitiveSet} cuts it into. */
    private static final List<Integer> WHOLE_QUAD = List.of(0, 1, 2, 3);

    private static final List<Integer> CUT_QUAD = List.of(0, 1, 3, 1, 2, 3);

    private int[] indices;
    private int size;

    IndexList(int expectedSize) {
        indices = new int[expectedSize];
    }

    /** Returns the mode of the points, lines or triangles with a number of corners. */
    static PrimitiveMode modeOf(int corners) {
        return corners == 1 ? PrimitiveMode.POINTS : corners == 2 ? PrimitiveMode.LINES : PrimitiveMode.TRIANGLES;
    }

    int size() {
        return size;
    }

    /** Adds a set's primitives, with {@code shift} added to each index. Only triangles can be reversed. */
    void add(PrimitiveSet set, Cutting cutting, int shift, boolean reversed) {
        reserve(cutting.indexCount(set));
        switch (cutting.modeOf(set)) {
            case QUADS -> addQuads(set, shift, cutting == Cutting.NONE ? WHOLE_QUAD : CUT_QUAD);
            case POLYGON -> addPolygon(set, shift, cutting);
            default -> addSimple(set, shift, reversed);
        }
    }

    /** Adds a set's indices as they are. */
    void addUnchanged(PrimitiveSet set) {
        reserve(set.count());
        for (int position = 0; position < set.count(); position++) {
            indices[size++] = set.index(position);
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

    /** Reversing a triangle swaps its first two corners, since the last gives the flat colour. */
    private void addSimple(PrimitiveSet set, int shift, boolean reversed) {
        int corners = set.mode().corners();
        int count = set.simpleCount();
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

    /** Adds some corners of each of a set's quads. */
    private void addQuads(PrimitiveSet set, int shift, List<Integer> corners) {
        for (int triangle = 0; triangle < set.simpleCount(); triangle += 2) {
            for (int i = 0; i < corners.size(); i++) {
                int corner = corners.get(i);
                // The second triangle has all the corners but the first.
                indices[size++] = shift
                        + (corner == 0 ? set.simpleIndex(triangle, 0) : set.simpleIndex(triangle + 1, corner - 1));
            }
        }
    }

    /**
     * Cut, it is a fan whose triangles end in its first corner. The last of them comes second, so a shader knows the
     * two that have a further edge without being told how many there are.
     */
    private void addPolygon(PrimitiveSet set, int shift, Cutting cutting) {
        for (int i = 0, count = cutting.indexCount(set); i < count; i++) {
            int triangle = i < 3 ? 0 : i < 6 ? count / 3 - 1 : i / 3 - 1;
            int corner = cutting == Cutting.NONE ? i : i % 3 == 2 ? 0 : triangle + i % 3 + 1;
            indices[size++] = set.index(corner) + shift;
        }
    }

    private void reserve(int more) {
        if (size + more > indices.length) {
            indices = Arrays.copyOf(indices, Math.max(Math.addExact(size, more), size + size / 2));
        }
    }
}
