package dev.lucerna.cull;

import java.util.ArrayList;
import java.util.List;

/** The rows of one recording that edits have left work for, and how much of that is splicing. */
final class Agenda {
    /** The kinds of work, as bits of {@link Row#pending}, which has room for no more. */
    static final int RECORD = 1;

    static final int MATCH_CHILDREN = 2;
    static final int MEASURE = 4;
    static final int MASK = 8;
    static final int CHOOSE = 16;

    /** See {@link HiddenRows}. */
    static final int DROP_IF_HIDDEN = 32;

    /** A guarded branch is to become live. */
    static final int GIVE_UP = 64;

    private static final int SPLICE = RECORD | MATCH_CHILDREN;

    /** Recording everything is quicker than splicing once more than one row in this many needs it. */
    private static final int ROWS_PER_SPLICE = 4;

    private static final int FEWEST_SPLICES_TO_AVOID = 32;

    private final List<Row> rows = new ArrayList<>();
    private int allWork;
    private int splices;
    private boolean behind;

    int size() {
        return rows.size();
    }

    Row get(int index) {
        return rows.get(index);
    }

    /** Returns whether any row has any of some kinds of work. */
    boolean has(int work) {
        return (allWork & work) != 0;
    }

    /** Returns whether a cull would show something out of date. A guard that is to be given up shows nothing. */
    boolean isBehind() {
        return behind;
    }

    boolean hasSplices() {
        return has(SPLICE);
    }

    /** Returns whether splicing beats recording all of so many rows. */
    boolean isWorthSplicing(int rowCount) {
        return splices <= FEWEST_SPLICES_TO_AVOID + rowCount / ROWS_PER_SPLICE;
    }

    void add(Row row, int work) {
        if ((work & SPLICE) != 0 && row.isInGuardedBranch()) {
            // What has been edited may be again, and a live row takes no notice.
            giveUpGuardOf(row);
        } else if ((work & ~row.pending & SPLICE) != 0 && !addsRowsToKeep(row)) {
            splices++;
        }
        if (row.pending == 0) {
            rows.add(row);
        }
        row.pending = (byte) (row.pending | work);
        allWork |= work;
        behind |= work != GIVE_UP && !row.behindGuard;
    }

    /** Has the guarded branch that a row is, or lies in, made live. */
    void giveUpGuardOf(Row row) {
        Row guard = row;
        while (guard.behindGuard && guard.parent != null) {
            guard = guard.parent;
        }
        add(guard, GIVE_UP);
    }

    void clear() {
        rows.clear();
        allWork = 0;
        splices = 0;
        behind = false;
    }

    /** Such splices end by themselves, but would not if recording everything kept dropping the hidden rows. */
    private static boolean addsRowsToKeep(Row row) {
        return row.kind == RowKind.CHOICE ? Choices.keepsRows(row) && row.has(CHOOSE) : row.kind == RowKind.HIDDEN;
    }
}
