package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Transforms a unit's texture coordinates, given or generated. */
public final class TexMat extends StateAttribute {
    private final Matrix4d matrix = new Matrix4d();

    public TexMat() {}

    public TexMat(Matrix4dc matrix) {
        setMatrix(matrix);
    }

    public Matrix4dc getMatrix() {
        return matrix;
    }

    public void setMatrix(Matrix4dc value) {
        matrix.set(Require.finite(value, "matrix", this));
    }

    @Override
    public Type getType() {
        return Type.TEX_MAT;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof TexMat that && matrix.equals(that.matrix);
    }

    @Override
    protected TexMat duplicate(Copier copier) {
        var copy = new TexMat();
        copy.matrix.set(matrix);
        return copy;
    }
}
