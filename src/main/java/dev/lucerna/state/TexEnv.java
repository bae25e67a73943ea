package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.internal.Require;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** How a unit's texture meets the colour that comes before it. The default multiplies them. */
public final class TexEnv extends StateAttribute {
    private final Vector4d color = new Vector4d(0, 0, 0, 0);
    private Function mode = Function.MODULATE;

    /** OpenGL's texture functions. */
    public enum Function implements GlConstant {
        DECAL(0x2101),
        MODULATE(0x2100),
        BLEND(0x0BE2),
        REPLACE(0x1E01),
        ADD(0x0104);

        private final int glValue;

        Function(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public TexEnv() {}

    public TexEnv(Function mode) {
        setMode(mode);
    }

    public Function getMode() {
        return mode;
    }

    public void setMode(Function mode) {
        this.mode = requireNonNull(mode, "mode");
    }

    public Vector4dc getColor() {
        return color;
    }

    /** Sets the colour that {@link Function#BLEND} mixes in. */
    public void setColor(Vector4dc value) {
        color.set(Require.finite(value, "colour", this));
    }

    @Override
    public Type getType() {
        return Type.TEX_ENV;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof TexEnv that && mode == that.mode && color.equals(that.color);
    }

    @Override
    protected TexEnv duplicate(Copier copier) {
        var copy = new TexEnv();
        copy.mode = mode;
        copy.color.set(color);
        return copy;
    }
}
