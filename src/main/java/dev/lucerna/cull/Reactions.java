package dev.lucerna.cull;

import static dev.lucerna.cull.Agenda.CHOOSE;
import static dev.lucerna.cull.Agenda.MASK;
import static dev.lucerna.cull.Agenda.MATCH_CHILDREN;
import static dev.lucerna.cull.Agenda.MEASURE;
import static dev.lucerna.cull.Agenda.RECORD;
import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Change;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodeObserver;

/** What work each edit of a row's node leaves for the next frame. */
final class Reactions {
    private Reactions() {}

    static void react(Row row, Change change) {
        if (row.isInGuardedBranch() && endsGuard(row, change)) {
            row.recording.agenda.giveUpGuardOf(row);
        } else if (row.isOnProbation() && !suitsBody(row, change)) {
            row.probation = Guard.PROBATION;
        }
        if (change != Change.TRANSFORM) {
            reactToEdit(row, change);
        } else if (row.kind.isPlaced() && !row.isPinned()) {
            reactToMove(row);
        }
    }

    /** Unlike {@link Change#BOUND}, this is never the mere echo of the node's own move. */
    static void reactToInnerBound(Row row) {
        if (row.isOnProbation()) {
            row.probation = Guard.PROBATION;
        } else if (row.guarded && row.isBody()) {
            row.recording.agenda.add(row, MEASURE);
        }
    }

    private static boolean endsGuard(Row row, Change change) {
        return (change == Change.TRANSFORM && row.isPinned()) || row.recording.phase == Recording.Phase.IN_USE;
    }

    private static boolean suitsBody(Row row, Change change) {
        return change == Change.BOUND || (change == Change.TRANSFORM && row.recording.instancing);
    }

    private static void reactToMove(Row row) {
        if (row.liesInBody()) {
            row.recording.agenda.add(row, MEASURE);
            return;
        }
        // Following a matrix now, while its memory is at hand, is quicker than coming back. Parts are set one by one.
        boolean quick = (row.kind.isLeaf() || row.isBody())
                && row.node instanceof MatrixTransform
                && NodeObserver.hasFewObservers(row.node);
        if (!quick || !row.followConcurrently(row.recording.scratch)) {
            row.recording.moves.moved.add(row);
        }
    }

    private static void reactToEdit(Row row, Change change) {
        int work = workFor(row, change);
        if (change == Change.RELEASE) {
            row.recording.hiddenRows.release(row);
        } else if (work != 0) {
            row.recording.agenda.add(row, work);
            if (row.chunk != null && row.kind.isLeaf() && work != MASK) {
                row.chunk.behind = true;
            }
        } else if (change == Change.CHILDREN && row.kind == RowKind.FILES) {
            row.recording.mayHoldUnloaded = true;
        }
    }

    private static int workFor(Row row, Change change) {
        boolean standsForNode = row.parent != null && row.kind != RowKind.FILES;
        return switch (change) {
            case ROLE -> standsForNode ? RECORD : 0;
            case MASK -> standsForNode ? workForMask(row) : 0;
            case CHILDREN -> workForChildren(row.kind);
            case TRANSFORM, RELEASE -> 0;
            case VERTICES, PRIMITIVES -> row.kind.isLeaf() ? MEASURE : 0;
            case BOUND -> goesByBound(row) ? MEASURE : 0;
        };
    }

    private static int workForMask(Row row) {
        if (row.kind == RowKind.HIDDEN) {
            return row.hasHidingMask() ? 0 : RECORD;
        }
        boolean sameState = row.hasHidingMask() || keepsReceivingShadows(row);
        return sameState && row.isWorthKeepingHidden() ? MASK : RECORD;
    }

    /** A mask that has none of the receive mask's bits changes the state below it. */
    private static boolean keepsReceivingShadows(Row row) {
        int receiveMask = requireNonNull(row.parent).state.receiveMask;
        return row.state.receiveMask == receiveMask && (row.node.getNodeMask() & receiveMask) != 0;
    }

    private static int workForChildren(RowKind kind) {
        return switch (kind) {
            case LEVELS, LEAF, PLACED_LEAF -> RECORD;
            case GROUP, TRANSFORM -> MATCH_CHILDREN;
            case CHOICE -> CHOOSE;
            case BILLBOARD -> MATCH_CHILDREN | MEASURE;
            case HIDDEN, LIVE, FILES, FOLDED, CARRIER -> 0;
        };
    }

    private static boolean goesByBound(Row row) {
        return switch (row.kind) {
            case LIVE, FILES, FOLDED, LEVELS, BILLBOARD -> true;
            case LEAF, PLACED_LEAF, GROUP, TRANSFORM, CHOICE -> row.guarded && !row.isBody() && !awaitsMeasuring(row);
            case HIDDEN, CARRIER -> false;
        };
    }

    /** Returns whether a move has left a row's box to be worked out in the next frame. */
    private static boolean awaitsMeasuring(Row row) {
        return row.recording.phase == Recording.Phase.BETWEEN_FRAMES
                && row.chunk != null
                && row.chunk.moves.isUnmeasured(row);
    }
}
