package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Extents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The transforms of one recording that have moved and are yet to be refreshed. <em>Light</em> ones are numbered, for
 * threads to share. A <em>heavy</em> one is too much for one thread, so its moving limbs join the light ones.
 */
final class MovedRows {
    private static final int MOST_NODES_OF_A_LIGHT_ROW = 2048;
    private static final int NODES_IN_A_PIECE = 384;

    private final List<Row> heavy = new ArrayList<>();

    /** Beyond {@link #count} it holds those of the last frame, since storing a reference costs more than comparing. */
    private @Nullable Row[] light = {};

    private int count;
    private int countBefore;
    private int limbs;
    private long nodes;

    /** What {@link Row#movedIn} is for the rows that have moved. */
    private int round = 1;

    static boolean isHeavy(Row row) {
        return Extents.paths(row.node) > MOST_NODES_OF_A_LIGHT_ROW;
    }

    boolean isEmpty() {
        return count == 0 && heavy.isEmpty();
    }

    boolean contains(@Nullable Row row) {
        return row != null && row.movedIn == round;
    }

    /** Does the part of {@link #add} that threads may do at once, and returns whether that is all of it. */
    boolean mark(Row row) {
        row.movedIn = round;
        return row.listed || contains(row.outerFrame());
    }

    /** A transform that lies right inside another of them is not listed, but refreshed with that. */
    void add(Row row) {
        if (mark(row)) {
            return;
        }
        row.listed = true;
        if (isHeavy(row)) {
            heavy.add(row);
        } else {
            append(row);
        }
    }

    /** Adds a light row that lies below a heavy one, whose own move has been followed. */
    void addLimb(Row row) {
        append(row);
        limbs++;
    }

    /** Takes out a heavy row that is to be refreshed, or returns null if none is left. */
    @Nullable
    Row takeHeavy() {
        while (!heavy.isEmpty()) {
            Row row = heavy.remove(heavy.size() - 1);
            if (unlist(row)) {
                return row;
            }
        }
        return null;
    }

    int lightCount() {
        return count;
    }

    /** Returns how many light rows make a fair piece of work for a thread. */
    int rowsInAPiece() {
        return (int) Math.max(1, (long) NODES_IN_A_PIECE * count / nodes);
    }

    Row light(int index) {
        return requireNonNull(light[index]);
    }

    /** Takes note that a light row's turn has come, and returns whether it is to be refreshed. */
    boolean takeLight(int index) {
        return index >= count - limbs || unlist(light(index));
    }

    /** Forgets the moves, once every row has been taken. */
    void endRound() {
        Arrays.fill(light, Math.min(count, countBefore), countBefore, null);
        countBefore = count;
        count = 0;
        limbs = 0;
        nodes = 0;
        round++;
    }

    /** Lets go of the rows. */
    void clear() {
        endRound();
        light = new Row[0];
        countBefore = 0;
        heavy.clear();
    }

    private void append(Row row) {
        if (count == light.length) {
            light = Arrays.copyOf(light, count + count / 2 + 1);
        }
        if (light[count] != row) {
            light[count] = row;
        }
        count++;
        nodes += Extents.paths(row.node);
    }

    /** Returns false if the row has gone, or will be refreshed with one above it. */
    private boolean unlist(Row row) {
        row.listed = false;
        Row above = row.outerFrame();
        while (above != null && !contains(above)) {
            above = above.outerFrame();
        }
        return above == null && !row.discarded;
    }
}
