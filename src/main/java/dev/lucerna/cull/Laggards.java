package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hidden levels and choices whose rows have not followed the transforms above them, by their {@link Gates}. Each
 * catches up when a view opens its gate, and now and then anyway, so that its boxes stay near those of its neighbours.
 */
final class Laggards {
    /** In frames. One lags for once or twice as many, and one that a view has opened keeps up for as many. */
    private static final int PATIENCE = 32;

    private static final int BLOCK = 64;
    private static final int NOT_LAGGING = 0;

    private final Gates gates;
    private @Nullable Row[] rows = {};

    /** For each gate, the frame from which its rows are to follow the next move. */
    private int[] dueIn = {};

    /** Where views differ, the last may have found a gate closed that an earlier one opens in every frame. */
    private int[] wantedUntil = {};

    private boolean[] markedBlocks = {};
    private boolean marked;
    private int frame;

    Laggards(Gates gates) {
        this.gates = gates;
    }

    void resize(int length) {
        rows = Arrays.copyOf(rows, length);
        dueIn = Arrays.copyOf(dueIn, length);
        wantedUntil = Arrays.copyOf(wantedUntil, length);
        markedBlocks = Arrays.copyOf(markedBlocks, (length + BLOCK - 1) / BLOCK);
    }

    void forget(int gate) {
        rows[gate] = null;
        dueIn[gate] = NOT_LAGGING;
        wantedUntil[gate] = 0;
    }

    void beginFrame() {
        frame++;
    }

    /** Returns whether a row whose gate was closed may sit out a move. Threads may ask at once for different rows. */
    boolean admit(Row row) {
        int gate = row.gate;
        if (dueIn[gate] != NOT_LAGGING) {
            dueIn[gate] = frame < dueIn[gate] ? dueIn[gate] : NOT_LAGGING;
        } else if (frame >= wantedUntil[gate]) {
            rows[gate] = row;
            dueIn[gate] = frame + PATIENCE + gate % PATIENCE;
            markedBlocks[gate / BLOCK] = true;
            marked = true;
        }
        return dueIn[gate] != NOT_LAGGING;
    }

    /** Hands over the rows that a view shows, and those that have long stopped moving. They lag no longer. */
    void release(Space space, Consumer<Row> catchingUp) {
        if (!marked) {
            return;
        }
        marked = false;
        for (int block = 0; block < markedBlocks.length; block++) {
            markedBlocks[block] = markedBlocks[block] && releaseBlock(block * BLOCK, space, catchingUp);
            marked |= markedBlocks[block];
        }
    }

    /** Returns whether any are left. */
    private boolean releaseBlock(int first, Space space, Consumer<Row> catchingUp) {
        boolean left = false;
        for (int gate = first, end = Math.min(first + BLOCK, dueIn.length); gate < end; gate++) {
            if (dueIn[gate] == NOT_LAGGING) {
                continue;
            }
            if (frame < dueIn[gate] + PATIENCE && gates.closedBy(gate, space) != Gates.NONE) {
                left = true;
            } else {
                dueIn[gate] = NOT_LAGGING;
                wantedUntil[gate] = frame + PATIENCE;
                catchingUp.accept(requireNonNull(rows[gate]));
            }
        }
        return left;
    }
}
