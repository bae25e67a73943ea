package dev.lucerna.animation;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Require;
import dev.lucerna.math.Quaternions;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Control points at times in seconds. Between two of them, position and scale change linearly and the rotation turns
 * steadily by the short way. Any number of callbacks may share a path.
 */
public final class AnimationPath extends SceneObject {
    // Each key is one run of numbers, time first. The angle and heading are those of the arc to the next rotation.
    private static final int POSITION = 1;
    private static final int SCALE = 4;
    private static final int ROTATION = 7;
    private static final int HEADING = 11;
    private static final int ANGLE = 15;
    private static final int STRIDE = 16;

    private static final int TERMS = 10;
    private static final double[] COSINE = taylorTerms(0);
    private static final double[] SINE = taylorTerms(1);

    private double[] keys = {};
    private int count;
    private double firstTime;
    private double lastTime;

    /** How many keys the last sample had passed: the first guess for the next. Any value is safe. */
    private int lastPassed;

    private LoopMode loopMode = LoopMode.LOOP;

    /** What happens before the first key and after the last. */
    public enum LoopMode {
        /** The path runs back and forth. */
        SWING,

        /** The path starts again. At the last key's time it is already at the first key. */
        LOOP,

        /** The path rests at its nearer end. */
        NO_LOOPING
    }

    /** An empty path that loops. */
    public AnimationPath() {}

    public AnimationPath(LoopMode loopMode) {
        setLoopMode(loopMode);
    }

    public LoopMode getLoopMode() {
        return loopMode;
    }

    public void setLoopMode(LoopMode mode) {
        loopMode = requireNonNull(mode, "mode");
    }

    /** Adds a key, replacing any other at that time. Adding them by rising time is fastest. */
    public void insert(double time, ControlPoint point) {
        Require.finite(time, "key time", this);
        requireNonNull(point, "point");
        int index = keysUpTo(time);
        if (index > 0 && keys[(index - 1) * STRIDE] == time) {
            index--;
        } else {
            makeRoom(index);
        }
        int at = index * STRIDE;
        keys[at] = time;
        store(at + POSITION, point.position());
        store(at + SCALE, point.scale());
        store(at + ROTATION, point.rotation());
        prepareArc(Math.max(index - 1, 0));
        prepareArc(index);
        firstTime = keys[0];
        lastTime = keys[(count - 1) * STRIDE];
    }

    public void clear() {
        count = 0;
        firstTime = 0;
        lastTime = 0;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Returns a snapshot of the keys, by rising time. */
    public NavigableMap<Double, ControlPoint> getControlPoints() {
        var points = new TreeMap<Double, ControlPoint>();
        var pose = new Pose();
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            blend(at, at, 0, pose);
            points.put(keys[at], controlPoint(pose));
        }
        return points;
    }

    /** Returns the first key's time, or 0 if there is none. */
    public double getFirstTime() {
        return firstTime;
    }

    /** Returns the last key's time, or 0 if there is none. */
    public double getLastTime() {
        return lastTime;
    }

    public double getPeriod() {
        return getLastTime() - getFirstTime();
    }

    /** Returns the placement at any time, or nothing if the path is empty. */
    public Optional<ControlPoint> getInterpolatedControlPoint(double time) {
        var pose = new Pose();
        return sample(Require.finite(time, "time", this), pose) ? Optional.of(controlPoint(pose)) : Optional.empty();
    }

    /** Stores the placement at a time in {@code dest}, and returns whether there is one. */
    boolean sample(double time, Pose dest) {
        if (count == 0) {
            return false;
        }
        double wrapped = count == 1 ? time : wrap(time);
        int passed = Math.max(1, Math.min(lastPassed, count - 1));
        // One test for both ends, or the JIT would compile all this again when a path first starts over.
        if (count == 1 || !((wrapped - keys[(passed - 1) * STRIDE]) * (keys[passed * STRIDE] - wrapped) > 0)) {
            passed = keysUpTo(wrapped);
            lastPassed = passed;
        }
        int from = Math.max(passed - 1, 0) * STRIDE;
        int to = Math.min(passed, count - 1) * STRIDE;
        blend(from, to, from == to ? 0 : (wrapped - keys[from]) / (keys[to] - keys[from]), dest);
        return true;
    }

    /** Reads the two keys that the next sample is likely to need, as a {@link Motion} does. */
    int prefetch() {
        int to = lastPassed * STRIDE;
        return to < STRIDE || to >= keys.length
                ? 0
                : (int) (keys[to - STRIDE] + keys[to - STRIDE / 2] + keys[to] + keys[to + ROTATION - 1]);
    }

