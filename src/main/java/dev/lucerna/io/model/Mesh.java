package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Points, lines or triangles of one surface. Parts may share it. */
@SuppressWarnings("serial") // See Model.
final class Mesh implements Serializable {
    final String name;
    final PrimitiveMode mode;
    final Surface surface;

    /** Three numbers for each vertex. */
    float[] positions;

    /** Null if the vertices are joined in order. */
    int @Nullable [] indices;

    float @Nullable [] normals;

    /** Four numbers for each vertex. */
    float @Nullable [] colors;

    /** Two numbers for each vertex, with the origin at the bottom left, for each of the surface's layers in turn. */
    final List<float[]> texCoords = new ArrayList<>();

    Mesh(String name, PrimitiveMode mode, Surface surface, float[] positions) {
        this.name = name;
        this.mode = mode;
        this.surface = surface;
        this.positions = positions;
    }

    int vertexCount() {
        return positions.length / 3;
    }

    int cornerCount() {
        return indices == null ? vertexCount() : indices.length;
    }

    int vertexAt(int corner) {
        return indices == null ? corner : indices[corner];
    }

    /** Rebuilds every array, so that vertex {@code i} is what vertex {@code sources[i]} was. */
    void gather(int[] sources) {
        positions = gather(positions, 3, sources);
        normals = normals == null ? null : gather(normals, 3, sources);
        colors = colors == null ? null : gather(colors, 4, sources);
        texCoords.replaceAll(values -> gather(values, 2, sources));
    }

    static float[] gather(float[] values, int components, int[] sources) {
        var gathered = new float[sources.length * components];
        for (int i = 0; i < sources.length; i++) {
            for (int component = 0; component < components; component++) {
                gathered[i * components + component] = values[sources[i] * components + component];
            }
        }
        return gathered;
    }

    static Vector3d load(float[] vectors, int index, Vector3d dest) {
        return dest.set(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
    }
}
