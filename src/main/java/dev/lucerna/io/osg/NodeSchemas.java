package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Transform;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.state.StateSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** The fields of the basic nodes, which the schemas of users' own classes extend. */
public final class NodeSchemas {
    private static final int UNSPECIFIED_VARIANCE = 2;

    private NodeSchemas() {}

    /** Returns the name, the descriptions and the user values. */
    public static Schema<SceneObject> object() {
        return Schema.<SceneObject>of("osg::Object", Node::new)
                .field("Name", Codecs.STRING, SceneObject::getName, SceneObject::setName)
                .hint("DataVariance", Codecs.SYMBOL, UNSPECIFIED_VARIANCE)
                .field(Annotations.FIELD, Codecs.object(Annotations.class), Annotations::of, Annotations::apply);
    }

    public static Schema<Node> node() {
        return Schema.<Node>of("osg::Node", Node::new).extending(object()).extending(nodeFields());
    }

    public static Schema<Group> group() {
        return Schema.<Group>of("osg::Group", Group::new)
                .extending(node())
                .field(
                        "Children",
                        Codecs.block(Codecs.element(Node.class)).optional(),
                        Group::getChildren,
                        NodeSchemas::addChildren);
    }

    public static Schema<Geode> geode() {
        return Schema.<Geode>of("osg::Geode", Geode::new)
                .extending(node())
                .field(
                        "Drawables",
                        Codecs.block(Codecs.element(Node.class)).optional(),
                        Group::getChildren,
                        NodeSchemas::addChildren);
    }

    /** Returns the fields of a transform, without any matrix. */
    public static Schema<Transform> transform() {
        Codec<ReferenceFrame> frames = frames().standingIn(ReferenceFrame.ABSOLUTE, "ABSOLUTE_RF_INHERIT_VIEWPOINT", 2);
        return Schema.<Transform>of("osg::Transform", MatrixTransform::new)
                .extending(group())
                .field("ReferenceFrame", frames, Transform::getReferenceFrame, Transform::setReferenceFrame);
    }

    public static Schema<? super MatrixTransform> matrixTransform() {
        // Its type is Transform, because it also writes the present matrix of a transform that has no schema.
        return Schema.<Transform>of("osg::MatrixTransform", MatrixTransform::new)
                .extending(transform())
                .stored(
                        "Matrix",
                        Codecs.MATRIX,
                        NodeSchemas::matrixOf,
                        (node, matrix, reader) -> setMatrix((MatrixTransform) node, matrix, reader.context.losses()));
    }

    public static Schema<PositionAttitudeTransform> positionAttitudeTransform() {
        return Schema.<PositionAttitudeTransform>of("osg::PositionAttitudeTransform", PositionAttitudeTransform::new)
                .extending(transform())
                .field(
                        "Position",
                        Codecs.VEC3D,
                        PositionAttitudeTransform::getPosition,
                        PositionAttitudeTransform::setPosition)
                .field(
                        "Attitude",
                        Codecs.QUATERNION,
                        PositionAttitudeTransform::getAttitude,
                        PositionAttitudeTransform::setAttitude)
                .field("Scale", Codecs.VEC3D, PositionAttitudeTransform::getScale, PositionAttitudeTransform::setScale)
                .field(
                        "PivotPoint",
                        Codecs.VEC3D,
                        PositionAttitudeTransform::getPivotPoint,
                        PositionAttitudeTransform::setPivotPoint);
    }

