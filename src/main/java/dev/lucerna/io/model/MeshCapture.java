package dev.lucerna.io.model;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Face;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Takes the meshes of geometries, with only the vertices that they use. */
final class MeshCapture {
    private static final List<PrimitiveMode> MODES =
            List.of(PrimitiveMode.TRIANGLES, PrimitiveMode.LINES, PrimitiveMode.POINTS);

    private static final Set<TexGen.Mapping> LINEAR = Set.of(TexGen.Mapping.OBJECT_LINEAR, TexGen.Mapping.EYE_LINEAR);

    private final Losses losses;
    private final SurfaceCapture surfaces;
    private final Map<List<Object>, List<Mesh>> meshes = new HashMap<>();

    /** For each of a geometry's vertices, its number in the mesh plus one. All zero between meshes. */
    private int[] renumbering = {};

    /** What makes or changes texture coordinates. */
    private record Mapping(
            @Nullable TexGen generator, @Nullable TexMat matrix) {}

    MeshCapture(Losses losses) {
        this.losses = losses;
        surfaces = new SurfaceCapture(losses);
    }

    /** Returns the same meshes for each place where a geometry looks the same. */
    List<Mesh> of(Geometry geometry, State state) {
        geometry.validate();
        Surface surface = surfaces.of(geometry, state);
        boolean colored = SurfaceCapture.showsVertexColors(geometry, state);
        boolean reversed = state.getAttribute(StateAttribute.Type.FRONT_FACE) instanceof FrontFace front
                && front.getWinding() == FrontFace.Winding.CLOCKWISE;
        boolean inward = surface.cullsBack
                && state.getAttribute(StateAttribute.Type.CULL_FACE) instanceof CullFace cull
                && cull.getFace() == Face.FRONT;
        var mapping = new Mapping(
                SurfaceCapture.generatorOf(state),
                state.getTextureAttribute(0, StateAttribute.Type.TEX_MAT) instanceof TexMat matrix ? matrix : null);
        return meshes.computeIfAbsent(List.of(geometry, surface, colored, reversed != inward, mapping), key -> {
            var all = new ArrayList<Mesh>();
            for (PrimitiveMode mode : MODES) {
                int[] indices = indicesOf(geometry, mode, reversed != inward);
                int[] used = renumber(indices, geometry.verticesNeeded());
                var mesh = new Mesh(
                        geometry.getName(), mode, surface, numbersOf(geometry, VertexAttribute.POSITION, 3, used));
                mesh.indices = indices;
                addAttributes(mesh, geometry, colored, used, mapping);
                if (Repairs.dropNonFinite(mesh)) {
                    losses.report(Loss.Kind.VALUE, "vertices", "those that are not finite were left out");
                }
                if (mesh.cornerCount() > 0) {
                    all.add(mesh);
                }
            }
            return all;
        });
    }

    private static void addAttributes(Mesh mesh, Geometry geometry, boolean colored, int[] used, Mapping mapping) {
        if (mesh.surface.lit) {
            // A geometry without normals faces +Z, and must say so or a reader would make its own.
            float[] normals = numbersOf(geometry, VertexAttribute.NORMAL, 3, used);
            for (int at = 0; at < normals.length; at += 3) {
                Normals.normalize(normals[at], normals[at + 1], normals[at + 2], normals, at);
            }
            mesh.normals = normals;
        }
        if (colored) {
            float[] colors = numbersOf(geometry, VertexAttribute.COLOR, 4, used);
            for (int i = 0; i < colors.length; i++) {
                colors[i] =
                        i % 4 == 3 && mesh.surface.alpha == Surface.Alpha.IGNORED ? 1 : (float) Colors.clamp(colors[i]);
            }
            mesh.colors = colors;
        }
        if (geometry.getTexCoordArray(0) != null || !mesh.surface.layers.isEmpty()) {
            mesh.texCoords.add(texCoordsOf(geometry, used, mapping));
        }
    }

    private static float[] texCoordsOf(Geometry geometry, int[] used, Mapping mapping) {
        TexGen generator = mapping.generator();
        boolean linear = generator != null && LINEAR.contains(generator.getMode());
        VertexAttribute source = generator == null
                ? VertexAttribute.texCoord(0)
                : linear ? VertexAttribute.POSITION : VertexAttribute.NORMAL;
        float[] numbers = numbersOf(geometry, source, 3, used);
        var coordinates = new float[2 * used.length];
        var point = new Vector3d();
        var whole = new Vector4d();
        for (int vertex = 0; vertex < used.length; vertex++) {
            whole.set(Mesh.load(numbers, vertex, point), 1);
            if (generator != null && linear) {
                point.set(
                        whole.dot(generator.getPlane(TexGen.Coord.S)),
                        whole.dot(generator.getPlane(TexGen.Coord.T)),
                        0);
            } else if (generator != null) {
                // A sphere map as the home view sees it.
                point.normalize().set(point.x / 2 + 0.5, point.z / 2 + 0.5, 0);
            }
            if (mapping.matrix() != null) {
                point.mulProject(mapping.matrix().getMatrix());
            }
            coordinates[2 * vertex] = point.isFinite() ? (float) point.x : 0;
            coordinates[2 * vertex + 1] = point.isFinite() ? (float) point.y : 0;
        }
        return coordinates;
    }

    private static int[] indicesOf(Geometry geometry, PrimitiveMode mode, boolean reversed) {
        var indices = new Ints();
        for (PrimitiveSet set : geometry.getPrimitiveSets()) {
            for (int i = 0; set.mode().corners() == mode.corners() && i < set.simpleCount(); i++) {
                for (int corner = 0; corner < mode.corners(); corner++) {
                    indices.add(set.simpleIndex(i, reversed ? mode.corners() - 1 - corner : corner));
                }
            }
        }
        return indices.toArray();
    }

    /** Numbers the vertices in order of first use, and returns what their numbers were. */
    private int[] renumber(int[] indices, int vertices) {
        if (renumbering.length < vertices) {
            renumbering = new int[Math.max(vertices, renumbering.length + renumbering.length / 2)];
        }
        var used = new Ints();
        for (int i = 0; i < indices.length; i++) {
            if (renumbering[indices[i]] == 0) {
                used.add(indices[i]);
                renumbering[indices[i]] = used.size();
            }
            indices[i] = renumbering[indices[i]] - 1;
        }
        for (int i = 0; i < used.size(); i++) {
            renumbering[used.get(i)] = 0;
        }
        return used.toArray();
    }

    /** What an array lacks is zero. */
    private static float[] numbersOf(Geometry geometry, VertexAttribute attribute, int components, int[] used) {
        var numbers = new float[components * used.length];
        VertexArray array = geometry.getArray(attribute);
        boolean overall = geometry.getBinding(attribute) == Binding.OVERALL;
        for (int i = 0; array != null && i < used.length; i++) {
            for (int component = 0; component < Math.min(components, array.components()); component++) {
                numbers[i * components + component] = array.get(overall ? 0 : used[i], component);
            }
        }
        return numbers;
    }
}
