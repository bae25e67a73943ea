package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Fixes the camera to a node, as a camera on a robot's wrist is. It takes no input. */
public final class MountedManipulator implements CameraManipulator {
    private final NodePath path;
    private final LookAt mount;
    private final Matrix4d matrix = new Matrix4d();
    private final Vector3d eye = new Vector3d();
    private final Vector3d center = new Vector3d();
    private final Vector3d up = new Vector3d();
    private double distance = 1;

    /** Mounts the camera on a node that is already in the scene. {@code mount} is in the space inside the node. */
    public MountedManipulator(Node node, LookAt mount) {
        this(NodePath.firstTo(node), mount);
    }

    /** Mounts the camera on the occurrence of a node that a path leads to. */
    public MountedManipulator(NodePath path, LookAt mount) {
        this.path = Objects.requireNonNull(path, "path");
        this.mount = Objects.requireNonNull(mount, "mount");
    }

    @Override
    public void reset(LookAt view) {}

    @Override
    public double getDistance() {
        return distance;
    }

    @Override
    public boolean update(Camera camera, double time, double elapsed) {
        path.computeLocalToWorld(matrix);
        matrix.transformPosition(mount.eye(), eye);
        matrix.transformPosition(mount.center(), center);
        matrix.transformDirection(mount.up(), up);
        // A node that is scaled to nothing gives no view, so the last one stays.
        if (matrix.setLookAt(eye, center, up).isFinite()) {
            camera.setViewMatrix(matrix);
            distance = eye.distance(center);
        }
        return false;
    }
}
