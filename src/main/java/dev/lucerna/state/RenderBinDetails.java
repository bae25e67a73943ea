package dev.lucerna.state;

/**
 * Sends a subtree to a numbered bin. A bin draws its negative child bins, then its own drawables, then its other
 * child bins, by rising number. The first use of a number in a frame fixes its sort mode.
 *
 * @param nested whether the bin lies inside the enclosing one, or directly in the camera's stage
 * @param value {@link StateValue#OVERRIDE} and {@link StateValue#PROTECTED}, as for any state
 */
public record RenderBinDetails(int number, SortMode sortMode, boolean nested, StateValue value) {
    /** Bin 0, unsorted. */
    public static final RenderBinDetails OPAQUE = new RenderBinDetails(0, SortMode.BY_STATE);

    /** Bin 10, drawn back to front. It does not turn blending on. */
    public static final RenderBinDetails TRANSPARENT = new RenderBinDetails(10, SortMode.BACK_TO_FRONT);

    /** The order inside a bin. */
    public enum SortMode {
        /** Grouped by path of state sets, in order of first appearance. OSG's "RenderBin" and "StateSortedBin". */
        BY_STATE,

        /** By the eye-space depth of each box's centre, skipping fragments of alpha 0. OSG's "DepthSortedBin". */
        BACK_TO_FRONT,

        FRONT_TO_BACK,

        /** As the graph is traversed. OSG's "TraversalOrderBin". */
        TRAVERSAL_ORDER
    }

    /** A nested bin that neither overrides nor is protected. */
    public RenderBinDetails(int number, SortMode sortMode) {
        this(number, sortMode, true, StateValue.ON);
    }
}
