package dev.lucerna.pick;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Either the triangles of a geometry, or its lines and points. */
final class Primitives implements BoxTree.Items {
    private static final int LEAF_SIZE = 10;

    /** The sets that make any, and for each its first item and the geometry's number for its first primitive. */
    private final List<PrimitiveSet> sets = new ArrayList<>();

    private final IntStack firstItems = new IntStack();
    private final IntStack firstNumbers = new IntStack();

    /** Three vertex indices for each item. A line or point repeats its last. */
    private final int[] corners;

    private float[] positions = {};
    private @Nullable BoxTree tree;

    /**
     * For each vertex its last place among the corners, and for each place the one before with the same vertex, or -1.
     * Both are empty until a few vertices move.
     */
    private int[] lastUses = {};

    private int[] earlierUses = {};

    Primitives(List<PrimitiveSet> allSets, boolean faces) {
        int items = 0;
        int number = 0;
        for (PrimitiveSet set : allSets) {
            if (set.simpleCount() > 0 && (set.mode().corners() == 3) == faces) {
                sets.add(set);
                firstItems.accept(items);
                firstNumbers.accept(number);
                items = Math.addExact(items, set.simpleCount());
            }
            number += set.simpleCount() / itemsPerPrimitive(set);
        }
        corners = new int[Math.multiplyExact(items, 3)];
        for (int i = 0; i < sets.size(); i++) {
            list(sets.get(i), 3 * firstItems.get(i));
        }
    }

    /** Fits the hierarchy to the vertices as they are now. */
    void follow(float[] newPositions) {
        positions = newPositions;
        tree = count() == 0 ? null : BoxTree.updated(tree, this, LEAF_SIZE);
    }

    /** Fits the hierarchy again after only some vertices have been overwritten in the positions that it follows. */
    void followMoved(IntStack movedVertices) {
        if (tree == null || movedVertices.size() == 0) {
            return;
        }
        if (lastUses.length == 0) {
            linkUses();
        }
        var moved = new IntStack();
        for (int i = 0; i < movedVertices.size(); i++) {
            for (int use = lastUses[movedVertices.get(i)]; use >= 0; use = earlierUses[use]) {
                moved.accept(use / 3);
            }
            if (moved.size() > BoxTree.few(count())) {
                follow(positions);
                return;
            }
        }
        tree = tree.following(moved, this, LEAF_SIZE);
    }

    long leavesFitted() {
        return tree == null ? 0 : tree.leavesFitted();
    }

    void search(Region region, IntConsumer action) {
        if (tree != null) {
            tree.search(region, action);
        }
    }

    @Override
    public int count() {
        return corners.length / 3;
    }

    @Override
    public void box(int item, float[] dest) {
        int a = corners[3 * item];
        int b = corners[3 * item + 1];
        int c = corners[3 * item + 2];
        for (int axis = 0; axis < 3; axis++) {
            float atA = positions[3 * a + axis];
            float atB = positions[3 * b + axis];
            float atC = positions[3 * c + axis];
            dest[axis] = Math.min(atA, Math.min(atB, atC));
            dest[axis + 3] = Math.max(atA, Math.max(atB, atC));
        }
    }

    Vector3d corner(int item, int corner, Vector3d dest) {
        int at = 3 * corners[3 * item + corner];
        return dest.set(positions[at], positions[at + 1], positions[at + 2]);
    }

    List<Integer> vertexIndices(int item) {
        int at = 3 * item;
        return switch (sets.get(setOf(item)).mode().corners()) {
            case 1 -> List.of(corners[at]);
            case 2 -> List.of(corners[at], corners[at + 1]);
            default -> List.of(corners[at], corners[at + 1], corners[at + 2]);
        };
    }

    /** Returns the geometry's number for the primitive that an item is, or is half of. */
    int number(int item) {
        int set = setOf(item);
        return firstNumbers.get(set) + (item - firstItems.get(set)) / itemsPerPrimitive(sets.get(set));
    }

    private void linkUses() {
        lastUses = new int[positions.length / 3];
        earlierUses = new int[corners.length];
        Arrays.fill(lastUses, -1);
        for (int use = 0; use < corners.length; use++) {
            earlierUses[use] = lastUses[corners[use]];
            lastUses[corners[use]] = use;
        }
    }

    private int setOf(int item) {
        return firstItems.lastAtMost(item);
    }

    private void list(PrimitiveSet set, int start) {
        int count = set.simpleCount();
        if (set.mode() == PrimitiveMode.TRIANGLES) {
            for (int i = 0; i < 3 * count; i++) {
                corners[start + i] = set.index(i);
            }
            return;
        }
        int last = set.mode().corners() - 1;
        for (int i = 0; i < 3 * count; i++) {
            corners[start + i] = set.simpleIndex(i / 3, Math.min(i % 3, last));
        }
    }

    private static int itemsPerPrimitive(PrimitiveSet set) {
        return set.mode() == PrimitiveMode.QUADS || set.mode() == PrimitiveMode.QUAD_STRIP ? 2 : 1;
    }
}
