package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.LOD;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * For each entry, the distances from the eye at which the {@link LOD} above it shows it. They are in one flat array, so
 * that choosing among thousands of levels visits no node.
 */
final class Gates {
    /** After the LOD's centre in the recording's space: its units in one of the recording's, and the range. */
    private static final int UNITS = 3;

    private static final int MIN = 4;
    private static final int MAX = 5;
    static final int STRIDE = 6;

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
        Matrix4dc m = above.world(scratch);
        Vector3dc center = lod.getCenter();
        gates[at] = m.m00() * center.x() + m.m10() * center.y() + m.m20() * center.z() + m.m30();
        gates[at + 1] = m.m01() * center.x() + m.m11() * center.y() + m.m21() * center.z() + m.m31();
        gates[at + 2] = m.m02() * center.x() + m.m12() * center.y() + m.m22() * center.z() + m.m32();
        // Only a matrix that stretches all directions alike has a volume that is the cube of its largest stretch.
        double stretch = RowMajor.largestStretch(m);
        boolean even = m.isAffine() && Math.abs(m.determinant3x3()) > (1 - TOLERANCE) * stretch * stretch * stretch;
        gates[at + UNITS] = even ? 1 / stretch : Double.NaN;
        gates[at + MIN] = lod.getRange(row.level.index).min();
        gates[at + MAX] = lod.getRange(row.level.index).max();
    }

    /**
     * Returns whether {@link #isOpen} can tell. Under an uneven stretch, distances must be taken in the LOD's space.
     */
    static boolean isKnown(double[] gates, int entry) {
        return !Double.isNaN(gates[entry * STRIDE + UNITS]);
    }

    static boolean isOpen(double[] gates, int entry, Vector3dc eye, double lodScale) {
        int at = entry * STRIDE;
        double distance = eye.distance(gates[at], gates[at + 1], gates[at + 2]) * gates[at + UNITS] * lodScale;
        return gates[at + UNITS] == 0 || (gates[at + MIN] <= distance && distance < gates[at + MAX]);
    }
}
