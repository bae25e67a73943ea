package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.State;
import org.jspecify.annotations.Nullable;

/** A chunk's {@link Merge}, and when to plan the next. The more often edits undo one, the longer that waits. */
final class Merging {
    private static final int LEAST_PATIENCE = 4;
    private static final int MOST_PATIENCE = 1024;

    /** The first two plans for a chunk are dear, however cheap the later ones will be. */
    private static final int MOST_WASTED = 2;

    /** A merge that reaches over guards is culled entry by entry, which has to gain it this many. */
    private static final int FEWEST_AMONG_GUARDS = 4 * Chunk.BLOCK;

    @Nullable
    Merge merge;

    /** What the first slot's state was at the last plan. An edit above all the entries changes that too. */
    private @Nullable State plannedUnder;

    /** The size of a pixel at the last plan, if that failed and lines were among the entries. */
    private double tooLargePixel;

    /** The entry after the last callback that has drawn something of its own since the rows changed. */
    private int undisturbedFrom;

    /** The merge that entries are now coming to or going from, if it is worth mending. */
    private @Nullable Merge interrupted;

    /** How many merges in a row have not {@link Merge#hasPaid paid}. */
    private int wasted;

    private long reviewedIn = -1;
    private long nextPlan;
    private int patience;

    /** Takes note that entries are about to come or go. */
    void rowsChange() {
        if (merge != null) {
            wasted = merge.hasPaid() ? 0 : wasted + 1;
            interrupted = merge.isStale() || wasted > MOST_WASTED ? null : merge;
        }
        replace(null);
        plannedUnder = null;
        undisturbedFrom = 0;
    }

    /** Takes note that they have, and merges them at once if they were merged. The slots have yet to be dealt out. */
    void rowsSettle(Chunk chunk) {
        Merge former = interrupted;
        interrupted = null;
        follow(
                former == null || chunk.isPaged() ? null : MergePlan.after(former, chunk, firstToMerge(chunk)),
                chunk,
                true);
    }

    /** Takes note that an entry's geometry has been edited, which may have made lines of its faces, say. */
    void reshaped(Entries entries, int entry) {
        Member member = entries.members.get(entry);
        if (member != null
                && member.freedom != Freedom.NONE
                && member.freedom != Freedom.of(requireNonNull(entries.geometries[entry]), member.state)) {
            interrupted = null;
            if (merge != null) {
                merge.outdate();
            }
        }
    }

    /** Takes note that a callback has drawn something of its own between an entry and those before it. */
    void mergeOnlyFrom(int entry) {
        undisturbedFrom = Math.max(undisturbedFrom, entry);
        requireNonNull(merge).outdate();
    }

    /**
     * Plans if it is time to, unless the chunk may have leaves in this frame already.
     *
     * @return whether the slots have to be dealt out afresh
     */
    boolean review(Chunk chunk, long frame, Space space, Bins bins, int copies) {
        if (reviewedIn < 0 && chunk.isFleeting()) {
            nextPlan = frame + LEAST_PATIENCE;
        }
        boolean untouched = reviewedIn != frame;
        reviewedIn = frame;
        Merge former = merge;
        if (untouched && former != null) {
            former.beginFrame();
        }
        boolean wanted = former == null
                ? MergePlan.areEnough(chunk.runCount(), chunk)
                        && (firstState(chunk) != plannedUnder || hasComeCloser(chunk, space))
                : former.isStale();
        if (!untouched || !wanted || frame < nextPlan || chunk.isBehind()) {
            return false;
        }
        patience = frame - nextPlan > patience ? LEAST_PATIENCE : Math.min(2 * patience + 1, MOST_PATIENCE);
        nextPlan = frame + patience;
        plannedUnder = firstState(chunk);
        // The last merge may have ended in another view.
        double pixel = Math.max(space.pixelDiagonal(chunk), former == null ? 0 : former.lastPixel);
        int from = firstToMerge(chunk);
        chunk.entries.members.forgetAll();
        MergePlan plan = MergePlan.of(chunk, from, bins, copies, pixel);
        if (plan == null && from < chunk.plainFrom()) {
            plan = MergePlan.of(chunk, chunk.plainFrom(), bins, copies, pixel);
        }
        tooLargePixel = plan == null && MergePlan.widestMargin(chunk, from) > 0 ? pixel : 0;
        wasted = 0;
        follow(plan, chunk, false);
        return merge != former;
    }

    private void follow(@Nullable MergePlan plan, Chunk chunk, boolean mended) {
        if (plan == null) {
            chunk.entries.members.forgetAll();
        } else {
            chunk.entries.members.adopt(plan.runs);
        }
        replace(plan == null ? null : new Merge(chunk, plan, mended));
    }

    /** Live rows draw things of their own, unless they are on their way to being guards. */
    private int firstToMerge(Chunk chunk) {
        Entries entries = chunk.entries;
        int from = chunk.plainFrom();
        while (from > undisturbedFrom
                && (entries.paths[from - 1] != null
                        || entries.guarded[from - 1]
                        || entries.row(from - 1).isOnProbation())) {
            from--;
        }
        // Those behind a guard of the chunk before are culled with that chunk.
        while (from < chunk.size() && entries.sight.behindGuards.contains(from)) {
            from++;
        }
        return chunk.plainFrom() - from < FEWEST_AMONG_GUARDS ? chunk.plainFrom() : from;
    }

    private boolean hasComeCloser(Chunk chunk, Space space) {
        return tooLargePixel > 0 && 2 * space.pixelDiagonal(chunk) < tooLargePixel;
    }

    private void replace(@Nullable Merge next) {
        if (merge != null) {
            merge.close();
        }
        merge = next;
    }

    private static State firstState(Chunk chunk) {
        return chunk.slots.path(0).resolveForNow();
    }
}
