package dev.lucerna.io.model;

import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.math.Decomposition;
import dev.lucerna.math.Quaternions;
import dev.lucerna.state.Light;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Writes glTF 2.0, Y-up, keeping the tree and its shared meshes. */
final class GltfWriter {
    private static final String LIGHTS = "KHR_lights_punctual";
    private static final Vector3dc FORWARD = new Vector3d(0, 0, -1);

    private final Losses losses;
    private final Json document =
            new Json().put("asset", new Json().put("version", "2.0").put("generator", "Lucerna"));
    private final GltfBuffer buffer = new GltfBuffer(document);
    private final GltfMeshes meshes = new GltfMeshes(document, buffer);
    private final List<Json> nodes = new ArrayList<>();
    private final List<Json> lights = new ArrayList<>();

    /** By their length, because each is one loop. */
    private final Map<Double, Json> animations = new LinkedHashMap<>();

    /** Readers find by name what is animated or holds a light or camera, so no other node may have that name. */
    private final Names names = new Names();

    GltfWriter(Losses losses) {
        this.losses = losses;
    }

    /** Returns the buffer, which writes the whole file. */
    GltfBuffer prepare(Model model) {
        model.parts.get(0).matrix.set(Model.fromYUp().invert());
        model.parts.stream()
                .filter(part -> part.keys.isEmpty())
                .map(part -> part.name)
                .distinct()
                .forEach(names::unique);
        var holders = new HashMap<Part, Json>();
        for (Part part : model.parts) {
            Json holder = addPart(part, holders.get(part.parent));
            holders.put(part, holder);
            for (Mesh mesh : part.meshes) {
                Json node = part.meshes.size() == 1 ? holder : addNode(holder, mesh.name);
                node.put("mesh", meshes.indexOf(mesh));
            }
            if (part.lamp != null) {
                addLight(part.lamp, addNode(holder, names.unique(part.name + " light")));
            }
            if (part.lens != null) {
                addCamera(part.lens, addNode(holder, names.unique(part.name + " camera")));
            }
        }
        nodes.get(0).put("extras", meshes.extras);
        document.put("scene", 0).put("scenes", List.of(new Json().put("nodes", List.of(0))));
        document.put("nodes", nodes).put("animations", List.copyOf(animations.values()));
        if (!lights.isEmpty()) {
            document.put("extensions", new Json().put(LIGHTS, new Json().put("lights", lights)));
            document.add("extensionsUsed", LIGHTS);
        }
        return buffer;
    }

    /** Returns the node that takes the part's content. */
    private Json addPart(Part part, @Nullable Json parent) {
        if (part.keys.isEmpty()) {
            return place(addNode(parent, part.name), part.matrix);
        }
        Json node = addNode(parent, names.unique(part.name.isEmpty() ? "animated" : part.name));
        addAnimation(part.keys, nodes.size() - 1);
        Part.Key first = part.keys.get(0);
        return place(node, first.position(), first.rotation(), first.scale());
    }

    private Json addNode(@Nullable Json parent, String name) {
        if (parent != null) {
            parent.add("children", nodes.size());
        }
        nodes.add(new Json().put("name", name));
        return nodes.get(nodes.size() - 1);
    }

    /** A node cannot shear, so shear takes a second node, which is returned. */
    private Json place(Json node, Matrix4d matrix) {
        var parts = new Decomposition();
        if (!parts.set(matrix) || !matrix.determineProperties().isAffine()) {
            Vector3d diagonal = new Vector3d(matrix.m00(), matrix.m11(), matrix.m22());
            Vector3d translation = matrix.getTranslation(new Vector3d());
            if (!matrix.equals(new Matrix4d().translation(translation).scale(diagonal), 0)) {
                losses.report(Loss.Kind.VALUE, "matrices", "glTF has no projections; only their scales were written");
            }
            return place(node, translation, new Quaterniond(), diagonal);
        }
        Quaterniondc axes = parts.scaleOrientation();
        Vector3dc scale = parts.scale();
        // Under an even scale the axes are arbitrary.
        if (axes.equals(0, 0, 0, 1) || scale.equals(new Vector3d(scale.x()), 1e-6 * Math.abs(scale.x()))) {
            return place(node, parts.translation(), parts.rotation(), scale);
        }
        place(node, parts.translation(), parts.rotation().mul(axes, new Quaterniond()), scale);
        return place(addNode(node, ""), new Vector3d(), axes.conjugate(new Quaterniond()), new Vector3d(1));
    }