    @Override
    protected AnimationPath duplicate(Copier copier) {
        var copy = new AnimationPath(loopMode);
        copy.keys = Arrays.copyOf(keys, count * STRIDE);
        copy.count = count;
        copy.firstTime = firstTime;
        copy.lastTime = lastTime;
        return copy;
    }

    private static ControlPoint controlPoint(Pose pose) {
        return new ControlPoint(pose.position, pose.rotation, pose.scale);
    }

    private double wrap(double time) {
        if (loopMode == LoopMode.NO_LOOPING) {
            return time;
        }
        double period = getPeriod();
        double laps = (time - firstTime) / period;
        double fraction =
                loopMode == LoopMode.LOOP ? laps - Math.floor(laps) : Math.abs(laps - 2 * Math.rint(laps / 2));
        return firstTime + fraction * period;
    }

    /** Returns how many keys are at or before a time. */
    private int keysUpTo(double time) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keys[middle * STRIDE] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void blend(int from, int to, double ratio, Pose dest) {
        lerp(from + POSITION, to + POSITION, ratio, dest.position);
        lerp(from + SCALE, to + SCALE, ratio, dest.scale);
        double angle = keys[from + ANGLE];
        if (angle == 0) {
            turn(from, 1, ratio, dest.rotation);
            if (ratio != 0) {
                dest.rotation.normalize();
            }
            return;
        }
        turn(from, series(COSINE, ratio * angle), ratio * angle * series(SINE, ratio * angle), dest.rotation);
    }

    /**
     * Sums a series in x squared. Up to a right angle that is as exact as {@link Math#sin}, and several times faster.
     */
    private static double series(double[] terms, double x) {
        double square = x * x;
        double fourth = square * square;
        double even = 0;
        double odd = 0;
        for (int i = TERMS - 2; i >= 0; i -= 2) {
            even = even * fourth + terms[i];
            odd = odd * fourth + terms[i + 1];
        }
        return even + odd * square;
    }

    /** Returns the coefficients of the cosine's Taylor series for 0, and for 1 those of the sine divided by x. */
    private static double[] taylorTerms(int firstPower) {
        var terms = new double[TERMS];
        terms[0] = 1;
        for (int i = 1; i < TERMS; i++) {
            int power = firstPower + 2 * i;
            terms[i] = -terms[i - 1] / (power * (power - 1));
        }
        return terms;
    }

    private void lerp(int from, int to, double ratio, Vector3d dest) {
        dest.set(
                keys[from] + (keys[to] - keys[from]) * ratio,
                keys[from + 1] + (keys[to + 1] - keys[from + 1]) * ratio,
                keys[from + 2] + (keys[to + 2] - keys[from + 2]) * ratio);
    }

    private Quaterniond turn(int key, double kept, double gained, Quaterniond dest) {
        return dest.set(
                keys[key + ROTATION] * kept + keys[key + HEADING] * gained,
                keys[key + ROTATION + 1] * kept + keys[key + HEADING + 1] * gained,
                keys[key + ROTATION + 2] * kept + keys[key + HEADING + 2] * gained,
                keys[key + ROTATION + 3] * kept + keys[key + HEADING + 3] * gained);
    }

    private void prepareArc(int index) {
        int from = index * STRIDE;
        int to = Math.min(index + 1, count - 1) * STRIDE;
        var heading = new Quaterniond();
        keys[from + ANGLE] =
                Quaternions.arc(turn(from, 1, 0, new Quaterniond()), turn(to, 1, 0, new Quaterniond()), heading);
        store(from + HEADING, heading);
    }

    private void makeRoom(int index) {
        if (count * STRIDE == keys.length) {
            keys = Arrays.copyOf(keys, Math.multiplyExact(count + count / 2 + 1, STRIDE));
        }
        System.arraycopy(keys, index * STRIDE, keys, (index + 1) * STRIDE, (count - index) * STRIDE);
        count++;
    }

    private void store(int at, Vector3dc value) {
        keys[at] = value.x();
        keys[at + 1] = value.y();
        keys[at + 2] = value.z();
    }

    private void store(int at, Quaterniondc value) {
        keys[at] = value.x();
        keys[at + 1] = value.y();
        keys[at + 2] = value.z();
        keys[at + 3] = value.w();
    }
}
