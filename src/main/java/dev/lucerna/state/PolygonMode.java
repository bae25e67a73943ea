package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;

/** Whether polygons are filled (the default), outlined or marked at their corners. */
public final class PolygonMode extends StateAttribute {
    private Style front = Style.FILL;
    private Style back = Style.FILL;

    /** How one side of a polygon is drawn. */
    public enum Style implements GlConstant {
        POINT(0x1B00),
        LINE(0x1B01),
        FILL(0x1B02);

        private final int glValue;

        Style(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public PolygonMode() {}

    public PolygonMode(Face face, Style style) {
        setMode(face, style);
    }

    /** Returns the style of a side, or of the front if asked for both. */
    public Style getMode(Face face) {
        return face == Face.BACK ? back : front;
    }

    public void setMode(Face face, Style style) {
        requireNonNull(style, "style");
        if (face != Face.BACK) {
            front = style;
        }
        if (face != Face.FRONT) {
            back = style;
        }
    }

    @Override
    public Type getType() {
        return Type.POLYGON_MODE;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof PolygonMode that && front == that.front && back == that.back;
    }

    @Override
    protected PolygonMode duplicate(Copier copier) {
        var copy = new PolygonMode();
        copy.front = front;
        copy.back = back;
        return copy;
    }
}
