package dev.lucerna.cull;

import dev.lucerna.state.State;
import org.jspecify.annotations.Nullable;

/** A chunk's {@link Merge}, and when to plan the next. The more often edits undo one, the longer that waits. */
final class Merging {
    private static final int LEAST_PATIENCE = 4;
    private static final int MOST_PATIENCE = 1024;

    @Nullable
    Merge merge;

    /** What the first slot's state was at the last plan. An edit above all the entries changes that too. */
    private @Nullable State plannedUnder;

    /** The size of a pixel at the last plan, if that failed and lines were among the entries. */
    private double tooLargePixel;

    private long reviewedIn = -1;
    private long nextPlan;
    private int patience;

    /** Takes note that entries are about to come or go. */
    void rowsChange() {
        replace(null);
        plannedUnder = null;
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
        MergePlan plan = MergePlan.of(chunk, bins, copies, pixel);
        tooLargePixel = plan == null && MergePlan.widestMargin(chunk) > 0 ? pixel : 0;
        replace(plan == null ? null : new Merge(chunk, plan));
        return merge != former;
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
