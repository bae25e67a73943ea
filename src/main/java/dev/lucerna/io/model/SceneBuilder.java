package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the nodes of a model. */
final class SceneBuilder {
    private final ReadContext context;
    private final StateBuilder states;
    private final Map<Part, Group> groups = new HashMap<>();
    private final Map<Mesh, Optional<Geometry>> geometries = new HashMap<>();
    private final List<LightSource> lights = new ArrayList<>();

    /** The first number that is free. Number 0 is the viewer's. */
    private int nextLight = 1;

    private SceneBuilder(ReadContext context) {
        this.context = context;
        states = new StateBuilder(context);
    }

    static Node build(Model model, ReadContext context) throws SceneFileException {
        model.omissions.forEach((subject, detail) -> context.losses().report(Loss.Kind.VALUE, subject, detail));
        var builder = new SceneBuilder(context);
        for (Part part : model.parts) {
            try {
                builder.add(part);
            } catch (IllegalArgumentException e) {
                throw new SceneFileException(context.name() + ", node '" + part.name + "'", "" + e.getMessage(), e);
            }
        }
        Group root = requireNonNull(builder.groups.get(model.parts.get(0)));
        for (LightSource source : builder.lights) {
            source.setStateSetModes(root.getOrCreateStateSet(), StateValue.ON);
        }
        return root;
    }

    private void add(Part part) {
        var group = new MatrixTransform();
        group.setName(part.name);
        group.setMatrix(part.matrix);
        for (Mesh mesh : part.meshes) {
            geometries.computeIfAbsent(mesh, this::geometryOf).ifPresent(group::addChild);
        }
        if (part.lamp != null) {
            addLight(group, part.lamp);
        }
        if (part.lens != null) {
            var camera = new Camera();
            camera.setName(part.name);
            camera.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
            camera.setViewMatrix(part.lens.view());
            camera.setProjectionMatrix(part.lens.projection());
            group.addChild(camera);
        }
        if (!part.keys.isEmpty()) {
            var path = new AnimationPath(AnimationPath.LoopMode.LOOP);
            for (Part.Key key : part.keys) {
                path.insert(key.time(), new ControlPoint(key.position(), key.rotation(), key.scale()));
            }
            group.addUpdateCallback(new AnimationPathCallback(path));
        }
        groups.put(part, group);
        if (part.parent != null) {
            requireNonNull(groups.get(part.parent)).addChild(group);
        }
    }

    private void addLight(Group group, Lamp lamp) {
        if (nextLight == Mode.LIGHTS && lamp.number < 0) {
            context.losses().report(Loss.Kind.VALUE, "lights", "only the first " + (Mode.LIGHTS - 1) + " are kept");
            return;
        }
        var source = new LightSource(lamp.toLight(lamp.number < 0 ? nextLight++ : lamp.number));
        source.setLightInBound(false);
        source.setName(group.getName());
        group.addChild(source);
        lights.add(source);
    }

    private Optional<Geometry> geometryOf(Mesh mesh) {
        if (Repairs.dropNonFinite(mesh)) {
            context.losses().report(Loss.Kind.VALUE, "vertices", "those that are not finite were left out");
        }
        if (mesh.cornerCount() == 0) {
            return Optional.empty();
        }
        if (mesh.mode == PrimitiveMode.TRIANGLES && mesh.surface.lit) {
            Normals.complete(mesh);
        }
        var geometry = new Geometry();
        geometry.setName(mesh.name);
        geometry.setStateSet(states.of(mesh));
        geometry.setVertexArray(new Vec3Array(mesh.positions));
        if (mesh.normals != null) {
            geometry.setNormalArray(new Vec3Array(mesh.normals), Binding.PER_VERTEX);
        }
        if (mesh.colors != null) {
            geometry.setColorArray(new Vec4Array(FloatBuffer.wrap(mesh.colors)), Binding.PER_VERTEX);
        } else if (mesh.surface.hasMaterial && !StateBuilder.isLit(mesh)) {
            geometry.setColor(mesh.surface.diffuse);
        }
        for (int unit = 0; unit < mesh.texCoords.size(); unit++) {
            geometry.setTexCoordArray(unit, new Vec2Array(mesh.texCoords.get(unit)));
        }
        geometry.addPrimitiveSet(
                mesh.indices == null
                        ? PrimitiveSet.drawArrays(mesh.mode, 0, mesh.vertexCount())
                        : PrimitiveSet.drawElements(mesh.mode, mesh.indices));
        return Optional.of(geometry);
    }
}
