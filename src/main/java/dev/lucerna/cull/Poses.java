package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Where a chunk's slots stand in the recording's space: by their own matrices, and by those of their bodies. */
final class Poses {
    private final Entries entries;
    private final Slots slots;
    private final Bodies bodies;
    private final Matrices product = new Matrices();
    private final Prefetch prefetch = new Prefetch();
    private final Vector3d center = new Vector3d();
    private final Matrix4d scratch = new Matrix4d();

    Poses(Entries entries, Slots slots, Bodies bodies) {
        this.entries = entries;
        this.slots = slots;
        this.bodies = bodies;
        product.makeRoom(1);
    }

    Matrix4d get(int slot, Matrix4d dest) {
        int body = bodyOf(slot);
        if (!slots.hasMatrix(slot) || (body != Bodies.NONE && !bodies.matrices.holds(body))) {
            return dest.set(entries.row(slots.entry(slot)).world(dest));
        }
        if (body == Bodies.NONE) {
            return slots.matrices.get(slot, dest);
        }
        product.multiply(0, slots.matrices, slot, bodies.matrices, body);
        return product.get(0, dest);
    }

    /** Does the work of {@link Chunk#modelView}. */
    Matrix4d modelView(int slot, Space space, Matrix4d dest) {
        if (entries.turns == null || !entries.isTurned(slots.entry(slot))) {
            return RowMajor.postMult(get(slot, dest), space.modelView);
        }
        boolean inPlace = slots.hasMatrix(slot) && slots.matrices.isIdentity(slot) && bodyOf(slot) == Bodies.NONE;
        return entries.turns.turn(slots.entry(slot), inPlace ? null : get(slot, dest), space, dest);
    }

    /** Stores where the matrix of a slot that lies in no body takes each axis. */
    Matrix3d axes(int slot, Matrix3d dest) {
        return slots.hasMatrix(slot) ? slots.matrices.axes(slot, dest) : dest.set(get(slot, scratch));
    }

    int handedness(int slot) {
        int body = bodies.areAllRightHanded() ? Bodies.NONE : bodyOf(slot);
        return slots.matrices.handedness(slot) * (body == Bodies.NONE ? 1 : bodies.matrices.handedness(body));
    }

    /** Does the work of {@link Chunk#place}. */
    void place(int[] listed, int count, Matrix4dc view, float[] dest, int offset, int stride) {
        // Unlike the slots' own matrices, those of bodies are not in the order of drawing.
        int read = 0;
        for (int i = 0; i < count && entries.mayHaveBodies(); i++) {
            int body = bodyOf(listed[i]);
            read += body == Bodies.NONE ? 0 : bodies.matrices.prefetch(body);
        }
        prefetch.keep(read);
        for (int i = 0; i < count; i++) {
            Matrices table = slots.matrices;
            int index = listed[i];
            int body = bodyOf(index);
            if (body != Bodies.NONE && table.isIdentity(index)) {
                table = bodies.matrices;
                index = body;
            } else if (body != Bodies.NONE) {
                product.multiply(0, table, index, bodies.matrices, body);
                table = product;
                index = 0;
            }
            table.place(index, view, dest, offset + i * stride);
        }
    }

    /** Returns the eye-space depth that an entry is sorted by. */
    double depth(int entry, Matrix4dc modelView) {
        if (entries.body(entry) == Bodies.NONE && !entries.guarded[entry]) {
            return entries.boxes.depth(entry, modelView);
        }
        if (entries.isTurned(entry)) {
            requireNonNull(entries.turns).position(entry, center);
        } else {
            requireNonNull(entries.geometries[entry]).getBoundingBox().center(center);
        }
        int slot = entries.slots[entry];
        if (entries.body(entry) == Bodies.NONE && slots.hasMatrix(slot)) {
            slots.matrices.transform(slot, center);
        } else {
            get(slot, scratch).transformPosition(center);
        }
        return Space.depth(modelView, center.x, center.y, center.z);
    }

    private int bodyOf(int slot) {
        return entries.mayHaveBodies() ? entries.body(slots.entry(slot)) : Bodies.NONE;
    }
}
