package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;
import dev.lucerna.viewer.Event.Button;
import java.util.EnumSet;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Moves the camera about a pivot straight ahead of it. The left button rotates. The middle button pans, as do left and
 * right together, or left with shift. The right button and the wheel zoom.
 */
public abstract sealed class PivotManipulator implements CameraManipulator
        permits OrbitManipulator, TrackballManipulator {
    private static final double ZOOM_PER_NOTCH = 0.9;
    private static final double NEAREST_SHARE = 0.01;
    private static final double WIDEST_ZOOM = 1e6;

    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private final boolean zoomsToPointer;
    private boolean shift;
    private double lastX;
    private double lastY;
    private double homeDistance = 1;
    private double distance = 1;

    /** How many times wider an orthographic view has become since the reset. */
    private double widening = 1;

    PivotManipulator(boolean zoomsToPointer) {
        this.zoomsToPointer = zoomsToPointer;
    }

    /** Turns the scene for a drag between two pointer positions. */
    abstract void rotate(Camera camera, double fromX, double fromY, double toX, double toY);

    @Override
    public final void reset(LookAt view) {
        homeDistance = view.distance();
        distance = homeDistance;
        widening = 1;
    }

    @Override
    public final double getDistance() {
        return distance;
    }

    @Override
    public final boolean handle(Event event, Camera camera) {
        if (event instanceof Event.ButtonPressed press) {
            held.add(press.button());
            shift = press.shift();
            lastX = press.x();
            lastY = press.y();
        } else if (event instanceof Event.ButtonReleased release) {
            held.remove(release.button());
        } else if (event instanceof Event.PointerMoved move && !held.isEmpty()) {
            drag(camera, move.x(), move.y());
            lastX = move.x();
            lastY = move.y();
        } else if (event instanceof Event.Scrolled scroll) {
            double factor = Math.pow(ZOOM_PER_NOTCH, scroll.notches());
            zoom(camera, factor, zoomsToPointer ? scroll.x() : 0, zoomsToPointer ? scroll.y() : 0);
        } else {
            return false;
        }
        return true;
    }

    private void drag(Camera camera, double x, double y) {
        if (shift || held.size() > 1 || held.contains(Button.MIDDLE)) {
            slide(camera, x - lastX, y - lastY, 0);
        } else if (held.contains(Button.LEFT)) {
            rotate(camera, lastX, lastY, x, y);
        } else {
            zoom(camera, Math.exp(y - lastY), 0, 0);
        }
    }

    /** Moves what lies at the pivot's depth across the picture, in the pointer's units, and towards the eye. */
    private void slide(Camera camera, double right, double up, double nearer) {
        Matrix4dc projection = camera.getProjectionMatrix();
        double depth = projection.isAffine() ? 1 : distance;
        CameraMoves.moveScene(
                camera,
                new Matrix4d().translation(right * depth / projection.m00(), up * depth / projection.m11(), nearer));
    }

    /** Makes the view {@code factor} times as wide, keeping what is at a point of the picture where it is. */
    private void zoom(Camera camera, double factor, double x, double y) {
        if (camera.getProjectionMatrix().isAffine()) {
            double allowed = Math.max(1 / WIDEST_ZOOM, Math.min(WIDEST_ZOOM, widening * factor)) / widening;
            slide(camera, x * (allowed - 1), y * (allowed - 1), 0);
            CameraMoves.magnify(camera, 1 / allowed);
            widening *= allowed;
        } else {
            double allowed = Math.min(factor, homeDistance * WIDEST_ZOOM / distance);
            slide(camera, x * (allowed - 1), y * (allowed - 1), distance * (1 - allowed));
            // Close up, the eye pushes the pivot ahead of it, so that zooming in never stalls.
            distance = Math.max(distance * allowed, homeDistance * NEAREST_SHARE);
        }
    }
}
