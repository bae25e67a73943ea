package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.LOD;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * For each {@link LOD} of a recording, what it takes to find its distance from the eye or its size on screen. They are
 * in one flat array, so that choosing among thousands of levels visits no node.
 */
final class Gauges {
    /**
     * A gauge starts with the LOD's centre in the space of its body, or else of the recording. Then comes the length
     * there of the LOD's unit.
     */
    private static final int STRETCH = 3;

    /** In the LOD's own space. A radius is NaN unless the bound's size counts, or it may hide what is in view. */
    private static final int SIZING_RADIUS = 4;

    private static final int HIDING_RADIUS = 5;
    private static final int CENTER = 6;
    private static final int BODY = 9;
    private static final int STRIDE = 10;
    private static final double TOLERANCE = 1e-12;

    private final Bodies bodies;
    private final Agenda agenda;
    private final Numbering numbering = new Numbering();
    private final BitSet sizeable = new BitSet();

    /** The matrices of those that stretch unevenly. It is empty until one of them is read. */
    private final Matrices uneven = new Matrices();

    private final Vector3d center = new Vector3d();
    private final Matrix4d world = new Matrix4d();
    private final Space own = new Space();
    private double[] values = {};
    private @Nullable Row[] rows = {};

    Gauges(Bodies bodies, Agenda agenda) {
        this.bodies = bodies;
        this.agenda = agenda;
    }

    /** Returns the largest stretch of a matrix if it stretches all directions alike, and otherwise NaN. */
    static double ifEven(double stretch, Matrix4dc m) {
        // Only then is its volume the cube of that.
        boolean even = m.isAffine() && Math.abs(m.determinant3x3()) > (1 - TOLERANCE) * stretch * stretch * stretch;
        return even ? stretch : Double.NaN;
    }

    /** Gives a {@link RowKind#LEVELS} row its gauge. */
    void add(Row row) {
        row.number = numbering.take();
        fit();
        rows[row.number] = row;
        sizeable.set(row.number, LevelSizes.hasSizeableLevel((LOD) row.node));
        set(row);
    }

    /** Returns whether an LOD had a {@linkplain LevelSizes sizeable} level when it was recorded. */
    boolean hasSizeableLevel(int gauge) {
        return sizeable.get(gauge);
    }

    void remove(Row row) {
        rows[row.number] = null;
        numbering.giveBack(row.number);
        fit();
    }

    /** Reads a row's gauge from its LOD. */
    void set(Row row) {
        var lod = (LOD) row.node;
        boolean bySize = lod.getRangeMode() == LOD.RangeMode.PIXEL_SIZE_ON_SCREEN;
        boolean hides = RowKind.hasGivenBound(lod) && lod.isCullable();
        Vector3dc middle = bySize ? lod.getBound().center() : lod.getCenter();
        int at = row.number * STRIDE;
        values[at + SIZING_RADIUS] = bySize ? lod.getBound().radius() : Double.NaN;
        values[at + HIDING_RADIUS] = hides ? lod.getBound().radius() : Double.NaN;
        values[at + CENTER] = hides && !middle.equals(lod.getBound().center(), 0) ? Double.NaN : middle.x();
        values[at + CENTER + 1] = middle.y();
        values[at + CENTER + 2] = middle.z();
        place(row, row.inBody(world));
    }

    /** Follows an LOD's move without reading a node. Threads may do so at once for different gauges. */
    void place(Row row, Matrix4dc m) {
        int at = row.number * STRIDE;
        double x = values[at + CENTER];
        double y = values[at + CENTER + 1];
        double z = values[at + CENTER + 2];
        values[at] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        values[at + 1] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        values[at + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
        values[at + STRETCH] = ifEven(RowMajor.largestStretch(m), m);
        values[at + BODY] = row.body();
        if (uneven.capacity() > 0 && Double.isNaN(values[at + STRETCH])) {
            uneven.set(row.number, m);
        }
    }

    /** Returns what an LOD's ranges are compared with, or NaN if it shows nothing at all. */
    double read(int gauge, Space space) {
        int at = gauge * STRIDE;
        int body = (int) values[at + BODY];
        double stretch = values[at + STRETCH] * (body == Bodies.NONE ? 1 : bodies.stretch(body));
        center.set(values[at], values[at + 1], values[at + 2]);
        if (body != Bodies.NONE) {
            bodies.matrices.transform(body, center);
        }
        double hiding = values[at + HIDING_RADIUS];
        if (Double.isNaN(center.x + stretch)) {
            boolean solvable = Double.isNaN(hiding) && Double.isNaN(values[at + SIZING_RADIUS]) && !agenda.isBehind();
            double distance = solvable ? unevenLength(gauge, center.sub(space.getEyeLocal())) : Double.NaN;
            return Double.isNaN(distance) ? ask(requireNonNull(rows[gauge]), space) : distance * space.getLodScale();
        }
        if (!Double.isNaN(hiding) && space.frustum().excludes(center, hiding * stretch)) {
            return Double.NaN;
        }
        return Double.isNaN(values[at + SIZING_RADIUS])
                ? space.getEyeLocal().distance(center) / stretch * space.getLodScale()
                : LOD.sizeOnScreen(space, center, values[at + SIZING_RADIUS] * stretch);
    }

    /** Returns how long an offset in the recording's space is in an LOD's, or NaN if a matrix is flat or projective. */
    private double unevenLength(int gauge, Vector3d offset) {
        int body = (int) values[gauge * STRIDE + BODY];
        double stretch = values[gauge * STRIDE + STRETCH];
        if (body != Bodies.NONE) {
            bodies.matrices.undo(body, offset);
        }
        if (!Double.isNaN(stretch)) {
            return offset.length() / stretch;
        }
        if (uneven.capacity() == 0) {
            uneven.resize(rows.length);
        }
        if (uneven.handedness(gauge) == 0) {
            uneven.set(gauge, requireNonNull(rows[gauge]).inBody(world));
        }
        return uneven.undo(gauge, offset).length();
    }

    /** The numbers here cannot tell with two centres, or under an uneven stretch for a sphere or an edited LOD. */
    private double ask(Row row, Space space) {
        var lod = (LOD) row.node;
        own.setInside(space, row.world(world));
        // A callback may have emptied it earlier in this frame, which leaves it no centre.
        boolean blank = RowKind.hasGivenBound(lod) ? own.culls(lod) : lod.getNumChildren() == 0;
        return blank ? Double.NaN : lod.measure(own);
    }

    private void fit() {
        int length = numbering.fit(rows.length);
        if (length != rows.length) {
            rows = Arrays.copyOf(rows, length);
            values = Arrays.copyOf(values, length * STRIDE);
            uneven.resize(uneven.capacity() == 0 ? 0 : length);
        }
    }
}
