package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Transform;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Takes the model that a graph shows: its active children, at the finest level of detail. */
final class SceneCapture extends NodeVisitor {
    /** So many keys of an animation cost as much as a part. */
    private static final int KEYS_EACH = 2;

    private final Losses losses;
    private final Model model = new Model();
    private final MeshCapture meshes;
    private final Map<Integer, Part> lamps = new TreeMap<>();
    private final Map<Part, Light> lights = new HashMap<>();
    private Part part = model.add(null, "");
    private State state;
    private long modesInUse;

    /** How many more parts, and meshes in them, the heap can take. */
    private long room;

    private SceneCapture(Losses losses, int bytesEach) {
        super(TraversalMode.ACTIVE_CHILDREN);
        this.losses = losses;
        room = Runtime.getRuntime().maxMemory() / bytesEach;
        meshes = new MeshCapture(losses);
        var viewer = new StateSet();
        viewer.setMode(Mode.LIGHTING, StateValue.ON);
        viewer.setMode(Mode.LIGHT0, StateValue.ON);
        state = viewer.getState();
    }

    /** Takes a model for a writer that needs {@code bytesEach} of memory for a part, or for a mesh in one. */
    static Model of(Node scene, Losses losses, int bytesEach) throws IOException {
        var capture = new SceneCapture(losses, bytesEach);
        try {
            scene.accept(capture);
        } catch (IllegalStateException e) {
            throw new IOException(e.getMessage(), e);
        }
        capture.lamps.forEach((number, part) -> {
            if ((capture.modesInUse & Mode.light(number).bit()) != 0) {
                part.lamp = Lamp.of(requireNonNull(capture.lights.get(part)));
            }
        });
        capture.forgetAbsentLights();
        return capture.model;
    }

    @Override
    public void apply(Node node) {
        within(node, () -> traverse(node));
    }

    @Override
    public void apply(Drawable drawable) {
        losses.report(Loss.Kind.CLASS, drawable.getClass().getName(), "it has no mesh, and was left out");
    }

    @Override
    public void apply(Geometry geometry) {
        State own = inheritedBy(geometry);
        modesInUse |= own.enabledModes();
        List<Mesh> captured = meshes.of(geometry, own);
        spend(captured.size());
        part.meshes.addAll(captured);
    }

    @Override
    public void apply(LOD lod) {
        if (lod.getNumChildren() > 1) {
            losses.report(Loss.Kind.VALUE, "levels of detail", "only the finest was written");
        }
        apply((Node) lod);
    }

    @Override
    public void apply(Switch group) {
        if (group.getValueList().contains(false)) {
            losses.report(Loss.Kind.VALUE, "switches", "only the children that are on were written");
        }
        apply((Node) group);
    }

    @Override
    public void apply(Sequence sequence) {
        losses.report(Loss.Kind.VALUE, "sequences", "only the present frame was written");
        apply((Node) sequence);
    }

    @Override
    public void apply(Billboard billboard) {
        losses.report(Loss.Kind.VALUE, "billboards", "they were written standing still");
        within(billboard, () -> {
            Part outer = part;
            for (int i = 0; i < billboard.getNumChildren(); i++) {
                spend(1);
                part = model.add(outer, "");
                part.matrix.translation(billboard.getPosition(i));
                billboard.getChild(i).accept(this);
            }
        });
    }

    @Override
    public void apply(LightSource source) {
        within(source, () -> {
            if (source.getReferenceFrame() == ReferenceFrame.RELATIVE
                    && source.getLight().getLightNum() < Mode.LIGHTS) {
                lamps.put(source.getLight().getLightNum(), part);
                lights.put(part, source.getLight());
            } else {
                losses.report(Loss.Kind.VALUE, source.toString(), "this light was left out");
            }
            traverse(source);
        });
    }

    @Override
    public void apply(DynamicLight light) {
        losses.report(Loss.Kind.VALUE, "dynamic lights", "they were written as plain nodes, which give no light");
        apply((Transform) light);
    }

    @Override
    public void apply(Camera camera) {
        if (camera.getNumChildren() == 0) {
            model.add(part, camera.getName()).lens =
                    new Part.Lens(new Matrix4d(camera.getViewMatrix()), new Matrix4d(camera.getProjectionMatrix()));
        } else if (camera.getRenderOrder() == Camera.RenderOrder.NESTED_RENDER) {
            apply((Transform) camera);
        } else {
            losses.report(Loss.Kind.VALUE, "cameras", "what they draw in passes of their own was left out");
        }
    }

    @Override
    public void apply(Transform transform) {
        if (transform.getReferenceFrame() != ReferenceFrame.RELATIVE) {
            losses.report(Loss.Kind.VALUE, "absolute transforms", "what is fixed to the eye was left out");
            return;
        }
        within(transform, () -> {
            transform.computeLocalToWorldMatrix(part.matrix, this);
            for (NodeCallback callback : transform.getUpdateCallbacks()) {
                if (callback instanceof AnimationPathCallback animation && part.keys.isEmpty()) {
                    animate(animation);
                }
            }
            traverse(transform);
        });
    }

    /** A surface need not shut out a light that the model lacks, and should not shut out one that its user adds. */
    private void forgetAbsentLights() {
        int present = model.parts.stream()
                .mapToInt(each -> each.lamp == null ? 1 : 1 << each.lamp.number)
                .reduce(1, (a, b) -> a | b);
        model.parts.forEach(each -> each.meshes.forEach(mesh -> mesh.surface.lightsOff &= present));
    }

    /** Gives the current part the callback's keys. A pivot goes into a part of its own below that. */
    private void animate(AnimationPathCallback animation) {
        Part moving = part;
        moving.keys.addAll(PathSampler.keysOf(animation));
        spend(moving.keys.size() / KEYS_EACH);
        if (moving.keys.isEmpty()) {
            losses.report(Loss.Kind.VALUE, "animation paths", "those that are inverted or still were left out");
        } else if (!animation.getPivotPoint().equals(0, 0, 0)) {
            moving.matrix.translate(animation.getPivotPoint());
            part = model.add(moving, "");
            part.matrix.translation(animation.getPivotPoint().negate(new Vector3d()));
        }
    }

    private void within(Node node, Runnable content) {
        spend(1);
        Part outerPart = part;
        State outerState = state;
        part = model.add(part, node.getName());
        state = inheritedBy(node);
        content.run();
        part = outerPart;
        state = outerState;
    }

    private void spend(int count) {
        room -= count;
        if (room < 0) {
            throw new IllegalStateException("this format repeats a shared node for each path to it, and they are more"
                    + " than fits in memory; give Java more with -Xmx, or write .osgb");
        }
    }

    private State inheritedBy(Node node) {
        StateSet own = node.getStateSet();
        return own == null ? state : state.inheritedBy(own.getState());
    }
}
