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

    private static final int PARTING = -1;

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
            case QUADS -> addQuads(set, shift, cutting.keepsCorners() ? WHOLE_QUAD : CUT_QUAD);
            case POLYGON -> {
                if (cutting.keepsCorners()) {
                    addWholePolygon(set, shift, cutting.indexCount(set));
                } else {
                    addMarkedPolygon(set, shift);
                }
            }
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
            if (indices[position] != PARTING) {
                indices[position] = Arrays.binarySearch(sorted, indices[position]) + shift;
            }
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

    private void addWholePolygon(PrimitiveSet set, int shift, int indexCount) {
        for (int position = 0; position < indexCount; position++) {
            indices[size++] = position < set.count() ? set.index(position) + shift : PARTING;
        }
    }

    /** It is a fan whose triangles end in its first corner. */
    private void addMarkedPolygon(PrimitiveSet set, int shift) {
        int hub = set.index(0) + shift;
        for (int corner = 1; corner + 1 < set.count(); corner++) {
            int from = set.index(corner) + shift;
            int to = set.index(corner + 1) + shift;
            addMarked(from, to, true);
            addMarked(to, hub, corner + 2 == set.count());
            addMarked(hub, from, corner == 1);
        }
    }

    private void addMarked(int corner, int next, boolean startsEdge) {
        indices[size++] = corner;
        indices[size++] = startsEdge ? corner : next;
    }

    private void reserve(int more) {
        if (size + more > indices.length) {
            indices = Arrays.copyOf(indices, Math.max(Math.addExact(size, more), size + size / 2));
        }
    }
}
