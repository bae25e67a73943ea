package dev.lucerna.gl;

import java.nio.FloatBuffer;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.lwjgl.BufferUtils;

/** Hands JOML's doubles to OpenGL as floats, through native memory that each call overwrites. */
public final class Floats {
    private final FloatBuffer buffer = BufferUtils.createFloatBuffer(16);

    /** Matrices go through this, since JOML's first use of a buffer takes longer than several frames. */
    private final float[] array = new float[16];

    public FloatBuffer of(double x, double y, double z, double w) {
        buffer.limit(4);
        return buffer.put(0, (float) x).put(1, (float) y).put(2, (float) z).put(3, (float) w);
    }

    public FloatBuffer of(Vector4dc vector) {
        return of(vector.x(), vector.y(), vector.z(), vector.w());
    }

    public FloatBuffer of(Vector3dc vector) {
        return of(vector.x(), vector.y(), vector.z(), 0);
    }

    public FloatBuffer of(Matrix4dc matrix) {
        return buffer.limit(16).put(0, matrix.get(array));
    }

    public FloatBuffer of(Matrix3d matrix) {
        return buffer.limit(9).put(0, matrix.get(array), 0, 9);
    }

    /** Narrows a positive size, which OpenGL would refuse if it became 0. */
    public static float aboveZero(double size) {
        return Math.max((float) size, Float.MIN_NORMAL);
    }
}
