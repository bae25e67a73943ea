package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Copies what Assimp has read into a model. Anything inconsistent is an {@link IllegalArgumentException}. */
final class AssimpScene {
    /** For cameras whose file gives no shape of picture. */
    private static final double USUAL_ASPECT = 4.0 / 3;

    private final AIScene scene;
    private final boolean gltf;
    private final boolean fbx;
    private final boolean irrlicht;
    private final Model model = new Model();
    private final Map<String, Part> byName = new HashMap<>();
    private final Set<String> repeatedNames = new HashSet<>();
    private final Map<Integer, Mesh> meshes = new HashMap<>();
    private final Map<Part, AINode> nodes = new LinkedHashMap<>();

    AssimpScene(AIScene scene, String extension) {
        this.scene = scene;
        gltf = isGltf(extension);
        fbx = extension.equals("fbx");
        irrlicht = extension.startsWith("irr");
    }

    static boolean isGltf(String extension) {
        return extension.equals("gltf") || extension.equals("glb");
    }

    Model toModel() throws IOException {
        // Assimp turns all these formats to Y-up, whatever their files declare.
        Part root = model.add(null, "");
        root.matrix.set(Model.fromYUp());
        if (scene.mRootNode() != null) {
            addTree(root, scene.mRootNode());
        }
        addMeshes();
        Map<String, String> extras = extrasOf(scene.mRootNode());
        for (Mesh mesh : meshes.values()) {
            Extras.restore(mesh.surface, extras.getOrDefault(Extras.MATERIAL + mesh.surface.name, ""));
        }
        for (AILight light : Natives.list(scene.mLights(), AILight::create)) {
            Part part = partFor(light.mName());
            part.lamp = AssimpLights.lampOf(light, gltf);
            Extras.restore(part.lamp, extrasOf(nodes.get(part)).getOrDefault(Extras.LIGHT, ""));
        }
        for (AICamera camera : Natives.list(scene.mCameras(), AICamera::create)) {
            addCamera(camera);
        }
        AssimpTrack.addKeys(Natives.list(scene.mAnimations(), AIAnimation::create), byName, model);
        if (repeatedNames.stream().map(byName::get).anyMatch(part -> !part.keys.isEmpty())) {
            model.omissions.put("nodes of one name", "the first takes the animation of them all");
        }
        return model;
    }

    private void addTree(Part parent, AINode node) {
        if (parent.depth == Part.GREATEST_DEPTH) {
            throw new IllegalArgumentException("its nodes are nested more than " + Part.GREATEST_DEPTH + " deep");
        }
        Part part = model.add(parent, node.mName().dataString());
        part.matrix.set(Natives.matrix(node.mTransformation()));
        if (byName.putIfAbsent(part.name, part) != null) {
            repeatedNames.add(part.name);
        }
        nodes.put(part, node);
        for (AINode child : Natives.list(node.mChildren(), AINode::create)) {
            addTree(part, child);
        }
    }

    private void addMeshes() {
        List<AIMesh> sources = Natives.list(scene.mMeshes(), AIMesh::create);
        var converter = new AssimpMeshes(new AssimpMaterials(scene, gltf, irrlicht, model), gltf, model);
        nodes.forEach((part, node) -> {
            IntBuffer indices = node.mMeshes();
            for (int i = 0; indices != null && i < indices.limit(); i++) {
                AIMesh source = Natives.item(sources, indices.get(i), "mesh");
                part.meshes.add(
                        source.mNumBones() > 0
                                ? converter.posed(source, part, byName)
                                : meshes.computeIfAbsent(indices.get(i), index -> converter.convert(source)));
            }
        });
    }

    private void addCamera(AICamera camera) {
        // For glTF, Assimp repeats the node's position in the camera.
        Vector3d eye = gltf ? new Vector3d() : Natives.vector(camera.mPosition());
        Vector3d ahead = Natives.vector(camera.mLookAt()).add(eye);
        var view = new Matrix4d().setLookAt(eye, ahead, Natives.vector(camera.mUp()));
        double aspect = camera.mAspect() > 0 ? camera.mAspect() : USUAL_ASPECT;
        double near = camera.mClipPlaneNear();
        double far = camera.mClipPlaneFar();
        double width = 2 * camera.mOrthographicWidth();
        var projection = new Matrix4d();
        if (width > 0) {
            projection.setOrthoSymmetric(width, width / aspect, near, far);
        } else {
            // Assimp documents half the angle, but only its FBX reader keeps to that.
            double across = Math.tan(camera.mHorizontalFOV() / (fbx ? 1.0 : 2.0));
            // Without an aspect ratio, what Assimp calls horizontal is glTF's vertical angle.
            double upward = gltf && camera.mAspect() <= 0 ? across : across / aspect;
            projection.setPerspective(2 * Math.atan(upward), aspect, near, far);
        }
        if (view.isFinite() && projection.isFinite()) {
            partFor(camera.mName()).lens = new Part.Lens(view, projection);
        } else {
            model.omissions.put("cameras", "those without a valid view were left out");
        }
    }

    /** Returns the part of a light's or camera's name, or a new one below it if that is taken. */
    private Part partFor(AIString name) {
        Part part = byName.get(name.dataString());
        boolean free = part != null && part.lamp == null && part.lens == null;
        return free ? requireNonNull(part) : model.add(part == null ? model.parts.get(0) : part, name.dataString());
    }

    /** Returns the strings among a node's metadata. */
    private static Map<String, String> extrasOf(@Nullable AINode node) {
        var extras = new HashMap<String, String>();
        AIMetaData metadata = node == null ? null : node.mMetadata();
        for (int i = 0; metadata != null && i < metadata.mNumProperties(); i++) {
            AIMetaDataEntry entry = metadata.mValues().get(i);
            if (entry.mType() == Assimp.AI_AISTRING) {
                AIString value = AIString.create(MemoryUtil.memAddress(entry.mData(AIString.SIZEOF)));
                extras.put(metadata.mKeys().get(i).dataString(), value.dataString());
            }
        }
        return extras;
    }
}
