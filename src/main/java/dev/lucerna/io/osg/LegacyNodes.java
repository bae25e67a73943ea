package dev.lucerna.io.osg;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Light;
import dev.lucerna.state.StateSet;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The fields that all nodes and groups have, and those of the simpler nodes. */
final class LegacyNodes {
    private LegacyNodes() {}

    static void nodeField(Node node, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "nodeMask" -> node.setNodeMask(in.integer());
            case "cullingActive" -> node.setCullingActive(in.flag());
            case "description" -> describe(node, in.tokens.peek().equals("{") ? in.texts() : List.of(in.text()));
            case "initialBound" -> readInitialBound(node, in);
            case "UpdateCallbacks", "UpdateCallback" -> addCallbacks(in, node::addUpdateCallback);
            case "CullCallbacks", "CullCallback" -> addCallbacks(in, node::addCullCallback);
            case "EventCallbacks", "EventCallback", "UserData", "ComputeBoundingSphereCallback" ->
                in.objects().forEach(in::misplaced);
            case "supportsDisplayList", "useDisplayList", "useVertexBufferObjects" -> in.flag();
            default -> in.deferObject(part -> attach(node, part, in));
        }
    }

    static void groupField(Group group, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "num_children", "num_drawables", "num_geosets" -> in.startChildren();
            default -> nodeField(group, field, in);
        }
    }

    static void lightSourceField(LightSource source, String field, LegacyBlock in) throws IOException {
        if (field.equals("referenceFrame")) {
            source.setReferenceFrame(LegacyTransforms.referenceFrame(in));
        } else {
            groupField(source, field, in);
        }
    }

    static void clipNodeField(ClipNode clip, String field, LegacyBlock in) throws IOException {
        if (field.equals("referenceFrame")) {
            clip.setReferenceFrame(LegacyTransforms.referenceFrame(in));
        } else {
            groupField(clip, field, in);
        }
    }

    static void billboardField(Billboard billboard, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "Mode" -> billboard.setMode(in.choice(Billboard.Mode.class));
            case "Axis" -> billboard.setAxis(in.vector3());
            case "Normal" -> billboard.setNormal(in.vector3());
            case "Positions" -> {
                double[] xyz = in.numbers(3);
                for (int i = 0; i < xyz.length; i += 3) {
                    billboard.setPosition(i / 3, new Vector3d(xyz[i], xyz[i + 1], xyz[i + 2]));
                }
            }
            default -> groupField(billboard, field, in);
        }
    }

    /** Objects inside a node have no field name: their class says what they are to it. */
    private static void attach(Node node, @Nullable Object object, LegacyBlock in) throws IOException {
        if (object instanceof StateSet set) {
            node.setStateSet(set);
        } else if (object instanceof Node child && node instanceof Group group) {
            group.addChild(child);
        } else if (object instanceof Light light && node instanceof LightSource source) {
            source.setLight(light);
        } else if (object instanceof ClipPlane plane && node instanceof ClipNode clip) {
            clip.addClipPlane(plane);
        } else if (object instanceof Viewport viewport && node instanceof Camera camera) {
            in.document.viewports.give(camera, viewport);
        } else if (object instanceof ColorMask mask && node instanceof Camera camera) {
            camera.setColorMask(mask);
        } else if (object instanceof Shape shape && node instanceof ShapeDrawable drawable) {
            ShapeMeshes.build(drawable, shape, drawable.getTessellationHints(), in.document.context);
        } else if (object instanceof TessellationHints hints && node instanceof ShapeDrawable drawable) {
            ShapeMeshes.build(drawable, drawable.getShape(), hints, in.document.context);
        } else if (object == LegacyDocument.SKIPPED && in.atChildren() && node instanceof Group group) {
            NodeSchemas.holdPlace(group);
        } else {
            in.misplaced(object);
        }
    }

    private static void addCallbacks(LegacyBlock in, Consumer<NodeCallback> owner) throws IOException {
        for (Object object : in.objects()) {
            if (object instanceof NodeCallback callback) {
                owner.accept(callback);
            } else {
                in.misplaced(object);
            }
        }
    }

    private static void describe(Node node, List<String> more) {
        node.setDescriptions(
                Stream.concat(node.getDescriptions().stream(), more.stream()).toList());
    }

    private static void readInitialBound(Node node, LegacyBlock in) throws IOException {
        if (node instanceof Drawable drawable) {
            drawable.setInitialBoundingBox(new BoundingBox(in.vector3(), in.vector3()));
        } else {
            node.setInitialBound(new BoundingSphere(in.vector3(), in.number()));
        }
    }
}
