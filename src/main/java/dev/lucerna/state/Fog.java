package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.internal.Require;
import java.util.List;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Fades colours towards its own with distance in eye space, while {@link Mode#FOG} is on. */
public final class Fog extends StateAttribute {
    private final Vector4d color = new Vector4d(0, 0, 0, 0);
    private Falloff mode = Falloff.EXP;
    private double density = 1;
    private double start;
    private double end = 1;
    private boolean radial;

    /** How the share of a surface's own colour falls with distance. */
    public enum Falloff implements GlConstant {
        LINEAR(0x2601),
        EXP(0x0800),
        EXP2(0x0801);

        private final int glValue;

        Falloff(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public Falloff getMode() {
        return mode;
    }

    public void setMode(Falloff mode) {
        this.mode = requireNonNull(mode, "mode");
    }

    public double getDensity() {
        return density;
    }

    /** Sets the density of the exponential modes. */
    public void setDensity(double density) {
        this.density = Require.notNegative(density, "density", this);
    }

    public double getStart() {
        return start;
    }

    /** Sets the distance at which linear fog begins. */
    public void setStart(double start) {
        this.start = Require.finite(start, "start", this);
    }

    public double getEnd() {
        return end;
    }

    /** Sets the distance from which linear fog hides everything. */
    public void setEnd(double end) {
        this.end = Require.finite(end, "end", this);
    }

    public Vector4dc getColor() {
        return color;
    }

    public void setColor(Vector4dc value) {
        color.set(Require.finite(value, "colour", this));
    }

    public boolean isRadial() {
        return radial;
    }

    /** Sets whether distance is measured from the eye, where the driver can, or along the view's axis (the default). */
    public void setRadial(boolean radial) {
        this.radial = radial;
    }

    @Override
    public Type getType() {
        return Type.FOG;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.FOG);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Fog that
                && mode == that.mode
                && density == that.density
                && start == that.start
                && end == that.end
                && radial == that.radial
                && color.equals(that.color);
    }

    @Override
    protected Fog duplicate(Copier copier) {
        var copy = new Fog();
        copy.mode = mode;
        copy.density = density;
        copy.start = start;
        copy.end = end;
        copy.color.set(color);
        copy.radial = radial;
        return copy;
    }
}
