package dev.lucerna.viewer;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import dev.lucerna.viewer.Event.Button;
import java.util.EnumSet;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Turns the scene like a ball under the pointer. The left button rotates. The middle button pans, as do left and right
 * together, or left with shift. The right button and the wheel zoom.
 */
public final class TrackballManipulator implements CameraManipulator {
    private static final double BALL_RADIUS = 0.8;
    private static final double ZOOM_PER_NOTCH = 0.9;
    private static final double NEAREST_SHARE = 0.01;
    private static final double FARTHEST_SHARE = 1e6;

    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private boolean shift;
    private double lastX;
    private double lastY;
    private double homeDistance = 1;

    /** How far ahead of the eye the pivot is. */
    private double distance = 1;

    @Override
    public void reset(LookAt view) {
        homeDistance = view.eye().distance(view.center());
        distance = homeDistance;
    }

    @Override
    public boolean handle(Event event, Camera camera) {
        if (event instanceof Event.ButtonPressed press) {
            held.add(press.button());
            shift = press.shift();
            lastX = press.x();
            lastY = press.y();
        } else if (event instanceof Event.ButtonReleased release) {
            held.remove(release.button());
        } else if (event instanceof Event.PointerMoved move && !held.isEmpty()) {
            moveScene(camera, drag(move.x(), move.y(), camera.getProjectionMatrix()));
            lastX = move.x();
            lastY = move.y();
        } else if (event instanceof Event.Scrolled scroll) {
            moveScene(camera, zoom(Math.pow(ZOOM_PER_NOTCH, scroll.notches())));
        } else {
            return false;
        }
        return true;
    }

    private static void moveScene(Camera camera, Matrix4dc inEyeSpace) {
        camera.setViewMatrix(RowMajor.product(camera.getViewMatrix(), inEyeSpace));
    }

    private Matrix4d drag(double x, double y, Matrix4dc projection) {
        if (shift || held.size() > 1 || held.contains(Button.MIDDLE)) {
            return pan(x - lastX, y - lastY, projection);
        }
        return held.contains(Button.LEFT) ? rotate(onBall(lastX, lastY), onBall(x, y)) : zoom(Math.exp(y - lastY));
    }

    /** Keeps what lies at the pivot's depth under the pointer. */
    private Matrix4d pan(double right, double up, Matrix4dc projection) {
        double depth = projection.isAffine() ? 1 : distance;
        return new Matrix4d().translation(right * depth / projection.m00(), up * depth / projection.m11(), 0);
    }

    private Matrix4d rotate(Vector3dc from, Vector3dc to) {
        return new Matrix4d().rotationAround(new Quaterniond().rotationTo(from, to), 0, 0, -distance);
    }

    /** Close up, the eye pushes the pivot ahead of it, so that zooming in never stalls. */
    private Matrix4d zoom(double factor) {
        double wanted = Math.min(distance * factor, homeDistance * FARTHEST_SHARE);
        double advance = distance - wanted;
        distance = Math.max(wanted, homeDistance * NEAREST_SHARE);
        return new Matrix4d().translation(0, 0, advance);
    }

    /** Lifts a pointer position onto a ball whose rim runs out into a hyperbola, so that there is no edge to cross. */
    private static Vector3d onBall(double x, double y) {
        double squared = x * x + y * y;
        double half = BALL_RADIUS * BALL_RADIUS / 2;
        return new Vector3d(x, y, squared < half ? Math.sqrt(2 * half - squared) : half / Math.sqrt(squared));
    }
}
