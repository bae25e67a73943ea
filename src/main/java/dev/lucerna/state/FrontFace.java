package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;

/** Which side of a polygon is its front. The default is the side from which its vertices run counter-clockwise. */
public final class FrontFace extends StateAttribute {
    private Winding winding = Winding.COUNTER_CLOCKWISE;

    /** The way a front face's vertices run on screen. */
    public enum Winding implements GlConstant {
        CLOCKWISE(0x0900),
        COUNTER_CLOCKWISE(0x0901);

        private final int glValue;

        Winding(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public FrontFace() {}

    public FrontFace(Winding winding) {
        setWinding(winding);
    }

    public Winding getWinding() {
        return winding;
    }

    public void setWinding(Winding winding) {
        this.winding = requireNonNull(winding, "winding");
    }

    @Override
    public Type getType() {
        return Type.FRONT_FACE;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof FrontFace that && winding == that.winding;
    }

    @Override
    protected FrontFace duplicate(Copier copier) {
        var copy = new FrontFace();
        copy.winding = winding;
        return copy;
    }
}
