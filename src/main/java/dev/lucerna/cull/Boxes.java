package dev.lucerna.cull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import java.util.Arrays;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Axis-aligned boxes in one flat array, each as a centre and three half sizes, for testing many in a row. */
final class Boxes {
    /** The half size of what is never culled. Infinity would turn plane tests into NaN. */
    private static final double BOUNDLESS = 1e150;

    private static final int STRIDE = 6;

    /** A loose box leaves room for this many times the way that its content has gone since it was last set. */
    private static final double LEAD = 8;

    private double[] values;

    Boxes(int capacity) {
        values = new double[capacity * STRIDE];
    }

    void resize(int capacity) {
        if (values.length < capacity * STRIDE) {
            values = Arrays.copyOf(values, capacity * STRIDE);
        }
    }

    void copy(int from, Boxes dest, int to, int count) {
        System.arraycopy(values, from * STRIDE, dest.values, to * STRIDE, count * STRIDE);
    }

    /** Sets the box around another that has a matrix to the recording's space. */
    void measure(int index, BoxView box, Matrix4dc world, boolean cullable) {
        if (!box.isValid()) {
            setBoundless(index, world);
            return;
        }
        Vector3dc min = box.min();
        double halfX = (box.max().x() - min.x()) / 2;
        double halfY = (box.max().y() - min.y()) / 2;
        double halfZ = (box.max().z() - min.z()) / 2;
        setCenter(index, world, min.x() + halfX, min.y() + halfY, min.z() + halfZ);
        setHalves(index, world, halfX, halfY, halfZ, cullable);
    }

    /** Sets the box around the bound of a row that is visited. */
    void measureLive(int index, Row row, Matrix4dc world) {
        if (!row.isVisitedOnlyInView()) {
            setBoundless(index, world);
            return;
        }
        measureBall(
                index, world, row.node.getBound().center(), row.node.getBound().radius(), true);
    }

    void measureBall(int index, Matrix4dc world, Vector3dc center, double radius, boolean cullable) {
        setCenter(index, world, center.x(), center.y(), center.z());
        setHalves(index, world, radius, radius, radius, cullable);
    }

    /** Makes a box hold nothing, and have been nowhere. */
    void clear(int index) {
        Arrays.fill(values, index * STRIDE, (index + 1) * STRIDE, Double.NaN);
    }

    /**
     * Keeps a box loosely around the same one of another array, taken through a matrix and then grown by a margin.
     *
     * @return whether it has changed
     */
    boolean keepAround(int index, Boxes others, Matrix4dc m, double margin) {
        int at = index * STRIDE;
        double[] v = others.values;
        double x = m.m00() * v[at] + m.m10() * v[at + 1] + m.m20() * v[at + 2] + m.m30();
        double y = m.m01() * v[at] + m.m11() * v[at + 1] + m.m21() * v[at + 2] + m.m31();
        double z = m.m02() * v[at] + m.m12() * v[at + 1] + m.m22() * v[at + 2] + m.m32();
        double halfX = margin + others.reach(at, m.m00(), m.m10(), m.m20());
        double halfY = margin + others.reach(at, m.m01(), m.m11(), m.m21());
        double halfZ = margin + others.reach(at, m.m02(), m.m12(), m.m22());
        double mostSpare = (halfX + halfY + halfZ) / 3;
        if (m.isAffine()
                && holds(at, x, halfX, mostSpare)
                && holds(at + 1, y, halfY, mostSpare)
                && holds(at + 2, z, halfZ, mostSpare)) {
            return false;
        }
        follow(at, x, halfX, mostSpare);
        follow(at + 1, y, halfY, mostSpare);
        follow(at + 2, z, halfZ, mostSpare);
        limit(at, m.isAffine());
        return true;
    }

    /** Sets a box to just hold some of another array. */
    void fit(int index, Boxes others, int from, int to) {
        double[] v = others.values;
        double minX = Double.POSITIVE_INFINITY;
        double minY = minX;
        double minZ = minX;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = maxX;
        double maxZ = maxX;
        for (int at = from * STRIDE; at < to * STRIDE; at += STRIDE) {
            minX = Math.min(minX, v[at] - v[at + 3]);
            minY = Math.min(minY, v[at + 1] - v[at + 4]);
            minZ = Math.min(minZ, v[at + 2] - v[at + 5]);
            maxX = Math.max(maxX, v[at] + v[at + 3]);
            maxY = Math.max(maxY, v[at + 1] + v[at + 4]);
            maxZ = Math.max(maxZ, v[at + 2] + v[at + 5]);
        }
        span(index * STRIDE, minX, maxX);
        span(index * STRIDE + 1, minY, maxY);
        span(index * STRIDE + 2, minZ, maxZ);
    }

    /** Becomes a box for each {@code step} of the first {@code count} of another array. */
    void fitEach(Boxes others, int count, int step) {
        resize((count + step - 1) / step);
        for (int from = 0; from < count; from += step) {
            fit(from / step, others, from, Math.min(from + step, count));
        }
    }

    /** Returns the sum of a box's half sizes. */
    double size(int index) {
        return values[index * STRIDE + 3] + values[index * STRIDE + 4] + values[index * STRIDE + 5];
    }

