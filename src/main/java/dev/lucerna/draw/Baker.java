package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Binding;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** Transforms the vertices of geometries and writes them, a long stretch at a time, into an arena. */
final class Baker {
    private static final int PIECE = 1024;
    private static final Vector4dc MISSING_NORMAL = new Vector4d(0, 0, 1, 1);
    private static final Vector4dc MISSING_OTHER = new Vector4d(0, 0, 0, 1);

    /** A piece of one attribute, and at the very end (0, 0, 0, 1). */
    private final float[] source = new float[4 * PIECE + 4];

    private final float[] baked = new float[64 * PIECE];
    private final Matrix3d linear = new Matrix3d();
    private final Vector3d origin = new Vector3d();
    private final Vector3d shift = new Vector3d();
    private @Nullable Buffer buffer;
    private VertexFormat format = new VertexFormat(0);
    private long offset;
    private int length;

    Baker() {
        source[source.length - 1] = 1;
    }

    /**
     * Starts writing at a vertex of an arena whose positions are relative to {@code newOrigin}. What has been appended
     * is written first, unless it ends just there.
     */
    void begin(Arena arena, Vector3dc newOrigin, int firstVertex) {
        long start = (long) firstVertex * arena.format.stride();
        if (buffer != arena.vertices || offset + length != start) {
            flush();
            buffer = arena.vertices;
            format = arena.format;
            offset = start;
        }
        origin.set(newOrigin);
    }

    /** Appends the vertices of a geometry's copy. The matrix is affine and not singular. */
    void add(Geometry geometry, Footprint footprint, Matrix4dc matrix) {
        int piece = Math.min(PIECE, baked.length / format.stride());
        for (int done = 0; done < footprint.vertexCount(); done += piece) {
            addPiece(geometry, footprint, done, Math.min(piece, footprint.vertexCount() - done), matrix);
        }
    }

    /** Writes what has been appended. It must come before that is drawn or given back. */
    void flush() {
        if (length > 0) {
            requireNonNull(buffer).write(offset, baked, 0, length);
            offset += length;
            length = 0;
        }
    }

    private void addPiece(Geometry geometry, Footprint footprint, int first, int count, Matrix4dc matrix) {
        if (length + count * format.stride() > baked.length) {
            flush();
        }
        read(geometry, VertexAttribute.POSITION, footprint, first, count);
        addVectors(
                length,
                count,
                3,
                linear.set(matrix),
                matrix.getTranslation(shift).sub(origin));
        int normalStep = read(geometry, VertexAttribute.NORMAL, footprint, first, count);
        if ((matrix.properties() & Matrix4dc.PROPERTY_IDENTITY) == 0) {
            addNormals(normalStep, count, matrix);
        } else {
            // A shader may take them for data, and multiplying would spread a NaN to the other components.
            addUnchanged(length + 3, count, normalStep, 3, 3);
        }
        int at = length + 6;
        for (int i = 0; i < format.optional().size(); i++) {
            VertexAttribute attribute = format.optional().get(i);
            VertexArray array = geometry.getArray(attribute);
            int step = read(geometry, attribute, footprint, first, count);
            addUnchanged(at, count, step, array == null ? 4 : array.components(), format.components(attribute));
            at += format.components(attribute);
        }
        length += count * format.stride();
    }

    /** Copies an attribute to {@link #source}, and returns the step from one vertex to the next: 0 if all share it. */
    private int read(Geometry geometry, VertexAttribute attribute, Footprint footprint, int first, int count) {
        VertexArray array = geometry.getArray(attribute);
        if (array == null) {
            Vector4dc missing = missing(attribute);
            for (int component = 0; component < 4; component++) {
                source[component] = (float) missing.get(component);
            }
            return 0;
        }
        if (geometry.getBinding(attribute) == Binding.OVERALL) {
            array.get(0, 1, source, 0);
            return 0;
        }
        int[] picked = footprint.picked();
        if (picked == null) {
            array.get(footprint.firstVertex() + first, count, source, 0);
        } else {
            for (int i = 0; i < count; i++) {
                array.get(picked[first + i], 1, source, i * array.components());
            }
        }
        return array.components();
    }

    private static Vector4dc missing(VertexAttribute attribute) {
        if (attribute == VertexAttribute.COLOR) {
            return Materials.FILLING;
        }
        return attribute == VertexAttribute.NORMAL ? MISSING_NORMAL : MISSING_OTHER;
    }

    /** Normals take the inverse transpose, scaled to keep their lengths near 1; the pipeline makes them exactly so. */
    private void addNormals(int step, int count, Matrix4dc matrix) {
        Matrix3d n = matrix.cofactor3x3(linear);
        double size = Math.abs(n.m00)
                + Math.abs(n.m10)
                + Math.abs(n.m20)
                + Math.abs(n.m01)
                + Math.abs(n.m11)
                + Math.abs(n.m21)
                + Math.abs(n.m02)
                + Math.abs(n.m12)
                + Math.abs(n.m22);
        n.scale(Math.copySign(3 / size, matrix.determinant3x3()));
        addVectors(length + 3, count, step, n, shift.zero());
    }

    /** These loops call nothing, since a first frame runs them before the JIT has finished with them. */
    private void addVectors(int start, int count, int step, Matrix3d m, Vector3d plus) {
        int stride = format.stride();
        for (int at = start, from = 0; at < start + count * stride; at += stride, from += step) {
            double x = source[from];
            double y = source[from + 1];
            double z = source[from + 2];
            baked[at] = (float) (m.m00 * x + m.m10 * y + m.m20 * z + plus.x);
            baked[at + 1] = (float) (m.m01 * x + m.m11 * y + m.m21 * z + plus.y);
            baked[at + 2] = (float) (m.m02 * x + m.m12 * y + m.m22 * z + plus.z);
        }
    }

    /** Components that a geometry lacks are those of (0, 0, 0, 1), as in OpenGL. */
    private void addUnchanged(int start, int count, int step, int given, int wanted) {
        int stride = format.stride();
        for (int component = 0; component < wanted; component++) {
            int from = component < given ? component : source.length - 4 + component;
            int advance = component < given ? step : 0;
            for (int at = start + component; at < start + count * stride; at += stride, from += advance) {
                baked[at] = source[from];
            }
        }
    }
}
