package dev.lucerna.viewer;

import dev.lucerna.internal.Require;
import dev.lucerna.scene.Camera;
import java.util.EnumSet;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Flies through the scene. Dragging looks around. W, A, S and D or the arrows move, E and Q rise and sink, shift
 * hurries, and the wheel steps forward and back.
 */
public final class FirstPersonManipulator implements CameraManipulator {
    private static final Set<Key> KEYS =
            Set.of(Key.W, Key.A, Key.S, Key.D, Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT, Key.E, Key.Q, Key.SHIFT);
    private static final double RADIANS_PER_HALF_PICTURE = Math.PI / 4;
    private static final double SECONDS_TO_CENTER = 3;
    private static final double SECONDS_PER_NOTCH = 0.25;
    private static final double HURRY = 4;

    private final Vector3dc up;
    private final Set<Key> keys = EnumSet.noneOf(Key.class);
    private final Set<Event.Button> buttons = EnumSet.noneOf(Event.Button.class);
    private final Vector3d step = new Vector3d();
    private final Matrix4d view = new Matrix4d();
    private double distance = 1;
    private double speed = Double.NaN;
    private double lastX;
    private double lastY;
    private boolean moving;

    /** A flight with +Z up. */
    public FirstPersonManipulator() {
        this(new Vector3d(0, 0, 1));
    }

    /** A flight with an up direction in world space, which is copied. */
    public FirstPersonManipulator(Vector3dc up) {
        this.up = CameraMoves.direction(up);
    }

    /** Returns the speed in world units a second. By default it reaches the point of interest in three seconds. */
    public double getSpeed() {
        return Double.isNaN(speed) ? distance / SECONDS_TO_CENTER : speed;
    }

    public void setSpeed(double unitsPerSecond) {
        speed = Require.positive(unitsPerSecond, "speed", "a first-person manipulator");
    }

    @Override
    public void reset(LookAt place) {
        distance = place.distance();
    }

    @Override
    public double getDistance() {
        return distance;
    }

    @Override
    public boolean handle(Event event, Camera camera) {
        if (event instanceof Event.KeyPressed press && KEYS.contains(press.key())) {
            keys.add(press.key());
        } else if (event instanceof Event.KeyReleased release) {
            return keys.remove(release.key());
        } else if (event instanceof Event.ButtonPressed press) {
            buttons.add(press.button());
            lastX = press.x();
            lastY = press.y();
        } else if (event instanceof Event.ButtonReleased release) {
            buttons.remove(release.button());
        } else if (event instanceof Event.PointerMoved move && !buttons.isEmpty()) {
            double yaw = (move.x() - lastX) * RADIANS_PER_HALF_PICTURE;
            CameraMoves.turnLevel(camera, up, yaw, (lastY - move.y()) * RADIANS_PER_HALF_PICTURE, 0);
            lastX = move.x();
            lastY = move.y();
        } else if (event instanceof Event.Scrolled scroll) {
            moveEye(camera, step.set(0, 0, -scroll.notches() * SECONDS_PER_NOTCH * getSpeed()));
        } else {
            return false;
        }
        return true;
    }

    @Override
    public boolean update(Camera camera, double time, double elapsed) {
        camera.getViewMatrix().transformDirection(up, step).mul(held(Key.E, Key.E) - held(Key.Q, Key.Q));
        step.add(held(Key.D, Key.RIGHT) - held(Key.A, Key.LEFT), 0, held(Key.S, Key.DOWN) - held(Key.W, Key.UP));
        boolean wanted = step.lengthSquared() > 0;
        // The time before the first frame with a key down may have been a long sleep.
        if (wanted && moving) {
            moveEye(camera, step.normalize(elapsed * getSpeed() * (keys.contains(Key.SHIFT) ? HURRY : 1)));
        }
        moving = wanted;
        return moving;
    }

    private int held(Key key, Key alternative) {
        return keys.contains(key) || keys.contains(alternative) ? 1 : 0;
    }

    private void moveEye(Camera camera, Vector3dc inEyeSpace) {
        camera.setViewMatrix(
                camera.getViewMatrix().translateLocal(-inEyeSpace.x(), -inEyeSpace.y(), -inEyeSpace.z(), view));
    }
}
