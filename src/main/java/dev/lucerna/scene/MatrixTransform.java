package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Require;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A transform given as a matrix. */
public class MatrixTransform extends Transform {
    private final Matrix4d matrix = new Matrix4d();

    public MatrixTransform() {}

    public MatrixTransform(Matrix4dc matrix, Node... children) {
        setMatrix(matrix);
        for (Node child : children) {
            addChild(child);
        }
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected MatrixTransform(MatrixTransform original, Copier copier) {
        super(original, copier);
        matrix.set(original.matrix);
    }

    @Override
    protected MatrixTransform duplicate(Copier copier) {
        return new MatrixTransform(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Returns a live, read-only view of the local-to-parent matrix. */
    public final Matrix4dc getMatrix() {
        return matrix;
    }

    /** Copies {@code value}, which the caller may reuse. It must be finite, and may be singular. */
    public final void setMatrix(Matrix4dc value) {
        requireEditable();
        // JOML's own flags can be wrong: it calls a matrix built from a long quaternion orthonormal.
        matrix.set(Require.finite(value, "matrix", this)).determineProperties();
        changed(Change.TRANSFORM);
    }

    @Override
    final Matrix4dc localMatrix() {
        return getClass() == MatrixTransform.class ? matrix : super.localMatrix();
    }

    /** Takes a pose whose matrix is finite. The caller reports the change. */
    final void takeUnreported(Pose pose) {
        pose.matrix(matrix);
    }

    @Override
    protected void preMultiply(Matrix4d parent, @Nullable NodeVisitor visitor) {
        RowMajor.preMult(parent, matrix);
    }
}
