package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A group whose children have a space of their own. Subclasses supply the matrix through {@link #preMultiply}. */
public abstract class Transform extends Group {
    private static final ThreadLocal<Matrix4d> SCRATCH_MATRIX = ThreadLocal.withInitial(Matrix4d::new);

    private ReferenceFrame referenceFrame = ReferenceFrame.RELATIVE;

    protected Transform() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Transform(Transform original, Copier copier) {
        super(original, copier);
        referenceFrame = original.referenceFrame;
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final ReferenceFrame getReferenceFrame() {
        return referenceFrame;
    }

    /** Sets the frame. An absolute transform is never culled and does not count in its parents' bounds. */
    public final void setReferenceFrame(ReferenceFrame frame) {
        if (requireNonNull(frame, "frame") != referenceFrame) {
            referenceFrame = frame;
            changed(Change.ROLE);
        }
    }

    /**
     * Sets {@code matrix = local * matrix}, where {@code local} leads from the children's space to the parent's. A
     * subclass reports {@link Change#TRANSFORM} when that changes.
     *
     * @param visitor the traversal that asks, or null outside one
     */
    protected abstract void preMultiply(Matrix4d matrix, @Nullable NodeVisitor visitor);

    /** Turns the parent's local-to-world matrix into the children's, and returns it. */
    public final Matrix4d computeLocalToWorldMatrix(Matrix4d matrix, @Nullable NodeVisitor visitor) {
        preMultiply(isAbsolute() ? matrix.identity() : matrix, visitor);
        return matrix;
    }

    /**
     * Turns the parent's world-to-local matrix into the children's.
     *
     * @return false, leaving {@code matrix} as it was, if this transform is singular
     */
    public final boolean computeWorldToLocalMatrix(Matrix4d matrix, @Nullable NodeVisitor visitor) {
        Matrix4d inverse = computeLocalToWorldMatrix(new Matrix4d(), visitor);
        if (!RowMajor.invert(inverse)) {
            return false;
        }
        RowMajor.postMult(isAbsolute() ? matrix.identity() : matrix, inverse);
        return true;
    }

    @Override
    protected void computeBound(BoundingSphere dest) {
        super.computeBound(dest);
        dest.transform(localMatrix());
    }

    /** Returns the matrix from the children's space to the parent's, perhaps in scratch space. */
    Matrix4dc localMatrix() {
        return computeLocalToWorldMatrix(SCRATCH_MATRIX.get().identity(), null);
    }

    final boolean isAbsolute() {
        return referenceFrame == ReferenceFrame.ABSOLUTE;
    }

    @Override
    boolean mustBeVisited() {
        return super.mustBeVisited() || isAbsolute();
    }
}
