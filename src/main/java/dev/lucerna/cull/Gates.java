package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.LOD;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * For each level of a recording's {@link LOD}s, the distances from the eye or the sizes on screen at which it shows,
 * and the gate of the level that it lies in. They are in flat arrays, so that choosing among thousands visits no node.
 */
final class Gates {
    /** The gate of what lies in no level, which is always open. */
    static final int NONE = 0;

    /** A gate starts with the LOD's centre in the recording's space. Then comes the length there of the LOD's unit. */
    private static final int STRETCH = 3;

    private static final int MIN = 4;
    private static final int MAX = 5;

    /** In the LOD's own space. A radius is NaN unless the bound's size counts, or it may hide what is in view. */
    private static final int SIZING_RADIUS = 6;

    private static final int HIDING_RADIUS = 7;
    private static final int CENTER = 8;
    private static final int STRIDE = 11;
    private static final double TOLERANCE = 1e-12;
    private static final LOD.Range NEVER = new LOD.Range(0, 0);

    private final Vector3d center = new Vector3d();
    private final Matrix4d world = new Matrix4d();
    private final Space own = new Space();
    private double[] values = {};
    private @Nullable Row[] lods = {};
    private int[] indices = {};

    /** The gate around each, or for one that is not in use the next such. */
    private int[] parents = {};

    /** What {@link #closedBy} has found, and in which look. */
    private int[] verdicts = {};

    private int[] judgedIn = {};
    private int look;
    private @Nullable Space lookedFrom;
    private int count = NONE + 1;
    private int inUse;
    private int firstUnused = NONE;

    /** Returns a new gate for a child of a {@link RowKind#LEVELS} row. */
    int add(Row lod, int index) {
        int gate = firstUnused == NONE ? count++ : firstUnused;
        if (gate >= parents.length) {
            resize(gate + gate / 2 + 1);
        }
        firstUnused = firstUnused == NONE ? NONE : parents[gate];
        inUse++;
        lods[gate] = lod;
        indices[gate] = index;
        parents[gate] = lod.gate;
        judgedIn[gate] = look - 1;
        measure(gate);
        return gate;
    }

    void remove(int gate) {
        lods[gate] = null;
        parents[gate] = firstUnused;
        firstUnused = gate;
        if (--inUse == 0) {
            resize(0);
            count = NONE + 1;
            firstUnused = NONE;
        }
    }

    /** Reads a gate from its LOD. */
    void measure(int gate) {
        Row row = requireNonNull(lods[gate]);
        var lod = (LOD) row.node;
        boolean bySize = lod.getRangeMode() == LOD.RangeMode.PIXEL_SIZE_ON_SCREEN;
        boolean hides = RowKind.hasGivenBound(lod) && lod.isCullable();
        Vector3dc middle = bySize ? lod.getBound().center() : lod.getCenter();
        int at = gate * STRIDE;
        values[at + MIN] = range(lod, gate).min();
        values[at + MAX] = range(lod, gate).max();
        values[at + SIZING_RADIUS] = bySize ? lod.getBound().radius() : Double.NaN;
        values[at + HIDING_RADIUS] = hides ? lod.getBound().radius() : Double.NaN;
        values[at + CENTER] = hides && !middle.equals(lod.getBound().center(), 0) ? Double.NaN : middle.x();
        values[at + CENTER + 1] = middle.y();
        values[at + CENTER + 2] = middle.z();
        place(gate, row.world(world));
    }

    /** Follows the move of a gate's LOD without reading a node. Threads may do so at once for different gates. */
    void place(int gate, Matrix4dc m) {
        int at = gate * STRIDE;
        double x = values[at + CENTER];
        double y = values[at + CENTER + 1];
        double z = values[at + CENTER + 2];
        values[at] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        values[at + 1] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        values[at + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
        // Only a matrix that stretches all directions alike has a volume that is the cube of its largest stretch.
        double stretch = RowMajor.largestStretch(m);
        boolean even = m.isAffine() && Math.abs(m.determinant3x3()) > (1 - TOLERANCE) * stretch * stretch * stretch;
        values[at + STRETCH] = even ? stretch : Double.NaN;
    }

    /** Forgets what was open, since a {@link Space} serves again in later frames. */
    void lookAgain() {
        lookedFrom = null;
    }

    /** Returns the outermost closed gate among one and those around it, or {@link #NONE} if all are open. */
    int closedBy(int gate, Space space) {
        if (space != lookedFrom) {
            lookedFrom = space;
            look++;
        }
        return gate == NONE ? NONE : judgedIn[gate] == look ? verdicts[gate] : judge(gate, space);
    }

    private int judge(int gate, Space space) {
        int outer = closedBy(parents[gate], space);
        judgedIn[gate] = look;
        verdicts[gate] = outer != NONE || isOpen(gate, space) ? outer : gate;
        return verdicts[gate];
    }

    private boolean isOpen(int gate, Space space) {
        int at = gate * STRIDE;
        double stretch = values[at + STRETCH];
        if (Double.isNaN(values[at] + stretch)) {
            return askLod(gate, space);
        }
        center.set(values[at], values[at + 1], values[at + 2]);
        double measure = Double.isNaN(values[at + SIZING_RADIUS])
                ? space.getEyeLocal().distance(center) / stretch * space.getLodScale()
                : LOD.sizeOnScreen(space, center, values[at + SIZING_RADIUS] * stretch);
        return values[at + MIN] <= measure
                && measure < values[at + MAX]
                && (Double.isNaN(values[at + HIDING_RADIUS])
                        || !space.frustum().excludes(center, values[at + HIDING_RADIUS] * stretch));
    }

    /** Under an uneven stretch, or with two centres, the numbers here cannot tell. */
    private boolean askLod(int gate, Space space) {
        Row row = requireNonNull(lods[gate]);
        var lod = (LOD) row.node;
        own.setInside(space, row.world(world));
        return range(lod, gate).contains(lod.measure(own)) && !(RowKind.hasGivenBound(lod) && own.culls(lod));
    }

    /** An LOD that has lost the level is about to be recorded again. */
    private LOD.Range range(LOD lod, int gate) {
        return indices[gate] < lod.getNumRanges() ? lod.getRange(indices[gate]) : NEVER;
    }

    private void resize(int capacity) {
        values = Arrays.copyOf(values, capacity * STRIDE);
        lods = Arrays.copyOf(lods, capacity);
        indices = Arrays.copyOf(indices, capacity);
        parents = Arrays.copyOf(parents, capacity);
        verdicts = Arrays.copyOf(verdicts, capacity);
        judgedIn = Arrays.copyOf(judgedIn, capacity);
    }
}
