package dev.lucerna.cull;

import dev.lucerna.math.Frustum;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Node;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What a light sees in one direction, as a matrix from a camera's eye space. The matrix gives x, y and w as any
 * projection does. Its z is not to be divided by w: it is a depth that runs evenly from 0 to 1 away from the light.
 */
public final class ShadowMap {
    private final Matrix4d matrix = new Matrix4d();
    private @Nullable DynamicLight lamp;
    private int size;

    public Matrix4dc matrix() {
        return matrix;
    }

    /** Returns the texels along each side. */
    public int size() {
        return size;
    }

    /** Copies the matrix. {@code newLamp} is the light's node, whose children do not stand in its way. */
    public void set(Matrix4dc newMatrix, int texelsAcross, @Nullable DynamicLight newLamp) {
        matrix.set(newMatrix);
        size = texelsAcross;
        lamp = newLamp;
    }

    /** Lets go of the graph. */
    public void clear() {
        lamp = null;
    }

    boolean belongsTo(Node node) {
        return node == lamp;
    }

    /** Sets {@code dest} to the eye-space volume that casters lie in. It is open towards the light. */
    void enclose(Frustum dest) {
        dest.clear().addSides(matrix).addPlane(-matrix.m02(), -matrix.m12(), -matrix.m22(), 1 - matrix.m32());
    }

    /** Returns how many texels an eye-space unit covers at the far end. */
    double texelsPerUnit() {
        return size * Vector3d.length(matrix.m00(), matrix.m10(), matrix.m20()) / 2;
    }
}
