package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Copies Assimp's meshes, each of which has one kind of primitive. */
final class AssimpMeshes {
    private final AssimpMaterials materials;
    private final boolean gltf;
    private final Model model;
    private final Map<Part, Matrix4d> worlds = new HashMap<>();

    AssimpMeshes(AssimpMaterials materials, boolean gltf, Model model) {
        this.materials = materials;
        this.gltf = gltf;
        this.model = model;
    }

    Mesh convert(AIMesh source) {
        int count = source.mNumVertices();
        int corners = source.mNumFaces() == 0 ? 1 : source.mFaces().get(0).mNumIndices();
        AssimpMaterials.Look look = materials.of(source.mMaterialIndex());
        var mesh = new Mesh(
                source.mName().dataString(),
                corners == 1 ? PrimitiveMode.POINTS : corners == 2 ? PrimitiveMode.LINES : PrimitiveMode.TRIANGLES,
                look.surface(),
                count == 0 ? new float[0] : Natives.floats(source.mVertices().address(), 3 * count));
        if (source.mNumFaces() > 0) {
            mesh.indices = indicesOf(source, mesh);
        }
        AIVector3D.Buffer normals = source.mNormals();
        mesh.normals = normals == null ? null : Natives.floats(normals.address(), 3 * count);
        AIColor4D.Buffer colors = source.mColors(0);
        if (colors != null) {
            mesh.colors = tinted(Natives.floats(colors.address(), 4 * count), mesh.surface);
        }
        addTexCoords(source, look, mesh);
        if (gltf && mesh.normals == null && mesh.mode == PrimitiveMode.TRIANGLES && source.mNumBones() == 0) {
            Normals.flatten(mesh); // As the glTF specification requires.
        }
        if (source.mNumAnimMeshes() > 0) {
            model.omissions.put("morph targets", "these meshes are shown in their rest pose");
        }
        return mesh;
    }

    /** Returns a skinned mesh as its bones hold it before any animation, in the space of {@code holder}. */
    Mesh posed(AIMesh source, Part holder, Map<String, Part> parts) {
        model.omissions.put("skins", "these meshes are shown in their rest pose");
        Mesh mesh = convert(source);
        Matrix4d toHolder = holder.localToWorld().invert();
        var positions = new float[mesh.positions.length];
        var normals = new float[positions.length];
        var weights = new float[mesh.vertexCount()];
        var vector = new Vector3d();
        for (AIBone bone : Natives.list(source.mBones(), AIBone::create)) {
            Part joint = parts.get(bone.mName().dataString());
            if (joint == null || !toHolder.isFinite()) {
                continue;
            }
            Matrix4d pose = new Matrix4d(toHolder)
                    .mul(worlds.computeIfAbsent(joint, Part::localToWorld))
                    .mul(Natives.matrix(bone.mOffsetMatrix()));
            for (int i = 0; i < bone.mNumWeights(); i++) {
                AIVertexWeight weight = bone.mWeights().get(i);
                int vertex = checked(weight.mVertexId(), mesh);
                weights[vertex] += weight.mWeight();
                add(
                        pose.transformPosition(Mesh.load(mesh.positions, vertex, vector)),
                        weight.mWeight(),
                        positions,
                        vertex);
                if (mesh.normals != null) {
                    add(
                            pose.transformDirection(Mesh.load(mesh.normals, vertex, vector)),
                            weight.mWeight(),
                            normals,
                            vertex);
                }
            }
        }
        for (int i = 0; i < positions.length; i++) {
            if (weights[i / 3] > 0) {
                mesh.positions[i] = positions[i] / weights[i / 3];
                if (mesh.normals != null) {
                    mesh.normals[i] = normals[i];
                }
            }
        }
        return mesh;
    }

    private static int[] indicesOf(AIMesh source, Mesh mesh) {
        var indices = new Ints();
        long faces = source.mFaces().address();
        for (long face = faces; face < faces + (long) source.mNumFaces() * AIFace.SIZEOF; face += AIFace.SIZEOF) {
            if (AIFace.nmNumIndices(face) == mesh.mode.corners()) {
                long corners = MemoryUtil.memGetAddress(face + AIFace.MINDICES);
                for (long corner = 0; corner < mesh.mode.corners(); corner++) {
                    indices.add(checked(MemoryUtil.memGetInt(corners + Integer.BYTES * corner), mesh));
                }
            }
        }
        return indices.toArray();
    }

    private static int checked(int vertex, Mesh mesh) {
        if (vertex < 0 || vertex >= mesh.vertexCount()) {
            throw new IllegalArgumentException("mesh '" + mesh.name + "' has " + mesh.vertexCount()
                    + " vertices, but uses number " + Integer.toUnsignedString(vertex));
        }
        return vertex;
    }

    /** Vertex colours replace a material's, so they take over what glTF multiplies them by, and any opacity. */
    private float[] tinted(float[] colors, Surface surface) {
        if (!gltf) {
            Repairs.restoreUnusedAlpha(colors);
        }
        for (int i = 0; i < colors.length; i++) {
            colors[i] *= gltf || i % 4 == 3 ? (float) surface.diffuse.get(i % 4) : 1;
        }
        return colors;
    }

    private static void addTexCoords(AIMesh source, AssimpMaterials.Look look, Mesh mesh) {
        for (int layer = 0; layer < Math.max(1, look.channels().size()); layer++) {
            int channel = layer < look.channels().size() ? look.channels().get(layer) : 0;
            boolean exists = channel >= 0 && channel < Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
            AIVector3D.Buffer stored = exists ? source.mTextureCoords(channel) : null;
            if (stored == null) {
                return;
            }
            float[] wide = Natives.floats(stored.address(), 3 * mesh.vertexCount());
            var coordinates = new float[2 * mesh.vertexCount()];
            for (int i = 0; i < coordinates.length; i++) {
                coordinates[i] = wide[i / 2 * 3 + i % 2];
            }
            mesh.texCoords.add(coordinates);
        }
    }

    private static void add(Vector3d vector, float weight, float[] sums, int index) {
        for (int i = 0; i < 3; i++) {
            sums[3 * index + i] += (float) vector.get(i) * weight;
        }
    }
}
