package dev.lucerna.io.model;

import dev.lucerna.io.SceneFileException;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cuts polygons into triangles: a fan if they are convex, and otherwise ear by ear. */
final class Polygons {
    /** Cutting ears takes time by the square of the corners. */
    static final int MOST_CONCAVE_CORNERS = 10_000;

    private final Positions positions;
    private final Words source;
    private final Ints triangles = new Ints();
    private final Vector3d first = new Vector3d();
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d normal = new Vector3d();

    /** The corners in their plane, counter-clockwise. */
    private double[] x = new double[4];

    private double[] y = new double[4];

    Polygons(Positions positions, Words source) {
        this.positions = positions;
        this.source = source;
    }

    /** Returns, until the next call, the triangles' corners as places in the polygon's list of positions. */
    Ints triangulate(Ints polygon) throws SceneFileException {
        triangles.clear();
        int count = polygon.size();
        if (count > 3 && !isConvex(polygon)) {
            cutEars(count);
        } else {
            for (int corner = 2; corner < count; corner++) {
                add(0, corner - 1, corner);
            }
        }
        return triangles;
    }

    private boolean isConvex(Ints polygon) {
        project(polygon);
        int count = polygon.size();
        for (int corner = 0; corner < count; corner++) {
            if (turn(corner, (corner + 1) % count, (corner + 2) % count) < 0) {
                return false;
            }
        }
        return true;
    }

    private void project(Ints polygon) {
        int count = polygon.size();
        if (x.length < count) {
            x = new double[count];
            y = new double[count];
        }
        positions.get(polygon.get(0), first);
        normal.zero();
        for (int corner = 2; corner < count; corner++) {
            positions.get(polygon.get(corner), to).sub(first);
            normal.add(positions.get(polygon.get(corner - 1), from).sub(first).cross(to));
        }
        int axis = normal.maxComponent();
        for (int corner = 0; corner < count; corner++) {
            positions.get(polygon.get(corner), to);
            x[corner] = to.get((axis + 1) % 3);
            y[corner] = to.get((axis + 2) % 3) * Math.signum(normal.get(axis));
        }
    }

    private void cutEars(int count) throws SceneFileException {
        if (count > MOST_CONCAVE_CORNERS) {
            throw source.error("a concave face has " + count + " corners; the limit is " + MOST_CONCAVE_CORNERS);
        }
        int[] next =
                IntStream.range(0, count).map(corner -> (corner + 1) % count).toArray();
        int before = 0;
        // A polygon that crosses itself runs out of ears, or nearly. What is left of it then becomes a fan.
        long attempts = 32L * count;
        for (int left = count, failures = 0; left >= 3; attempts--) {
            int tip = next[before];
            attempts = failures > left ? 0 : attempts;
            if (attempts <= 0 || left == 3 || isEar(before, tip, next)) {
                add(before, tip, next[tip]);
                next[before] = next[tip];
                left--;
                failures = 0;
            } else {
                before = tip;
                failures++;
            }
        }
    }

    private boolean isEar(int a, int b, int[] next) {
        int c = next[b];
        if (turn(a, b, c) < 0) {
            return false;
        }
        for (int other = next[c]; other != a; other = next[other]) {
            // The bridge to a hole visits its two ends twice.
            boolean apart = !(coincide(other, a) || coincide(other, b) || coincide(other, c));
            if (apart && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0) {
                return false;
            }
        }
        return true;
    }

    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    /** Positive for a turn to the left. */
    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }

    private void add(int a, int b, int c) {
        triangles.add(a);
        triangles.add(b);
        triangles.add(c);
    }
}