    /** Grows a box to hold one of another array. */
    void expand(int index, Boxes others, int other) {
        for (int at = index * STRIDE, from = other * STRIDE; at < index * STRIDE + 3; at++, from++) {
            double center = others.values[from];
            double half = others.values[from + 3];
            if (Math.abs(center - values[at]) + half > values[at + 3]) {
                span(
                        at,
                        Math.min(values[at] - values[at + 3], center - half),
                        Math.max(values[at] + values[at + 3], center + half));
            }
        }
    }

    /** Grows {@code dest} around a box, or only around its centre if it is boundless. */
    void addTo(BoundingBox dest, int index) {
        int at = index * STRIDE;
        double x = values[at];
        double y = values[at + 1];
        double z = values[at + 2];
        dest.expandBy(x, y, z);
        if (!isBoundless(index)) {
            dest.expandBy(x - values[at + 3], y - values[at + 4], z - values[at + 5]);
            dest.expandBy(x + values[at + 3], y + values[at + 4], z + values[at + 5]);
        }
    }

    boolean isBoundless(int index) {
        return values[index * STRIDE + 3] >= BOUNDLESS;
    }

    Vector3d center(int index, Vector3d dest) {
        return dest.set(values[index * STRIDE], values[index * STRIDE + 1], values[index * STRIDE + 2]);
    }

    /** Returns which of some planes cut a box, as {@link Frustum#cutting} does. */
    int cutting(int index, Frustum frustum, int planes) {
        int at = index * STRIDE;
        return frustum.cutting(
                planes, values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
    }

    /** Returns whether the gap to a box of another array exceeds a length, and a share of their largest half sizes. */
    boolean isClearOf(int index, Boxes others, int other, double length, double share) {
        double[] v = others.values;
        int at = index * STRIDE;
        int from = other * STRIDE;
        double gap = Double.NEGATIVE_INFINITY;
        double size = 0;
        for (int axis = 0; axis < 3; axis++) {
            double halves = values[at + 3 + axis] + v[from + 3 + axis];
            gap = Math.max(gap, Math.abs(values[at + axis] - v[from + axis]) - halves);
            size = Math.max(size, halves);
        }
        return gap > length && gap > share * size;
    }

    /** Returns the eye-space depth of a box's centre. */
    double depth(int index, Matrix4dc modelView) {
        int at = index * STRIDE;
        return Space.depth(modelView, values[at], values[at + 1], values[at + 2]);
    }

    double nearestDepth(int index, Matrix4dc modelView) {
        return depth(index, modelView) - depthReach(index, modelView);
    }

    /** Returns how far in depth a box reaches from its centre. */
    double depthReach(int index, Matrix4dc modelView) {
        int at = index * STRIDE;
        return Space.depthReach(modelView, values[at + 3], values[at + 4], values[at + 5]);
    }

    /** Returns whether something in a box could move the near or the far plane. */
    boolean mayWiden(int index, Space space) {
        return space.lens().mayWiden(depth(index, space.modelView), depthReach(index, space.modelView));
    }

    private double reach(int at, double x, double y, double z) {
        return Math.abs(x) * values[at + 3] + Math.abs(y) * values[at + 4] + Math.abs(z) * values[at + 5];
    }

    private boolean holds(int at, double center, double half, double mostSpare) {
        double spare = values[at + 3] - half;
        return Math.abs(center - values[at]) <= spare && spare <= LEAD * mostSpare;
    }

    /** Room is left only along an axis that has needed it, so what stays level stays out of near and far's way. */
    private void follow(int at, double center, double half, double mostSpare) {
        double drift = Math.abs(center - values[at]) + Math.max(half - values[at + 3], 0);
        values[at] = center;
        values[at + 3] = half + (drift > 0 ? Math.min(LEAD * drift, mostSpare) : 0);
    }

    private void span(int at, double min, double max) {
        values[at] = (min + max) / 2;
        values[at + 3] = (max - min) / 2;
    }

    private void setBoundless(int index, Matrix4dc world) {
        setCenter(index, world, 0, 0, 0);
        setHalves(index, world, 0, 0, 0, false);
    }

    private void setCenter(int index, Matrix4dc m, double x, double y, double z) {
        int at = index * STRIDE;
        values[at] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        values[at + 1] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        values[at + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
    }

    private void setHalves(int index, Matrix4dc m, double x, double y, double z, boolean cullable) {
        int at = index * STRIDE;
        values[at + 3] = Math.abs(m.m00()) * x + Math.abs(m.m10()) * y + Math.abs(m.m20()) * z;
        values[at + 4] = Math.abs(m.m01()) * x + Math.abs(m.m11()) * y + Math.abs(m.m21()) * z;
        values[at + 5] = Math.abs(m.m02()) * x + Math.abs(m.m12()) * y + Math.abs(m.m22()) * z;
        limit(at, cullable && m.isAffine());
    }

    /** Makes a box boundless unless it is cullable and its numbers are moderate. */
    private void limit(int at, boolean cullable) {
        double extent = values[at + 3]
                + values[at + 4]
                + values[at + 5]
                + Math.abs(values[at] + values[at + 1] + values[at + 2]);
        if (!cullable || !(extent < BOUNDLESS)) {
            removeBounds(at);
        }
    }

    private void removeBounds(int at) {
        if (!Double.isFinite(values[at] + values[at + 1] + values[at + 2])) {
            Arrays.fill(values, at, at + 3, 0);
        }
        Arrays.fill(values, at + 3, at + STRIDE, BOUNDLESS);
    }
}
