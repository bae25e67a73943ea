package dev.lucerna.io.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A named place in a model's tree, and what stands there. */
@SuppressWarnings("serial") // See Model.
final class Part implements Serializable {
    /** Deeper trees would overflow the stack of whoever visits them. */
    static final int GREATEST_DEPTH = 500;

    final @Nullable Part parent;
    final String name;
    final int depth;
    final Matrix4d matrix = new Matrix4d();
    final List<Mesh> meshes = new ArrayList<>();

    /** A loop that replaces the matrix, in order of time. */
    final List<Key> keys = new ArrayList<>();

    @Nullable
    Lamp lamp;

    @Nullable
    Lens lens;

    /** A placement at a time in seconds. */
    record Key(double time, Vector3d position, Quaterniond rotation, Vector3d scale) implements Serializable {}

    /** A camera, whose view matrix starts from the part's space. */
    record Lens(Matrix4d view, Matrix4d projection) implements Serializable {}

    Part(@Nullable Part parent, String name) {
        this.parent = parent;
        this.name = name;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    Matrix4d localToWorld() {
        var world = new Matrix4d(matrix);
        for (Part above = parent; above != null; above = above.parent) {
            world.mulLocal(above.matrix);
        }
        return world;
    }
}
