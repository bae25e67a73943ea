package dev.lucerna.cull;

import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Tests an entry as a traversal would: by its geometry's own box, however that is turned. */
final class ExactTest {
    private final Space own = new Space();
    private final Vector3d halves = new Vector3d();
    private final Vector3d center = new Vector3d();
    private final Matrix4d world = new Matrix4d();
    private final Matrix3d axes = new Matrix3d();

    /** Does as {@link #admit} for an entry whose box is in view, and looks closer only where that could matter. */
    boolean admitBoxed(Chunk chunk, int entry, Space space, int cutting, boolean widening) {
        return (cutting == 0 && !(widening && chunk.entries.boxes.mayWiden(entry, space)))
                || admit(chunk, entry, space);
    }

    /** Returns whether the geometry is to be drawn, and if so makes room for it between near and far. */
    boolean admit(Chunk chunk, int entry, Space space) {
        int slot = chunk.entries.slots[entry];
        Boxes boxes = chunk.entries.boxes;
        if (boxes.isBoundless(entry) || chunk.entries.isTurned(entry)) {
            chunk.modelView(slot, space, own.reset(space.lens()).modelView);
            return own.admit(chunk.geometry(slot), false);
        }
        BoxView box = chunk.geometry(slot).getBoundingBox();
        if (chunk.entries.body(entry) != Bodies.NONE) {
            axes.set(chunk.matrix(slot, world));
            world.transformPosition(box.center(center));
        } else {
            chunk.poses.axes(slot, axes);
            boxes.center(entry, center);
        }
        axes.scale(box.max().sub(box.min(), halves).mul(0.5));
        Matrix4d view = space.modelView;
        double depth = Space.depth(view, center.x, center.y, center.z);
        return !space.frustum().excludes(center, axes)
                && space.lens().include(depth, Frustum.reach(axes, view.m02(), view.m12(), view.m22()));
    }
}
