package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.internal.Require;
import java.util.Arrays;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * Takes the place of a {@link TexEnv} with a formula of up to three arguments, one for colour and one for alpha. The
 * default multiplies the texture by the colour that comes before it.
 */
public final class TexEnvCombine extends StateAttribute {
    /** How many arguments a formula has at most. */
    public static final int ARGUMENTS = 3;

    private final Source[] sourceRgb = {Source.TEXTURE, Source.PREVIOUS, Source.CONSTANT};
    private final Source[] sourceAlpha = sourceRgb.clone();
    private final Operand[] operandRgb = {Operand.SRC_COLOR, Operand.SRC_COLOR, Operand.SRC_ALPHA};
    private final Operand[] operandAlpha = {Operand.SRC_ALPHA, Operand.SRC_ALPHA, Operand.SRC_ALPHA};
    private final Vector4d constantColor = new Vector4d(0, 0, 0, 0);
    private Combine combineRgb = Combine.MODULATE;
    private Combine combineAlpha = Combine.MODULATE;
    private double scaleRgb = 1;
    private double scaleAlpha = 1;

    /** OpenGL's combiner formulas. */
    public enum Combine implements GlConstant {
        REPLACE(0x1E01),
        MODULATE(0x2100),
        ADD(0x0104),
        ADD_SIGNED(0x8574),
        INTERPOLATE(0x8575),
        SUBTRACT(0x84E7),
        DOT3_RGB(0x86AE),
        DOT3_RGBA(0x86AF);

        private final int glValue;

        Combine(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    /** Where an argument comes from. {@code TEXTURE} is this unit's; the numbered ones are any unit's. */
    public enum Source implements GlConstant {
        CONSTANT(0x8576),
        PRIMARY_COLOR(0x8577),
        PREVIOUS(0x8578),
        TEXTURE(0x1702),
        TEXTURE0(0x84C0),
        TEXTURE1(0x84C1),
        TEXTURE2(0x84C2),
        TEXTURE3(0x84C3),
        TEXTURE4(0x84C4),
        TEXTURE5(0x84C5),
        TEXTURE6(0x84C6),
        TEXTURE7(0x84C7);

        private final int glValue;

        Source(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    /** Which part of its source an argument takes. */
    public enum Operand implements GlConstant {
        SRC_COLOR(0x0300),
        ONE_MINUS_SRC_COLOR(0x0301),
        SRC_ALPHA(0x0302),
        ONE_MINUS_SRC_ALPHA(0x0303);

        private final int glValue;

        Operand(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public Combine getCombineRgb() {
        return combineRgb;
    }

    public void setCombineRgb(Combine combineRgb) {
        this.combineRgb = requireNonNull(combineRgb, "combineRgb");
    }

    public Combine getCombineAlpha() {
        return combineAlpha;
    }

    /** Sets the formula for alpha, which cannot be a dot product. */
    public void setCombineAlpha(Combine combineAlpha) {
        this.combineAlpha = checkedForAlpha(combineAlpha);
    }

    public double getScaleRgb() {
        return scaleRgb;
    }

    /** Sets what the colour is multiplied by in the end: 1, 2 or 4. */
    public void setScaleRgb(double scaleRgb) {
        this.scaleRgb = checkedScale(scaleRgb);
    }

    public double getScaleAlpha() {
        return scaleAlpha;
    }

    public void setScaleAlpha(double scaleAlpha) {
        this.scaleAlpha = checkedScale(scaleAlpha);
    }

    public Vector4dc getConstantColor() {
        return constantColor;
    }

    public void setConstantColor(Vector4dc value) {
        constantColor.set(Require.finite(value, "constant colour", this));
    }

    public Source getSourceRgb(int argument) {
        return sourceRgb[argument];
    }

    /** Sets the source of colour argument 0, 1 or 2. */
    public void setSourceRgb(int argument, Source source) {
        sourceRgb[argument] = requireNonNull(source, "source");
    }

    public Source getSourceAlpha(int argument) {
        return sourceAlpha[argument];
    }

    /** Sets the source of alpha argument 0, 1 or 2. */
    public void setSourceAlpha(int argument, Source source) {
        sourceAlpha[argument] = requireNonNull(source, "source");
    }

    public Operand getOperandRgb(int argument) {
        return operandRgb[argument];
    }

    /** Sets what colour argument 0, 1 or 2 takes. */
    public void setOperandRgb(int argument, Operand operand) {
        operandRgb[argument] = requireNonNull(operand, "operand");
    }

    public Operand getOperandAlpha(int argument) {
        return operandAlpha[argument];
    }

    /** Sets what alpha argument 0, 1 or 2 takes, which cannot be a colour. */
    public void setOperandAlpha(int argument, Operand operand) {
        if (operand == Operand.SRC_COLOR || operand == Operand.ONE_MINUS_SRC_COLOR) {
            throw Require.refusal("alpha operand", this, "cannot be " + operand);
        }
        operandAlpha[argument] = requireNonNull(operand, "operand");
    }

    private Combine checkedForAlpha(Combine combine) {
        if (combine == Combine.DOT3_RGB || combine == Combine.DOT3_RGBA) {
            throw Require.refusal("alpha formula", this, "cannot be " + combine);
        }
        return requireNonNull(combine, "combine");
    }

    private double checkedScale(double scale) {
        if (scale != 1 && scale != 2 && scale != 4) {
            throw Require.refusal("scale", this, "must be 1, 2 or 4, not " + scale);
        }
        return scale;
    }

    @Override
    public Type getType() {
        return Type.TEX_ENV;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof TexEnvCombine that
                && combineRgb == that.combineRgb
                && combineAlpha == that.combineAlpha
                && scaleRgb == that.scaleRgb
                && scaleAlpha == that.scaleAlpha
                && Arrays.equals(sourceRgb, that.sourceRgb)
                && Arrays.equals(sourceAlpha, that.sourceAlpha)
                && Arrays.equals(operandRgb, that.operandRgb)
                && Arrays.equals(operandAlpha, that.operandAlpha)
                && constantColor.equals(that.constantColor);
    }

    @Override
    protected TexEnvCombine duplicate(Copier copier) {
        var copy = new TexEnvCombine();
        copy.combineRgb = combineRgb;
        copy.combineAlpha = combineAlpha;
        copy.scaleRgb = scaleRgb;
        copy.scaleAlpha = scaleAlpha;
        copy.constantColor.set(constantColor);
        System.arraycopy(sourceRgb, 0, copy.sourceRgb, 0, ARGUMENTS);
        System.arraycopy(sourceAlpha, 0, copy.sourceAlpha, 0, ARGUMENTS);
        System.arraycopy(operandRgb, 0, copy.operandRgb, 0, ARGUMENTS);
        System.arraycopy(operandAlpha, 0, copy.operandAlpha, 0, ARGUMENTS);
        return copy;
    }
}
