package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import java.util.List;

/** Which fragments are kept, by their alpha, while {@link Mode#ALPHA_TEST} is on. The default keeps all. */
public final class AlphaFunc extends StateAttribute {
    private Comparison function = Comparison.ALWAYS;
    private double referenceValue = 1;

    public AlphaFunc() {}

    public AlphaFunc(Comparison function, double referenceValue) {
        setFunction(function);
        setReferenceValue(referenceValue);
    }

    public Comparison getFunction() {
        return function;
    }

    public void setFunction(Comparison function) {
        this.function = requireNonNull(function, "function");
    }

    public double getReferenceValue() {
        return referenceValue;
    }

    /** Sets what alpha is compared with, clamped to the range 0 to 1. */
    public void setReferenceValue(double referenceValue) {
        this.referenceValue = Math.max(0, Math.min(1, Require.finite(referenceValue, "reference value", this)));
    }

    @Override
    public Type getType() {
        return Type.ALPHA_FUNC;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.ALPHA_TEST);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof AlphaFunc that && function == that.function && referenceValue == that.referenceValue;
    }

    @Override
    protected AlphaFunc duplicate(Copier copier) {
        var copy = new AlphaFunc();
        copy.function = function;
        copy.referenceValue = referenceValue;
        return copy;
    }
}
