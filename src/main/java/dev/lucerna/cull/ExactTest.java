package dev.lucerna.cull;

import org.joml.Matrix4d;

/** Tests an entry as a traversal would: by its geometry's own box, in its own space. */
final class ExactTest {
    private final Space own = new Space();
    private final Matrix4d world = new Matrix4d();

    /** Returns whether the geometry is to be drawn, and if so makes room for it between near and far. */
    boolean admit(Chunk chunk, int entry, Space space) {
        int slot = chunk.entries.slots[entry];
        return own.setInside(space, chunk.matrix(slot, world)).admit(chunk.geometry(slot), false);
    }
}
