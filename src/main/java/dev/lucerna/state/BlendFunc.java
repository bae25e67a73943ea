package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import java.util.List;

/**
 * How a fragment (the source) mixes with the pixel behind it (the destination) while {@link Mode#BLEND} is on. The
 * default weighs them by the source's alpha and one minus it.
 */
public final class BlendFunc extends StateAttribute {
    private Factor sourceRgb = Factor.SRC_ALPHA;
    private Factor destinationRgb = Factor.ONE_MINUS_SRC_ALPHA;
    private Factor sourceAlpha = Factor.SRC_ALPHA;
    private Factor destinationAlpha = Factor.ONE_MINUS_SRC_ALPHA;

    /** What a colour is multiplied by before the two are added. */
    public enum Factor implements GlConstant {
        ZERO(0x0000),
        ONE(0x0001),
        SRC_COLOR(0x0300),
        ONE_MINUS_SRC_COLOR(0x0301),
        SRC_ALPHA(0x0302),
        ONE_MINUS_SRC_ALPHA(0x0303),
        DST_ALPHA(0x0304),
        ONE_MINUS_DST_ALPHA(0x0305),
        DST_COLOR(0x0306),
        ONE_MINUS_DST_COLOR(0x0307),
        SRC_ALPHA_SATURATE(0x0308),
        CONSTANT_COLOR(0x8001),
        ONE_MINUS_CONSTANT_COLOR(0x8002),
        CONSTANT_ALPHA(0x8003),
        ONE_MINUS_CONSTANT_ALPHA(0x8004);

        private final int glValue;

        Factor(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public BlendFunc() {}

    /** Uses the same factors for colour and alpha. */
    public BlendFunc(Factor source, Factor destination) {
        this(source, destination, source, destination);
    }

    public BlendFunc(Factor sourceRgb, Factor destinationRgb, Factor sourceAlpha, Factor destinationAlpha) {
        setSourceRgb(sourceRgb);
        setDestinationRgb(destinationRgb);
        setSourceAlpha(sourceAlpha);
        setDestinationAlpha(destinationAlpha);
    }

    public Factor getSourceRgb() {
        return sourceRgb;
    }

    public void setSourceRgb(Factor sourceRgb) {
        this.sourceRgb = requireNonNull(sourceRgb, "sourceRgb");
    }

    public Factor getDestinationRgb() {
        return destinationRgb;
    }

    public void setDestinationRgb(Factor destinationRgb) {
        this.destinationRgb = requireNonNull(destinationRgb, "destinationRgb");
    }

    public Factor getSourceAlpha() {
        return sourceAlpha;
    }

    public void setSourceAlpha(Factor sourceAlpha) {
        this.sourceAlpha = requireNonNull(sourceAlpha, "sourceAlpha");
    }

    public Factor getDestinationAlpha() {
        return destinationAlpha;
    }

    public void setDestinationAlpha(Factor destinationAlpha) {
        this.destinationAlpha = requireNonNull(destinationAlpha, "destinationAlpha");
    }

    /** Sets the source's factor for both colour and alpha. */
    public void setSource(Factor factor) {
        setSourceRgb(factor);
        setSourceAlpha(factor);
    }

    /** Sets the destination's factor for both colour and alpha. */
    public void setDestination(Factor factor) {
        setDestinationRgb(factor);
        setDestinationAlpha(factor);
    }

    @Override
    public Type getType() {
        return Type.BLEND_FUNC;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.BLEND);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof BlendFunc that
                && sourceRgb == that.sourceRgb
                && destinationRgb == that.destinationRgb
                && sourceAlpha == that.sourceAlpha
                && destinationAlpha == that.destinationAlpha;
    }

    @Override
    protected BlendFunc duplicate(Copier copier) {
        var copy = new BlendFunc();
        copy.sourceRgb = sourceRgb;
        copy.destinationRgb = destinationRgb;
        copy.sourceAlpha = sourceAlpha;
        copy.destinationAlpha = destinationAlpha;
        return copy;
    }
}
