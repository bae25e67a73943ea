package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;

/** The width of lines in pixels. The default is 1. */
public final class LineWidth extends StateAttribute {
    private double width = 1;

    public LineWidth() {}

    public LineWidth(double width) {
        setWidth(width);
    }

    public double getWidth() {
        return width;
    }

    public void setWidth(double width) {
        this.width = Require.positive(width, "width", this);
    }

    @Override
    public Type getType() {
        return Type.LINE_WIDTH;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof LineWidth that && width == that.width;
    }

    @Override
    protected LineWidth duplicate(Copier copier) {
        return new LineWidth(width);
    }
}
