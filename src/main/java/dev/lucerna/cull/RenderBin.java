package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Pool;
import dev.lucerna.internal.RadixSort;
import dev.lucerna.state.RenderBinDetails;
import java.util.ArrayList;
import java.util.List;

/** The leaves of a stage that are ordered by one rule, and the bins nested in it. */
final class RenderBin {
    private final Pool<RenderBin> pool;
    private final List<RenderBin> children = new ArrayList<>();

    /** In order of first appearance. */
    private final List<LeafGroup> groups = new ArrayList<>();

    private int number;
    private RenderBinDetails.SortMode sortMode = RenderBinDetails.SortMode.BY_STATE;
    private boolean withinDepthSorted;

    /** Whether a {@link Merge} has added groups after their turn. */
    private boolean disordered;

    /** Where in the stage's list its own leaves end, and where those of its last nested bin do. */
    private int ownEnd;

    private int end;

    RenderBin(Pool<RenderBin> pool) {
        this.pool = pool;
    }

    RenderBin clear() {
        children.clear();
        groups.clear();
        sortMode = RenderBinDetails.SortMode.BY_STATE;
        withinDepthSorted = false;
        disordered = false;
        return this;
    }

    /** Returns the bin with the given number, making it with the given sort mode on first use. */
    RenderBin child(RenderBinDetails details) {
        int low = 0;
        int high = children.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (children.get(middle).number < details.number()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == children.size() || children.get(low).number != details.number()) {
            RenderBin child = pool.take().clear();
            child.number = details.number();
            child.sortMode = details.sortMode();
            child.withinDepthSorted = withinDepthSorted || child.sortMode == RenderBinDetails.SortMode.BACK_TO_FRONT;
            children.add(low, child);
        }
        return children.get(low);
    }

    void add(LeafGroup group) {
        disordered |= !groups.isEmpty() && groups.get(groups.size() - 1).order > group.order;
        groups.add(group);
    }

    boolean isWithinDepthSorted() {
        return withinDepthSorted;
    }

    /** Returns whether its leaves are ordered by their {@link #key}s. */
    boolean isSorted() {
        return sortMode != RenderBinDetails.SortMode.BY_STATE;
    }

    boolean isInTraversalOrder() {
        return sortMode == RenderBinDetails.SortMode.TRAVERSAL_ORDER;
    }

    /** Returns the sort key of a drawable at an eye-space depth that is the {@code order}th to be met. */
    int key(double depth, int order) {
        return switch (sortMode) {
            case BACK_TO_FRONT -> ~RadixSort.keyOf((float) depth);
            case FRONT_TO_BACK -> RadixSort.keyOf((float) depth);
            case BY_STATE, TRAVERSAL_ORDER -> order;
        };
    }

    /** Appends everything in drawing order: negative child bins, this bin's own leaves, then the other bins. */
    void appendTo(LeafList list, Bins bins) {
        int child = 0;
        while (child < children.size() && children.get(child).number < 0) {
            children.get(child++).appendTo(list, bins);
        }
        if (disordered) {
            bins.sort(groups);
        }
        int start = list.size();
        for (int i = 0; i < groups.size(); i++) {
            LeafGroup group = groups.get(i);
            StatePath path = requireNonNull(group.path);
            group.state = group.stateFor(path, path.resolve(bins));
            list.append(group);
        }
        ownEnd = list.size();
        if (isSorted()) {
            if (!isInTraversalOrder()) {
                list.restoreTurnsFrom(start);
            }
            list.sortFrom(start);
            bins.sortedCount += ownEnd - start;
        }
        while (child < children.size()) {
            children.get(child++).appendTo(list, bins);
        }
        end = list.size();
    }

    /** Returns how many appended leaves are in the nested bins below a number. This bin's own count as bin 0. */
    int countBelow(long limit) {
        int count = limit > 0 ? ownEnd : 0;
        for (int i = 0; i < children.size() && children.get(i).number < limit; i++) {
            count = Math.max(count, children.get(i).end);
        }
        return count;
    }
}
