package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.LOD;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * For each entry, the distances from the eye or the sizes on screen at which the {@link LOD} above it shows it. They
 * are in one flat array, so that choosing among thousands of levels visits no node.
 */
final class Gates {
    /** A gate starts with the LOD's centre in the recording's space. Then comes the length there of the LOD's unit. */
    private static final int STRETCH = 3;

    private static final int MIN = 4;
    private static final int MAX = 5;

    /**
     * In the LOD's own space. A radius is NaN unless the bound's size counts, or unless it may hide what is in view.
     */
    private static final int SIZING_RADIUS = 6;

    private static final int HIDING_RADIUS = 7;
    private static final int CENTER = 8;
    static final int STRIDE = 11;

    private static final double TOLERANCE = 1e-12;

    private Gates() {}

    /** Stores a row's gate. One that is all zeros is always open. */
    static void measure(double[] gates, int entry, Row row, Matrix4d scratch) {
        int at = entry * STRIDE;
        // An LOD that has lost this level is about to be recorded again.
        if (row.level == null || row.level.index >= ((LOD) requireNonNull(row.level.parent).node).getNumRanges()) {
            Arrays.fill(gates, at, at + STRIDE, 0);
            return;
        }
        Row above = requireNonNull(row.level.parent);
        var lod = (LOD) above.node;
        boolean bySize = lod.getRangeMode() == LOD.RangeMode.PIXEL_SIZE_ON_SCREEN;
        boolean hides = RowKind.hasGivenBound(lod) && lod.isCullable();
        Vector3dc center = bySize ? lod.getBound().center() : lod.getCenter();
        gates[at + MIN] = lod.getRange(row.level.index).min();
        gates[at + MAX] = lod.getRange(row.level.index).max();
        gates[at + SIZING_RADIUS] = bySize ? lod.getBound().radius() : Double.NaN;
        gates[at + HIDING_RADIUS] = hides ? lod.getBound().radius() : Double.NaN;
        gates[at + CENTER] = hides && !center.equals(lod.getBound().center(), 0) ? Double.NaN : center.x();
        gates[at + CENTER + 1] = center.y();
        gates[at + CENTER + 2] = center.z();
        place(gates, at, above.world(scratch));
    }

    /** Follows a row's move without reading a node, or returns false if its matrix is not that of its LOD. */
    static boolean move(double[] gates, int entry, Row row, Matrix4dc world) {
        if (row.level == null) {
            return true;
        }
        if (row.frame != requireNonNull(row.level.parent).frame) {
            return false;
        }
        place(gates, entry * STRIDE, world);
        return true;
    }

    /**
     * Returns whether {@link #isOpen} can tell, which under an uneven stretch or with two centres it cannot.
     */
    static boolean isKnown(double[] gates, int entry) {
        return !Double.isNaN(gates[entry * STRIDE] + gates[entry * STRIDE + STRETCH]);
    }

    static boolean isOpen(double[] gates, int entry, Space space, Vector3d center) {
        int at = entry * STRIDE;
        double stretch = gates[at + STRETCH];
        if (stretch == 0) {
            return true;
        }
        center.set(gates[at], gates[at + 1], gates[at + 2]);
        double measure = Double.isNaN(gates[at + SIZING_RADIUS])
                ? space.getEyeLocal().distance(center) / stretch * space.getLodScale()
                : LOD.sizeOnScreen(space, center, gates[at + SIZING_RADIUS] * stretch);
        return gates[at + MIN] <= measure
                && measure < gates[at + MAX]
                && (Double.isNaN(gates[at + HIDING_RADIUS])
                        || !space.frustum().excludes(center, gates[at + HIDING_RADIUS] * stretch));
    }

    private static void place(double[] gates, int at, Matrix4dc m) {
        double x = gates[at + CENTER];
        double y = gates[at + CENTER + 1];
        double z = gates[at + CENTER + 2];
        gates[at] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        gates[at + 1] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        gates[at + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
        // Only a matrix that stretches all directions alike has a volume that is the cube of its largest stretch.
        double stretch = RowMajor.largestStretch(m);
        boolean even = m.isAffine() && Math.abs(m.determinant3x3()) > (1 - TOLERANCE) * stretch * stretch * stretch;
        gates[at + STRETCH] = even ? stretch : Double.NaN;
    }
}