    private static Json place(Json node, Vector3dc translation, Quaterniondc rotation, Vector3dc scale) {
        if (!translation.equals(0, 0, 0)) {
            node.putNumbers("translation", translation.x(), translation.y(), translation.z());
        }
        if (!rotation.equals(0, 0, 0, 1)) {
            double[] numbers = {rotation.x(), rotation.y(), rotation.z(), rotation.w()};
            node.putNumbers(
                    "rotation",
                    Arrays.stream(numbers)
                            .map(part -> Math.max(-1, Math.min(1, part)))
                            .toArray());
        }
        return scale.equals(1, 1, 1) ? node : node.putNumbers("scale", scale.x(), scale.y(), scale.z());
    }

    private void addAnimation(List<Part.Key> keys, int node) {
        var times = new Floats();
        Map<String, Floats> tracks = new TreeMap<>();
        for (Part.Key key : keys) {
            times.add(key.time());
            track(tracks, "translation").add(key.position().x, key.position().y, key.position().z);
            track(tracks, "scale").add(key.scale().x, key.scale().y, key.scale().z);
            track(tracks, "rotation").add(key.rotation().x, key.rotation().y, key.rotation().z);
            track(tracks, "rotation").add(key.rotation().w);
        }
        Json animation = animations.computeIfAbsent(keys.get(keys.size() - 1).time(), length -> new Json());
        int input = buffer.addFloats(times.toArray(), 1, GltfBuffer.NO_TARGET);
        tracks.forEach((path, values) -> {
            int output = buffer.addFloats(values.toArray(), values.size() / keys.size(), GltfBuffer.NO_TARGET);
            int sampler =
                    animation.add("samplers", new Json().put("input", input).put("output", output));
            var target = new Json().put("node", node).put("path", path);
            animation.add("channels", new Json().put("sampler", sampler).put("target", target));
        });
    }

    private static Floats track(Map<String, Floats> tracks, String path) {
        return tracks.computeIfAbsent(path, key -> new Floats());
    }

    private void addLight(Lamp lamp, Json node) {
        boolean directional = lamp.position.w == 0;
        boolean spot = !directional && lamp.cutoff != Light.NO_CUTOFF;
        var position = new Vector3d(lamp.position.x, lamp.position.y, lamp.position.z);
        Vector3d direction = directional ? position.negate(new Vector3d()) : lamp.direction;
        var turn = direction.lengthSquared() > 0
                ? Quaternions.fromTo(FORWARD, direction, new Quaterniond())
                : new Quaterniond();
        place(node, directional ? new Vector3d() : position.div(lamp.position.w), turn, new Vector3d(1));
        node.put("extensions", new Json().put(LIGHTS, new Json().put("light", lights.size())));
        node.put("extras", new Json().put(Extras.LIGHT, Extras.describe(lamp)));
        lights.add(new Json()
                .put("type", directional ? "directional" : spot ? "spot" : "point")
                .putNumbers("color", Colors.toLinear(lamp.diffuse))
                .put("intensity", Lamp.WHITE_LUX)
                .put(
                        "spot",
                        spot ? new Json().put("outerConeAngle", Math.toRadians(Math.max(0.01, lamp.cutoff))) : ""));
    }

    private void addCamera(Part.Lens lens, Json node) {
        Matrix4d placement = lens.view().invert(new Matrix4d());
        Matrix4d projection = lens.projection();
        boolean perspective = projection.m33() == 0;
        double near =
                perspective ? projection.perspectiveNear() : Math.max(0, (projection.m32() + 1) / projection.m22());
        double far = perspective ? projection.perspectiveFar() : (projection.m32() - 1) / projection.m22();
        if (!(placement.isFinite() && near >= 0 && far > near && projection.m00() > 0 && projection.m11() > 0)) {
            losses.report(Loss.Kind.VALUE, "cameras", "those without a valid view were left out");
            return;
        }
        var lensJson = new Json().put("znear", near).put("zfar", Double.isFinite(far) ? far : "");
        if (perspective) {
            lensJson.put("yfov", projection.perspectiveFov()).put("aspectRatio", projection.m11() / projection.m00());
        } else {
            lensJson.put("xmag", 1 / projection.m00()).put("ymag", 1 / projection.m11());
        }
        String type = perspective ? "perspective" : "orthographic";
        place(node, placement)
                .put(
                        "camera",
                        document.add("cameras", new Json().put("type", type).put(type, lensJson)));
    }
}
