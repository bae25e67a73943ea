package dev.lucerna.cull;

import dev.lucerna.scene.LOD;
import dev.lucerna.scene.PagedLOD;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** For each level of a recording's {@link LOD}s, the range in which it shows and the gate around it. */
final class Gates {
    /** The gate of what lies in no level, which is always open. */
    static final int NONE = 0;

    private static final int NO_GAUGE = -1;
    private static final int GAUGE = 0;
    private static final int PARENT = 1;

    /** What {@link #closedBy} has found, and in which look. */
    private static final int VERDICT = 2;

    private static final int LOOK = 3;
    private static final int STRIDE = 4;

    final Gauges gauges;

    private final Numbering numbering = new Numbering();
    private final BitSet paged = new BitSet();
    private int[] words = {};

    /** The least and the greatest reading of each. */
    private double[] ranges = {};

    private int look;
    private @Nullable Space lookedFrom;

    /** The gauge that was last read in this look, which the next level often has too. */
    private int lastGauge;

    private double lastReading;

    Gates(Bodies bodies, Agenda agenda) {
        gauges = new Gauges(bodies, agenda);
        numbering.take();
    }

    /** Returns a new gate for a child of a {@link RowKind#LEVELS} row. */
    int add(Row parent, int index) {
        int gate = numbering.take();
        fit();
        words[gate * STRIDE + GAUGE] = parent.number;
        words[gate * STRIDE + PARENT] = parent.gate;
        paged.set(gate, parent.node instanceof PagedLOD || isPaged(parent.gate));
        words[gate * STRIDE + LOOK] = look - 1;
        lastGauge = NO_GAUGE;
        LOD.Range range = rangeOf((LOD) parent.node, index);
        ranges[2 * gate] = range == null ? 0 : range.min();
        ranges[2 * gate + 1] = range == null ? 0 : range.max();
        return gate;
    }

    /** Returns whether a gate, or one around it, belongs to a {@link PagedLOD}. */
    boolean isPaged(int gate) {
        return paged.get(gate);
    }

    void remove(int gate) {
        numbering.giveBack(gate);
        fit();
    }

    /** Forgets what was open, since a {@link Space} serves again in later frames. */
    void lookAgain() {
        lookedFrom = null;
    }

    /** Returns the outermost closed gate among one and those around it, or {@link #NONE} if all are open. */
    int closedBy(int gate, Space space) {
        if (space != lookedFrom) {
            lookedFrom = space;
            lastGauge = NO_GAUGE;
            look++;
        }
        if (gate == NONE) {
            return NONE;
        }
        int at = gate * STRIDE;
        if (words[at + LOOK] != look) {
            int outer = words[at + PARENT] == NONE ? NONE : closedBy(words[at + PARENT], space);
            words[at + VERDICT] = outer != NONE || isOpen(gate, space) ? outer : gate;
            words[at + LOOK] = look;
        }
        return words[at + VERDICT];
    }

    private static LOD.@Nullable Range rangeOf(LOD lod, int row) {
        if (!(lod instanceof PagedLOD paged)) {
            return row < lod.getNumRanges() ? lod.getRange(row) : null;
        }
        return row == 0 ? paged.getRangeOfFiles() : row <= lod.getNumRanges() ? paged.getRangeShowing(row - 1) : null;
    }

    private boolean isOpen(int gate, Space space) {
        if (words[gate * STRIDE + GAUGE] != lastGauge) {
            lastGauge = words[gate * STRIDE + GAUGE];
            lastReading = gauges.read(lastGauge, space);
        }
        return ranges[2 * gate] <= lastReading && lastReading < ranges[2 * gate + 1];
    }

    private void fit() {
        int length = numbering.fit(words.length / STRIDE);
        if (length != words.length / STRIDE) {
            words = Arrays.copyOf(words, length * STRIDE);
            ranges = Arrays.copyOf(ranges, 2 * length);
        }
    }
}
