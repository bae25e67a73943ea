package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Facing;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * For each entry that is a child of a {@link Billboard}, where it stands and how it turns. They are in one flat array,
 * so that turning thousands visits no node. One recording serves many views, so nothing turned is kept.
 */
final class Turns {
    /** One more than the ordinal of the mode, or 0 if the entry has none. */
    private static final int MODE = 0;

    private static final int POSITION = 1;
    private static final int AXIS = 4;
    private static final int NORMAL = 7;
    private static final int STRIDE = 10;
    private static final List<Billboard.Mode> MODES = List.of(Billboard.Mode.values());

    private final Facing facing = new Facing();
    private final Vector3d position = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Space own = new Space();
    private double[] values = {};

    void resize(int capacity) {
        values = Arrays.copyOf(values, capacity * STRIDE);
    }

    void copy(int from, Turns dest, int to, int count) {
        System.arraycopy(values, from * STRIDE, dest.values, to * STRIDE, count * STRIDE);
    }

    boolean has(int entry) {
        return values[entry * STRIDE + MODE] != 0;
    }

    void clear(int entry) {
        values[entry * STRIDE + MODE] = 0;
    }

    /** Stores where an entry stands in its billboard. */
    Vector3d position(int entry, Vector3d dest) {
        return get(entry * STRIDE + POSITION, dest);
    }

    /** Stores the turn of a billboard's child, and a box that holds it however it turns. */
    void measure(int entry, Row row, Matrix4dc world, Boxes boxes) {
        var billboard = (Billboard) requireNonNull(row.parent).node;
        // Its edits are reported only if its bound has been read since the last.
        billboard.getBound();
        // A billboard that has lost children is about to be measured again.
        Vector3dc place = row.index < billboard.getNumChildren() ? billboard.getPosition(row.index) : position.zero();
        int at = entry * STRIDE;
        values[at + MODE] = billboard.getMode().ordinal() + 1;
        put(at + POSITION, place);
        put(at + AXIS, billboard.getAxis());
        put(at + NORMAL, billboard.getNormal());

        SphereView bound = row.node.getBound();
        boolean cullable = row.node.isCullable();
        boxes.measureBall(entry, world, place, cullable ? bound.center().length() + bound.radius() : 0, cullable);
    }

    /**
     * Stores an entry's matrix to eye space, and returns it.
     *
     * @param world the matrix from the billboard's space to {@code outer}, or null if they are the same
     */
    Matrix4d turn(int entry, @Nullable Matrix4dc world, Space outer, Matrix4d dest) {
        Space space = world == null ? outer : own.setInside(outer, world);
        int at = entry * STRIDE;
        facing.set(get(at + AXIS, axis), get(at + NORMAL, normal));
        Billboard.Mode mode = MODES.get((int) values[at + MODE] - 1);
        return facing.turn(dest.set(space.modelView), mode, get(at + POSITION, position), space.getEyeLocal());
    }

    private void put(int at, Vector3dc vector) {
        values[at] = vector.x();
        values[at + 1] = vector.y();
        values[at + 2] = vector.z();
    }

    private Vector3d get(int at, Vector3d dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }
}
