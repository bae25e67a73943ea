package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import java.util.List;

/** Shifts the depth of polygons, so that a decal wins over the surface it lies on. Negative is towards the eye. */
public final class PolygonOffset extends StateAttribute {
    private double factor;
    private double units;

    public PolygonOffset() {}

    public PolygonOffset(double factor, double units) {
        setFactor(factor);
        setUnits(units);
    }

    public double getFactor() {
        return factor;
    }

    /** Sets the shift as a multiple of the polygon's change in depth across one pixel. */
    public void setFactor(double factor) {
        this.factor = Require.finite(factor, "factor", this);
    }

    public double getUnits() {
        return units;
    }

    /** Sets the shift in steps of the depth buffer. */
    public void setUnits(double units) {
        this.units = Require.finite(units, "units", this);
    }

    @Override
    public Type getType() {
        return Type.POLYGON_OFFSET;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.POLYGON_OFFSET_FILL, Mode.POLYGON_OFFSET_LINE, Mode.POLYGON_OFFSET_POINT);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof PolygonOffset that && factor == that.factor && units == that.units;
    }

    @Override
    protected PolygonOffset duplicate(Copier copier) {
        var copy = new PolygonOffset();
        copy.factor = factor;
        copy.units = units;
        return copy;
    }
}
