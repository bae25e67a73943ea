package dev.lucerna.pick;

import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Finds the part of a primitive that lies behind an area of the picture. */
final class Clipper {
    /** A vertex is x, y, depth and w as in {@link Probe#toArea}, then the shares of the second and third corners. */
    private static final int STRIDE = 6;

    private static final int DEPTH = 2;
    private static final int W = 3;
    private static final int SECOND = 4;
    private static final int THIRD = 5;

    /** Each of six planes adds one vertex to a triangle, or up to half as many again if rounding has dented it. */
    private static final int MOST_VERTICES = 36;

    /** The shares of the second and third corners in the point that was found last. */
    double second;

    double third;

    /** How far from the area's middle that point is, where 1 is its edge. */
    double offset;

    private final Matrix4d toArea = new Matrix4d();
    private final Vector4d projected = new Vector4d();
    private double[] polygon = new double[STRIDE * MOST_VERTICES];
    private double[] spare = new double[STRIDE * MOST_VERTICES];
    private int length;
    private double nearDepth;
    private double farDepth;

    void begin(Matrix4dc model, Matrix4dc worldToArea, Lens lens) {
        RowMajor.multiply(model, worldToArea, toArea);
        nearDepth = Math.max(lens.nearDepth(), -Double.MAX_VALUE);
        farDepth = Math.min(lens.farDepth(), Double.MAX_VALUE);
    }

    /** Finds the point in the area with the least depth, and returns whether there is one. */
    boolean findNearest(Vector3dc a, Vector3dc b, Vector3dc c, boolean face) {
        if (!clip(a, b, face ? c : null)) {
            return false;
        }
        int nearest = least(DEPTH, 1);
        second = polygon[nearest + SECOND];
        third = polygon[nearest + THIRD];
        offset = 0;
        return true;
    }

    /** Finds the point of a line that looks closest to the middle, and returns whether it is in the inner circle. */
    boolean findClosest(Vector3dc a, Vector3dc b) {
        if (!clip(a, b, null)) {
            return false;
        }
        int start = least(SECOND, 1);
        int end = least(SECOND, -1);
        double startW = polygon[start + W];
        double endW = polygon[end + W];
        double x = polygon[start] / startW;
        double y = polygon[start + 1] / startW;
        double runX = polygon[end] / endW - x;
        double runY = polygon[end + 1] / endW - y;
        double runSquared = runX * runX + runY * runY;
        double endOn = polygon[start + DEPTH] <= polygon[end + DEPTH] ? 0 : 1;
        double onScreen = runSquared < 1e-12 ? endOn : Math.max(0, Math.min(1, -(x * runX + y * runY) / runSquared));
        double inSpace = onScreen * startW / (onScreen * startW + (1 - onScreen) * endW);
        second = polygon[start + SECOND] + inSpace * (polygon[end + SECOND] - polygon[start + SECOND]);
        third = 0;
        offset = Math.hypot(x + onScreen * runX, y + onScreen * runY);
        return offset <= 1;
    }

    private boolean clip(Vector3dc a, Vector3dc b, @Nullable Vector3dc c) {
        length = 0;
        add(a, 0, 0);
        add(b, 1, 0);
        if (c != null) {
            add(c, 0, 1);
        }
        for (int axis = 0; axis < 2; axis++) {
            keep(axis, 1, 1, 0);
            keep(axis, -1, 1, 0);
        }
        keep(DEPTH, 1, 0, -nearDepth);
        keep(DEPTH, -1, 0, farDepth);
        return length > 0;
    }

    private void add(Vector3dc corner, double secondShare, double thirdShare) {
        toArea.transform(projected.set(corner, 1));
        polygon[length++] = projected.x;
        polygon[length++] = projected.y;
        polygon[length++] = projected.z;
        polygon[length++] = projected.w;
        polygon[length++] = secondShare;
        polygon[length++] = thirdShare;
    }

    /** Keeps the part where {@code sign * vertex[axis] + timesW * w + constant >= 0}. */
    private void keep(int axis, int sign, int timesW, double constant) {
        int kept = 0;
        for (int at = 0; at < length; at += STRIDE) {
            int next = (at + STRIDE) % length;
            double here = sign * polygon[at + axis] + timesW * polygon[at + W] + constant;
            double there = sign * polygon[next + axis] + timesW * polygon[next + W] + constant;
            if (here >= 0) {
                System.arraycopy(polygon, at, spare, kept, STRIDE);
                kept += STRIDE;
            }
            if (here * there < 0) {
                double share = here / (here - there);
                for (int i = 0; i < STRIDE; i++) {
                    spare[kept++] = polygon[at + i] + share * (polygon[next + i] - polygon[at + i]);
                }
            }
        }
        double[] clipped = spare;
        spare = polygon;
        polygon = clipped;
        length = kept;
    }

    /** Returns the vertex with the least {@code sign * vertex[axis]}. */
    private int least(int axis, int sign) {
        int best = 0;
        for (int at = STRIDE; at < length; at += STRIDE) {
            if (sign * polygon[at + axis] < sign * polygon[best + axis]) {
                best = at;
            }
        }
        return best;
    }
}
