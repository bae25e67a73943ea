package dev.lucerna.viewer;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.scene.Camera;
import java.util.Objects;

/**
 * Flies the camera along a path, whose control points place an eye that looks along its -Z with +Y up. The flight
 * follows the simulation time, and going home starts it again.
 */
public final class AnimationPathManipulator implements CameraManipulator {
    private final AnimationPath path;
    private final AnimationPathCallback player;
    private double distance = 1;
    private double startTime = Double.NaN;
    private double lastTime = Double.NaN;

    /** Shares {@code path}, so later edits of it are followed. */
    public AnimationPathManipulator(AnimationPath path) {
        this.path = Objects.requireNonNull(path, "path");
        player = new AnimationPathCallback(path);
        player.setUseInverseMatrix(true);
    }

    @Override
    public void reset(LookAt view) {
        distance = view.distance();
        startTime = Double.NaN;
        lastTime = Double.NaN;
    }

    @Override
    public double getDistance() {
        return distance;
    }

    @Override
    public boolean update(Camera camera, double time, double elapsed) {
        if (Double.isNaN(startTime)) {
            startTime = time;
        }
        player.setTimeOffset(startTime - time - path.getFirstTime());
        player.update(camera);
        boolean paused = time == lastTime;
        boolean ended = path.getLoopMode() == AnimationPath.LoopMode.NO_LOOPING && time - startTime >= path.getPeriod();
        lastTime = time;
        return !paused && !ended && path.getPeriod() > 0;
    }
}
