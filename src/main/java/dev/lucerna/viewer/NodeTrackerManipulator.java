package dev.lucerna.viewer;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps the centre of a moving node's bound in the middle of the picture. The user orbits about it, as with an
 * {@link OrbitManipulator}. It starts from the direction and distance that the camera has.
 */
public final class NodeTrackerManipulator implements CameraManipulator {
    private final NodePath path;
    private final Mode mode;
    private final OrbitManipulator orbit;

    // Rigid matrices to the world, from the space that the camera keeps still in.
    private final Matrix4d frame = new Matrix4d();
    private final Matrix4d previous = new Matrix4d();

    private final Matrix4d scratch = new Matrix4d();
    private final BoundingSphere bound = new BoundingSphere();
    private final Vector3d origin = new Vector3d();
    private final Quaterniond attitude = new Quaterniond();
    private boolean lockedOn;

    /** What the camera follows. */
    public enum Mode {
        POSITION,
        /** It also turns with the node, as a chase camera does. */
        POSITION_AND_ATTITUDE
    }

    /** Follows the position of a node that is already in the scene, with +Z up. */
    public NodeTrackerManipulator(Node node) {
        this(NodePath.firstTo(node), Mode.POSITION, new Vector3d(0, 0, 1));
    }

    /** Follows the node that a path leads to, such as that of a hit. {@code up} is in world space, at the start. */
    public NodeTrackerManipulator(NodePath path, Mode mode, Vector3dc up) {
        this.path = Objects.requireNonNull(path, "path");
        this.mode = Objects.requireNonNull(mode, "mode");
        orbit = new OrbitManipulator(up);
    }

    @Override
    public void reset(LookAt view) {
        orbit.reset(view);
        previous.setTranslation(view.center());
        lockedOn = false;
    }

    @Override
    public double getDistance() {
        return orbit.getDistance();
    }

    @Override
    public boolean handle(Event event, Camera camera) {
        return orbit.handle(event, camera);
    }

    @Override
    public boolean update(Camera camera, double time, double elapsed) {
        locate();
        if (!frame.isFinite()) {
            return false;
        }
        if (!lockedOn) {
            previous.set3x3(frame).determineProperties();
            lockedOn = true;
        }
        if (!previous.equals(frame, 0)) {
            Matrix4d undoing = previous.mul(frame.invertAffine(scratch));
            undoing.invertAffine(scratch).transformDirection(orbit.up).normalize();
            camera.setViewMatrix(camera.getViewMatrix().mul(undoing, scratch));
            previous.set(frame);
        }
        return false;
    }

    private void locate() {
        path.computeLocalToWorld(scratch).getTranslation(origin);
        if (mode == Mode.POSITION_AND_ATTITUDE) {
            scratch.getUnnormalizedRotation(attitude).normalize();
        }
        frame.translation(path.computeWorldBound(bound, scratch).isValid() ? bound.center() : origin)
                .rotate(attitude);
    }
}
