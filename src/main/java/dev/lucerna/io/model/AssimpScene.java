package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AICamera;
import org.lwjgl.assimp.AILight;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;

/** Copies what Assimp has read into a model. Anything inconsistent is an {@link IllegalArgumentException}. */
final class AssimpScene {
    /** For cameras whose file gives no shape of picture. */
    private static final double USUAL_ASPECT = 4.0 / 3;

    private final AIScene scene;
    private final boolean gltf;
    private final Model model = new Model();
    private final Map<String, Part> byName = new HashMap<>();
    private final Map<Integer, Mesh> meshes = new HashMap<>();
    private final Map<Part, AINode> nodes = new LinkedHashMap<>();

    AssimpScene(AIScene scene, boolean gltf) {
        this.scene = scene;
        this.gltf = gltf;
    }

    Model toModel() {
        // Assimp turns all these formats to Y-up, whatever their files declare.
        Part root = model.add(null, "");
        root.matrix.set(Model.fromYUp());
        if (scene.mRootNode() != null) {
            addTree(root, scene.mRootNode());
        }
        addMeshes();
        for (AILight light : Natives.list(scene.mLights(), AILight::create)) {
            partFor(light.mName()).lamp = AssimpLights.lampOf(light, gltf);
        }
        for (AICamera camera : Natives.list(scene.mCameras(), AICamera::create)) {
            addCamera(camera);
        }
        AssimpTrack.addKeys(Natives.list(scene.mAnimations(), AIAnimation::create), byName, model);
        return model;
    }

    private void addTree(Part parent, AINode node) {
        if (parent.depth == Part.GREATEST_DEPTH) {
            throw new IllegalArgumentException("its nodes are nested more than " + Part.GREATEST_DEPTH + " deep");
        }
        Part part = model.add(parent, node.mName().dataString());
        part.matrix.set(Natives.matrix(node.mTransformation()));
        byName.putIfAbsent(part.name, part);
        nodes.put(part, node);
        for (AINode child : Natives.list(node.mChildren(), AINode::create)) {
            addTree(part, child);
        }
    }

    private void addMeshes() {
        List<AIMesh> sources = Natives.list(scene.mMeshes(), AIMesh::create);
        var converter = new AssimpMeshes(new AssimpMaterials(scene, gltf, model), gltf, model);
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
            double across = Math.tan(camera.mHorizontalFOV() / 2.0);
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
}
