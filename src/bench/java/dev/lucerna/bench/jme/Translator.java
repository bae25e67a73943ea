package dev.lucerna.bench.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetManager;
import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedNode;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** Builds a field as a user of jMonkeyEngine would: a geometry for each placement, sharing meshes and materials. */
final class Translator {
    private final AssetManager assets;
    private final Node root;
    private final Map<Geometry, Mesh> meshes = new HashMap<>();
    private final Map<StateSet, Material> materials = new HashMap<>();

    Translator(AssetManager assets, Node root) {
        this.assets = assets;
        this.root = root;
    }

    void addChildren(Group from, Node to) {
        for (var child : from.getChildren()) {
            if (child instanceof LightSource source) {
                addLight(source.getLight());
            } else {
                to.attachChild(spatial((MatrixTransform) child));
            }
        }
    }

    static Vector3f vector(Vector3dc value) {
        return new Vector3f((float) value.x(), (float) value.y(), (float) value.z());
    }

    static Quaternion quaternion(Quaterniondc value) {
        return new Quaternion((float) value.x(), (float) value.y(), (float) value.z(), (float) value.w());
    }

    private Spatial spatial(MatrixTransform transform) {
        Spatial spatial;
        if (transform.getChild(0) instanceof Geode geode) {
            Mesh mesh = meshes.computeIfAbsent((Geometry) geode.getChild(0), Translator::mesh);
            spatial = new com.jme3.scene.Geometry("part", mesh);
            spatial.setMaterial(materials.computeIfAbsent(geode.getOrCreateStateSet(), this::material));
        } else {
            var block = new Node("block");
            addChildren(transform, block);
            spatial = block;
        }
        spatial.setLocalTranslation(vector(transform.getMatrix().getTranslation(new Vector3d())));
        spatial.setLocalRotation(quaternion(transform.getMatrix().getNormalizedRotation(new Quaterniond())));
        for (NodeCallback callback : transform.getUpdateCallbacks()) {
            spatial.addControl(new PathControl(requireNonNull(((AnimationPathCallback) callback).getAnimationPath())));
        }
        return spatial;
    }

    private void addLight(Light light) {
        Vector4dc at = light.getPosition();
        Vector3f place = vector(new Vector3d(at.x(), at.y(), at.z()));
        ColorRGBA color = color(light.getDiffuse());
        root.addLight(at.w() == 0 ? new DirectionalLight(place.negate(), color) : new PointLight(place, color));
    }

    private Material material(StateSet look) {
        var source = (dev.lucerna.state.Material) requireNonNull(look.getAttribute(StateAttribute.Type.MATERIAL));
        var material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setBoolean("VertexLighting", true);
        material.setBoolean("UseInstancing", root instanceof InstancedNode);
        material.setColor("Ambient", color(source.getAmbient(Face.FRONT)));
        material.setColor("Diffuse", color(source.getDiffuse(Face.FRONT)));
        material.setColor("Specular", color(source.getSpecular(Face.FRONT)));
        material.setFloat("Shininess", (float) source.getShininess(Face.FRONT));
        return material;
    }

    private static Mesh mesh(Geometry geometry) {
        PrimitiveSet triangles = geometry.getPrimitiveSet(0);
        var mesh = new Mesh();
        mesh.setBuffer(
                VertexBuffer.Type.Position,
                3,
                requireNonNull(geometry.getVertexArray()).toArray());
        mesh.setBuffer(
                VertexBuffer.Type.Normal,
                3,
                requireNonNull(geometry.getNormalArray()).toArray());
        mesh.setBuffer(
                VertexBuffer.Type.Index,
                3,
                IntStream.range(0, triangles.count()).map(triangles::index).toArray());
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }

    private static ColorRGBA color(Vector4dc value) {
        return new ColorRGBA((float) value.x(), (float) value.y(), (float) value.z(), (float) value.w());
    }
}
