package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Turns the scene like a ball under the pointer, so any way can be up. */
public final class TrackballManipulator extends PivotManipulator {
    private static final double BALL_RADIUS = 0.8;

    public TrackballManipulator() {
        super(false);
    }

    @Override
    void rotate(Camera camera, double fromX, double fromY, double toX, double toY) {
        Quaterniond turn = new Quaterniond().rotationTo(onBall(fromX, fromY), onBall(toX, toY));
        CameraMoves.moveScene(camera, new Matrix4d().rotationAround(turn, 0, 0, -getDistance()));
    }

    /** Lifts a pointer position onto a ball whose rim runs out into a hyperbola, so that there is no edge to cross. */
    private static Vector3d onBall(double x, double y) {
        double squared = x * x + y * y;
        double half = BALL_RADIUS * BALL_RADIUS / 2;
        return new Vector3d(x, y, squared < half ? Math.sqrt(2 * half - squared) : half / Math.sqrt(squared));
    }
}
