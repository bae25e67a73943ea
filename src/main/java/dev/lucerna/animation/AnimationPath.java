package dev.lucerna.animation;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Require;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Control points at times in seconds. Between two of them, position and scale change linearly and the rotation turns
 * steadily by the short way. Any number of callbacks may share a path.
 */
public final class AnimationPath extends SceneObject {
    private static final int STRIDE = Keys.STRIDE;

    private double[] keys = {};
    private int count;
    private double firstTime;
    private double lastTime;

    /** How many keys the last sample had passed: the first guess for the next. Any value is safe. */
    private int lastPassed;

    /** Differs after each edit, and between paths. */
    private double version = newVersion();

    private boolean moderate = true;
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
        Keys.store(keys, at, time, point);
        moderate &= isModerate(time)
                && isModerate(point.position().length() + point.scale().length());
        Keys.prepareArc(keys, Math.max(index - 1, 0) * STRIDE, at);
        Keys.prepareArc(keys, at, Math.min(index + 1, count - 1) * STRIDE);
        version = newVersion();
        firstTime = keys[0];
        lastTime = keys[(count - 1) * STRIDE];
    }

    public void clear() {
        count = 0;
        moderate = true;
        version = newVersion();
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
            Keys.blend(keys, at, at, 0, pose);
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
        int passed = passed(wrapped);
        Keys.blend(keys, Math.max(passed - 1, 0) * STRIDE, Math.min(passed, count - 1) * STRIDE, wrapped, dest);
        return true;
    }

    /**
     * Does the same by way of a {@link Motion#advance memo}, or returns false if the keys are not {@link #isModerate}.
     */
    boolean sample(double time, Pose dest, double[] memo, int at) {
        double wrapped = wrap(time);
        if (!Keys.surround(memo, at, wrapped) || memo[at + Keys.PAIR] != version) {
            int passed = passed(wrapped);
            if (passed == 0 || passed >= count || !moderate) {
                return moderate && sample(time, dest);
            }
            System.arraycopy(keys, (passed - 1) * STRIDE, memo, at, Keys.PAIR);
            memo[at + Keys.PAIR] = version;
        }
        Keys.blend(memo, at, at + STRIDE, wrapped, dest);
        return true;
    }

    /** Returns whether a number is too small for a product of a few such to overflow. */
    static boolean isModerate(double number) {
        return Math.abs(number) < 1e50;
    }

    /** Reads the two keys that the next sample is likely to need, as a {@link Motion} does. */
    int prefetch() {
        int to = lastPassed * STRIDE;
        return to < STRIDE || to >= keys.length
                ? 0
                : (int) (keys[to - STRIDE] + keys[to - STRIDE / 2] + keys[to] + keys[to - STRIDE + Keys.PAIR - 1]);
    }

    @Override
    protected AnimationPath duplicate(Copier copier) {
        var copy = new AnimationPath(loopMode);
        copy.keys = Arrays.copyOf(keys, count * STRIDE);
        copy.count = count;
        copy.moderate = moderate;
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

    /** Does as {@link #keysUpTo}, trying the last answer first. */
    private int passed(double time) {
        int guess = Math.max(1, Math.min(lastPassed, count - 1));
        if (count < 2 || !Keys.surround(keys, (guess - 1) * STRIDE, time)) {
            guess = keysUpTo(time);
            lastPassed = guess;
        }
        return guess;
    }

    private static double newVersion() {
        return ThreadLocalRandom.current().nextDouble(1, 2);
    }

    private void makeRoom(int index) {
        if (count * STRIDE == keys.length) {
            keys = Arrays.copyOf(keys, Math.multiplyExact(count + count / 2 + 1, STRIDE));
        }
        System.arraycopy(keys, index * STRIDE, keys, (index + 1) * STRIDE, (count - index) * STRIDE);
        count++;
    }
}
