package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import java.util.List;

/** How the stencil buffer is tested and changed while {@link Mode#STENCIL_TEST} is on. The default does neither. */
public final class Stencil extends StateAttribute {
    private Comparison function = Comparison.ALWAYS;
    private int functionRef;
    private int functionMask = ~0;
    private Operation stencilFailOperation = Operation.KEEP;
    private Operation depthFailOperation = Operation.KEEP;
    private Operation depthPassOperation = Operation.KEEP;
    private int writeMask = ~0;

    /** What becomes of the stored value. */
    public enum Operation implements GlConstant {
        KEEP(0x1E00),
        ZERO(0x0000),
        REPLACE(0x1E01),
        INCR(0x1E02),
        DECR(0x1E03),
        INVERT(0x150A),
        INCR_WRAP(0x8507),
        DECR_WRAP(0x8508);

        private final int glValue;

        Operation(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public Comparison getFunction() {
        return function;
    }

    /** Sets how the reference, on the left, is compared with the stored value. */
    public void setFunction(Comparison function) {
        this.function = requireNonNull(function, "function");
    }

    public void setFunction(Comparison function, int reference, int mask) {
        setFunction(function);
        setFunctionRef(reference);
        setFunctionMask(mask);
    }

    public int getFunctionRef() {
        return functionRef;
    }

    public void setFunctionRef(int functionRef) {
        this.functionRef = functionRef;
    }

    public int getFunctionMask() {
        return functionMask;
    }

    /** Sets which bits are compared. */
    public void setFunctionMask(int functionMask) {
        this.functionMask = functionMask;
    }

    public Operation getStencilFailOperation() {
        return stencilFailOperation;
    }

    public void setStencilFailOperation(Operation stencilFailOperation) {
        this.stencilFailOperation = requireNonNull(stencilFailOperation, "stencilFailOperation");
    }

    public Operation getDepthFailOperation() {
        return depthFailOperation;
    }

    /** Sets what happens where the stencil test passes and the depth test fails. */
    public void setDepthFailOperation(Operation depthFailOperation) {
        this.depthFailOperation = requireNonNull(depthFailOperation, "depthFailOperation");
    }

    public Operation getDepthPassOperation() {
        return depthPassOperation;
    }

    /** Sets what happens where both tests pass. */
    public void setDepthPassOperation(Operation depthPassOperation) {
        this.depthPassOperation = requireNonNull(depthPassOperation, "depthPassOperation");
    }

    public int getWriteMask() {
        return writeMask;
    }

    /** Sets which bits may change. */
    public void setWriteMask(int writeMask) {
        this.writeMask = writeMask;
    }

    public void setOperation(Operation stencilFail, Operation depthFail, Operation depthPass) {
        setStencilFailOperation(stencilFail);
        setDepthFailOperation(depthFail);
        setDepthPassOperation(depthPass);
    }

    @Override
    public Type getType() {
        return Type.STENCIL;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.STENCIL_TEST);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Stencil that
                && function == that.function
                && functionRef == that.functionRef
                && functionMask == that.functionMask
                && stencilFailOperation == that.stencilFailOperation
                && depthFailOperation == that.depthFailOperation
                && depthPassOperation == that.depthPassOperation
                && writeMask == that.writeMask;
    }

    @Override
    protected Stencil duplicate(Copier copier) {
        var copy = new Stencil();
        copy.function = function;
        copy.functionRef = functionRef;
        copy.functionMask = functionMask;
        copy.stencilFailOperation = stencilFailOperation;
        copy.depthFailOperation = depthFailOperation;
        copy.depthPassOperation = depthPassOperation;
        copy.writeMask = writeMask;
        return copy;
    }
}
