package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Extents;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows that threads are to refresh in one frame, and how many make a fair piece of that work. */
final class MovedRows {
    private static final int NODES_IN_A_PIECE = 384;

    /** Beyond {@link #count} it holds those of the last frame, since storing a reference costs more than comparing. */
    private @Nullable Row[] rows = {};

    private int count;
    private int countBefore;
    private long nodes;

    int count() {
        return count;
    }

    Row get(int index) {
        return requireNonNull(rows[index]);
    }

    int rowsInAPiece() {
        return (int) Math.max(1, (long) NODES_IN_A_PIECE * count / Math.max(nodes, 1));
    }

    void add(Row row) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count + count / 2 + 1);
        }
        if (rows[count] != row) {
            rows[count] = row;
        }
        count++;
        nodes += Extents.paths(row.node);
    }

    void endFrame() {
        Arrays.fill(rows, Math.min(count, countBefore), countBefore, null);
        countBefore = count;
        count = 0;
        nodes = 0;
    }

    /** Lets go of the rows. */
    void clear() {
        rows = new Row[0];
        count = 0;
        countBefore = 0;
        nodes = 0;
    }
}
