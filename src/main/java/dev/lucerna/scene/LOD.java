package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Internal;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Levels of detail: shows each child whose range holds the eye's distance from the centre, or the bound's size on
 * screen. A traversal of active children that has no eye takes the finest level.
 */
public class LOD extends CenteredGroup {
    static final Range NEVER = new Range(0, 0);

    private final ChildValues<Range> ranges = new ChildValues<>();
    private RangeMode rangeMode = RangeMode.DISTANCE_FROM_EYE_POINT;

    /** What the ranges measure. */
    public enum RangeMode {
        /** In local units, multiplied by the camera's LOD scale. */
        DISTANCE_FROM_EYE_POINT,

        /** The bound's {@link Viewpoint#pixelSize}, divided by the camera's LOD scale. */
        PIXEL_SIZE_ON_SCREEN
    }

    /** The values from {@code min} up to, but not including, {@code max}, which may be infinite. */
    public record Range(double min, double max) {
        public Range {
            if (Double.isNaN(min) || Double.isNaN(max)) {
                throw new IllegalArgumentException("No such range: from " + min + " to " + max);
            }
        }

        public boolean contains(double value) {
            return min <= value && value < max;
        }
    }

    public LOD() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected LOD(LOD original, Copier copier) {
        super(original, copier);
        ranges.set(original.ranges);
        rangeMode = original.rangeMode;
    }

    @Override
    protected LOD duplicate(Copier copier) {
        return new LOD(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Adds a child with its range. One that is added without a range is never shown. */
    public final void addChild(Node child, double min, double max) {
        var range = new Range(min, max);
        addChild(child);
        ranges.set(getNumChildren() - 1, range, NEVER);
    }

    /** Returns the number of ranges: at least that of the children. */
    public final int getNumRanges() {
        return ranges.size();
    }

    public final Range getRange(int index) {
        return ranges.get(index);
    }

    /** Sets the range of a child, which may be one that is yet to be added. */
    public final void setRange(int index, double min, double max) {
        requireEditable();
        ranges.set(index, new Range(min, max), NEVER);
        changed(Change.ROLE);
    }

    /** Returns a snapshot of the ranges. */
    public final List<Range> getRangeList() {
        return ranges.toList();
    }

    public final RangeMode getRangeMode() {
        return rangeMode;
    }

    public final void setRangeMode(RangeMode mode) {
        requireEditable();
        rangeMode = requireNonNull(mode, "mode");
        changed(Change.ROLE);
    }

    @Override
    public void traverse(NodeVisitor visitor) {
        if (visitor.getTraversalMode() == NodeVisitor.TraversalMode.ALL_CHILDREN) {
            super.traverse(visitor);
            return;
        }
        double measure = measure(visitor.getViewpoint());
        for (int i = 0; i < getNumChildren(); i++) {
            if (shows(i, measure)) {
                getChild(i).accept(visitor);
            }
        }
    }

    @Override
    protected void childInserted(int index) {
        ranges.childInserted(index, getNumChildren(), NEVER);
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        ranges.childrenRemoved(first, number);
    }

    boolean shows(int index, double measure) {
        return getRange(index).contains(measure);
    }

    /** Returns what the ranges are compared with. */
    @Internal
    public final double measure(@Nullable Viewpoint viewpoint) {
        if (viewpoint == null) {
            return finestMeasure();
        }
        return rangeMode == RangeMode.DISTANCE_FROM_EYE_POINT
                ? viewpoint.getEyeLocal().distance(getCenter()) * viewpoint.getLodScale()
                : sizeOnScreen(viewpoint, getBound().center(), getBound().radius());
    }

    /** Returns that measure by size, for any sphere. */
    @Internal
    public static double sizeOnScreen(Viewpoint viewpoint, Vector3dc center, double radius) {
        // Level with the eye the size is infinite, which would lie beyond even the finest range.
        return Math.min(viewpoint.pixelSize(center, radius) / viewpoint.getLodScale(), Float.MAX_VALUE / 2);
    }

    /** Returns the nearest distance, or the greatest size, at which a range begins. */
    private double finestMeasure() {
        boolean byDistance = rangeMode == RangeMode.DISTANCE_FROM_EYE_POINT;
        double finest = byDistance ? Double.POSITIVE_INFINITY : 0;
        for (int i = 0; i < ranges.size(); i++) {
            Range range = getRange(i);
            if (range.min() < range.max()) {
                finest = byDistance ? Math.min(finest, range.min()) : Math.max(finest, range.min());
            }
        }
        return Math.max(0, finest);
    }
}
