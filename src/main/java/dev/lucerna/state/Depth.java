package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import java.util.List;

/** How depth is tested and written while {@link Mode#DEPTH_TEST} is on. The default keeps and writes what is nearer. */
public final class Depth extends StateAttribute {
    private Comparison function = Comparison.LESS;
    private double near;
    private double far = 1;
    private boolean writeMask = true;

    public Depth() {}

    public Depth(Comparison function) {
        setFunction(function);
    }

    public Depth(Comparison function, double near, double far, boolean writeMask) {
        setFunction(function);
        setNear(near);
        setFar(far);
        setWriteMask(writeMask);
    }

    public Comparison getFunction() {
        return function;
    }

    public void setFunction(Comparison function) {
        this.function = requireNonNull(function, "function");
    }

    public double getNear() {
        return near;
    }

    /** Sets the depth that the near plane maps to, clamped to the range 0 to 1. */
    public void setNear(double near) {
        this.near = Math.max(0, Math.min(1, Require.finite(near, "near", this)));
    }

    public double getFar() {
        return far;
    }

    /** Sets the depth that the far plane maps to, clamped to the range 0 to 1. */
    public void setFar(double far) {
        this.far = Math.max(0, Math.min(1, Require.finite(far, "far", this)));
    }

    public boolean isWriteMask() {
        return writeMask;
    }

    /** Sets whether fragments that pass write their depth. */
    public void setWriteMask(boolean writeMask) {
        this.writeMask = writeMask;
    }

    @Override
    public Type getType() {
        return Type.DEPTH;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.DEPTH_TEST);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Depth that
                && function == that.function
                && near == that.near
                && far == that.far
                && writeMask == that.writeMask;
    }

    @Override
    protected Depth duplicate(Copier copier) {
        var copy = new Depth();
        copy.function = function;
        copy.near = near;
        copy.far = far;
        copy.writeMask = writeMask;
        return copy;
    }
}
