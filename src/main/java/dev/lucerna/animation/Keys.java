package dev.lucerna.animation;

import dev.lucerna.internal.Pose;
import dev.lucerna.math.Quaternions;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The keys of a path as runs of numbers in an array, time first, and what lies between them. */
final class Keys {
    private static final int POSITION = 1;
    private static final int SCALE = 4;
    private static final int ROTATION = 7;

    /** The heading and the angle are those of the arc to the next rotation. */
    private static final int HEADING = 11;

    private static final int ANGLE = 15;
    static final int STRIDE = 16;

    /** How many numbers of two neighbours it takes to blend them. */
    static final int PAIR = STRIDE + ROTATION;

    private static final int TERMS = 10;
    private static final double[] COSINE = taylorTerms(0);
    private static final double[] SINE = taylorTerms(1);

    private Keys() {}

    static void store(double[] keys, int at, double time, ControlPoint point) {
        keys[at] = time;
        store(keys, at + POSITION, point.position());
        store(keys, at + SCALE, point.scale());
        store(keys, at + ROTATION, point.rotation());
    }

    /** Returns whether a time is after one key's and before the next's. */
    static boolean surround(double[] keys, int at, double time) {
        // One test for both ends, or the JIT would compile its callers again when a path first starts over.
        return (time - keys[at]) * (keys[at + STRIDE] - time) > 0;
    }

    /** Stores the placement at a time between two keys, or that of a key if both are the same. */
    static void blend(double[] keys, int from, int to, double time, Pose dest) {
        double ratio = from == to ? 0 : (time - keys[from]) / (keys[to] - keys[from]);
        lerp(keys, from + POSITION, to + POSITION, ratio, dest.position);
        lerp(keys, from + SCALE, to + SCALE, ratio, dest.scale);
        double angle = keys[from + ANGLE];
        if (angle == 0) {
            turn(keys, from, 1, ratio, dest.rotation);
            if (ratio != 0) {
                dest.rotation.normalize();
            }
            return;
        }
        turn(keys, from, series(COSINE, ratio * angle), ratio * angle * series(SINE, ratio * angle), dest.rotation);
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

    private static void lerp(double[] keys, int from, int to, double ratio, Vector3d dest) {
        dest.set(
                keys[from] + (keys[to] - keys[from]) * ratio,
                keys[from + 1] + (keys[to + 1] - keys[from + 1]) * ratio,
                keys[from + 2] + (keys[to + 2] - keys[from + 2]) * ratio);
    }

    private static Quaterniond turn(double[] keys, int key, double kept, double gained, Quaterniond dest) {
        return dest.set(
                keys[key + ROTATION] * kept + keys[key + HEADING] * gained,
                keys[key + ROTATION + 1] * kept + keys[key + HEADING + 1] * gained,
                keys[key + ROTATION + 2] * kept + keys[key + HEADING + 2] * gained,
                keys[key + ROTATION + 3] * kept + keys[key + HEADING + 3] * gained);
    }

    /** Works out the turn from one key to the next. */
    static void prepareArc(double[] keys, int from, int to) {
        var heading = new Quaterniond();
        keys[from + ANGLE] = Quaternions.arc(
                turn(keys, from, 1, 0, new Quaterniond()), turn(keys, to, 1, 0, new Quaterniond()), heading);
        store(keys, from + HEADING, heading);
    }

    private static void store(double[] keys, int at, Vector3dc value) {
        keys[at] = value.x();
        keys[at + 1] = value.y();
        keys[at + 2] = value.z();
    }

    private static void store(double[] keys, int at, Quaterniondc value) {
        keys[at] = value.x();
        keys[at + 1] = value.y();
        keys[at + 2] = value.z();
        keys[at + 3] = value.w();
    }
}
