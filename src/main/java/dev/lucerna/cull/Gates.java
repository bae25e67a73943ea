package dev.lucerna.cull;

import dev.lucerna.scene.LOD;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each level of a recording's {@link LOD}s, the range in which it shows, and the gate of the level around it. */
final class Gates {
    /** The gate of what lies in no level, which is always open. */
    static final int NONE = 0;

    private static final int GAUGE = 0;
    private static final int PARENT = 1;

    /** What {@link #closedBy} has found, and in which look. */
    private static final int VERDICT = 2;

    private static final int LOOK = 3;
    private static final int STRIDE = 4;

    final Gauges gauges = new Gauges();

    private final Numbering numbering = new Numbering();
    private int[] words = {};

    /** The least and the greatest reading of each. */
    private double[] ranges = {};

    private int look;
    private @Nullable Space lookedFrom;

    /** The gauge that was last read in this look, which the next level often has too. */
    private int lastGauge;

    private double lastReading;

    Gates() {
        numbering.take();
    }

    /** Returns a new gate for a child of a {@link RowKind#LEVELS} row. */
    int add(Row lod, int index) {
        int gate = numbering.take();
        fit();
        words[gate * STRIDE + GAUGE] = lod.gauge;
        words[gate * STRIDE + PARENT] = lod.gate;
        words[gate * STRIDE + LOOK] = look - 1;
        lastGauge = -1;
        // An LOD that has lost the level is about to be recorded again.
        var node = (LOD) lod.node;
        boolean lost = index >= node.getNumRanges();
        ranges[2 * gate] = lost ? 0 : node.getRange(index).min();
        ranges[2 * gate + 1] = lost ? 0 : node.getRange(index).max();
        return gate;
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
            lastGauge = -1;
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
