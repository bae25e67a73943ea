package dev.lucerna.io.model;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Turns an animation path, as its callback plays it, into one loop of keys from time 0. */
final class PathSampler {
    /** The share of a loop over which the jump from its end to its start is made. */
    private static final double JUMP = 1e-5;

    private PathSampler() {}

    /** Returns no keys for a path that stands still or is inverted. */
    static List<Part.Key> keysOf(AnimationPathCallback callback) {
        AnimationPath path = callback.getAnimationPath();
        double speed = callback.getTimeMultiplier();
        if (path == null || path.isEmpty() || path.getPeriod() == 0 || speed == 0 || callback.getUseInverseMatrix()) {
            return List.of();
        }
        boolean swings = path.getLoopMode() == AnimationPath.LoopMode.SWING;
        boolean once = path.getLoopMode() == AnimationPath.LoopMode.NO_LOOPING;
        double offset = callback.getTimeOffset();
        double end = Math.max(path.getFirstTime() / speed, path.getLastTime() / speed) + offset;
        double length = once && end > 0 ? end : (swings ? 2 : 1) * path.getPeriod() / Math.abs(speed);
        var times = new ArrayList<>(List.of(end - JUMP * length));
        for (double time : path.getControlPoints().keySet()) {
            times.add(time / speed + offset);
            if (swings) {
                times.add((2 * path.getLastTime() - time) / speed + offset);
            }
        }
        // Files hold times as floats, which must rise.
        var moments = new TreeSet<>(List.of(0f, (float) length));
        times.forEach(time -> moments.add((float) (time - Math.floor(time / length) * length)));
        var keys = new ArrayList<Part.Key>();
        for (float moment : moments) {
            // Look a little inside each stretch, so that rounding never lands on the wrong side of the jump.
            double time = Math.min(moment + JUMP / 10 * length, length - JUMP / 10 * length);
            ControlPoint point =
                    path.getInterpolatedControlPoint((time - offset) * speed).orElseThrow();
            keys.add(new Part.Key(
                    moment,
                    new Vector3d(point.position()),
                    new Quaterniond(point.rotation()),
                    new Vector3d(point.scale())));
        }
        return keys;
    }
}