    /** Returns the fields of a drawable, without any vertices. */
    public static Schema<Drawable> drawable() {
        return Schema.<Drawable>base("osg::Drawable")
                .extending(object())
                .extending(nodeFields())
                .since(154)
                .extending(stateSet())
                .until(156)
                .field("InitialBound", Bounds.box(), Bounds::initialBoxOf, Drawable::setInitialBoundingBox)
                .unsupportedObjects("ComputeBoundingBoxCallback")
                .field("Shape", Codecs.object(Object.class), NodeSchemas::shapeOf, NodeSchemas::setShape)
                .hint("SupportsDisplayList", Codecs.BOOLEAN, true)
                .hint("UseDisplayList", Codecs.BOOLEAN, true)
                .hint("UseVertexBufferObjects", Codecs.BOOLEAN, false)
                .extending(callbacks().unsupportedObjects("DrawCallback"))
                .until(156)
                .field("NodeMask", Codecs.MASK, Node::getNodeMask, Node::setNodeMask)
                .since(142)
                .field("CullingActive", Codecs.BOOLEAN, Node::isCullingActive, Node::setCullingActive)
                .since(145);
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::Object", "osg::DummyObject" -> object();
            case "osg::Node" -> node();
            case "osg::Group" -> group();
            case "osg::Geode" -> geode();
            case "osg::Transform" -> transform();
            case "osg::MatrixTransform" -> matrixTransform();
            case "osg::PositionAttitudeTransform" -> positionAttitudeTransform();
            default -> null;
        };
    }

    static Choice<ReferenceFrame> frames() {
        return new Choice<ReferenceFrame>()
                .with(ReferenceFrame.RELATIVE, "RELATIVE_RF", 0)
                .with(ReferenceFrame.ABSOLUTE, "ABSOLUTE_RF", 1);
    }

    static void addChildren(Group group, List<Node> children) {
        for (int i = 0; i < children.size(); i++) {
            Node child = children.get(i);
            if (child != null) {
                group.addChild(child);
            } else {
                holdPlace(group);
            }
        }
    }

    /** Where a group keeps a value for each child, an empty geometry holds the place of one that was left out. */
    static void holdPlace(Group group) {
        if (group instanceof Switch
                || group instanceof Sequence
                || group instanceof Billboard
                || group instanceof CenteredGroup) {
            group.addChild(new Geometry());
        }
    }

    private static Schema<Node> nodeFields() {
        return Schema.<Node>base("osg::Node")
                .field("InitialBound", Bounds.sphere(), Bounds::initialSphereOf, Bounds::setInitialBound)
                .unsupportedObjects("ComputeBoundingSphereCallback")
                .extending(callbacks())
                // OSG keeps a light source from being culled by this flag, where Lucerna goes by the class.
                .field(
                        "CullingActive",
                        Codecs.BOOLEAN,
                        node -> node.isCullingActive() && !(node instanceof LightSource),
                        (node, active) -> node.setCullingActive(active || node instanceof LightSource))
                .field("NodeMask", Codecs.MASK, Node::getNodeMask, Node::setNodeMask)
                // In text, only a field in between tells a drawable's InitialBound from a node's.
                .writtenAlways()
                .extending(stateSet());
    }

    private static Schema<Node> stateSet() {
        return Schema.<Node>base("osg::Node")
                .field("StateSet", Codecs.object(StateSet.class), Node::getStateSet, Node::setStateSet);
    }

    private static Schema<Node> callbacks() {
        Codec<NodeCallback> callback = Codecs.object(NodeCallback.class);
        return Schema.<Node>base("osg::Node")
                .field("UpdateCallback", callback, node -> storable(node.getUpdateCallbacks()), (node, value) -> {
                    // Versions 154 and 155 give a drawable's callbacks twice.
                    node.removeUpdateCallback(value);
                    node.addUpdateCallback(value);
                })
                .unsupportedObjects("EventCallback")
                .field("CullCallback", callback, node -> storable(node.getCullCallbacks()), (node, value) -> {
                    node.removeCullCallback(value);
                    node.addCullCallback(value);
                });
    }

    /** Returns the callback that is most likely to have a schema. */
    private static @Nullable NodeCallback storable(List<NodeCallback> callbacks) {
        for (NodeCallback callback : callbacks) {
            if (callback instanceof SceneObject) {
                return callback;
            }
        }
        return callbacks.isEmpty() ? null : callbacks.get(0);
    }

    private static Matrix4dc matrixOf(Transform transform) {
        return transform instanceof MatrixTransform plain
                ? plain.getMatrix()
                : transform.computeLocalToWorldMatrix(new Matrix4d(), null);
    }

    static void setMatrix(MatrixTransform transform, Matrix4dc matrix, Losses losses) {
        if (matrix.isFinite()) {
            transform.setMatrix(matrix);
        } else {
            transform.setNodeMask(0);
            losses.report(
                    Loss.Kind.VALUE,
                    "osg::MatrixTransform.Matrix",
                    "the matrix of " + transform + " is not finite, so the node is hidden");
        }
    }

    private static @Nullable Object shapeOf(Drawable drawable) {
        return drawable instanceof ShapeDrawable owner ? owner.getShape() : null;
    }

    /** Any other drawable's shape only speeds up picking. */
    private static void setShape(Drawable drawable, Object value) {
        if (drawable instanceof ShapeDrawable owner && value instanceof Shape shape) {
            owner.setShape(shape);
        }
    }
}
