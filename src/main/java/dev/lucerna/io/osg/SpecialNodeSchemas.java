package dev.lucerna.io.osg;

import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.AutoTransform.AutoRotateMode;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.state.ClipPlane;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nodes that choose, turn or cut their children. */
final class SpecialNodeSchemas {
    private SpecialNodeSchemas() {}

    /** An object that is only read in order to pass over it, which old binary files allow no other way. */
    private static final class EllipsoidDraft extends Draft {
        @Override
        Object finish(ObjectReader reader) {
            return getName();
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::Switch" -> switchNode(name);
            case "osg::Billboard" -> billboard(name);
            case "osg::Sequence" -> sequence(name);
            case "osg::AutoTransform" -> autoTransform(name);
            case "osg::ClipNode" -> clipNode(name);
            case "osg::CoordinateSystemNode" ->
                Schema.<Group>of(name, Group::new)
                        .extending(NodeSchemas.group())
                        .unsupported("Format", Codecs.STRING, "")
                        .unsupported("CoordinateSystem", Codecs.STRING, "")
                        .unsupportedObjects("EllipsoidModel");
            case "osg::EllipsoidModel" ->
                Schema.<EllipsoidDraft>of(name, EllipsoidDraft::new)
                        .extending(NodeSchemas.object())
                        .hint("RadiusEquator", Codecs.DOUBLE, null)
                        .hint("RadiusPolar", Codecs.DOUBLE, null);
            default -> null;
        };
    }

    private static Schema<Switch> switchNode(String name) {
        return Schema.<Switch>of(name, Switch::new)
                .extending(NodeSchemas.group())
                .field(
                        "NewChildDefaultValue",
                        Codecs.BOOLEAN,
                        Switch::getNewChildDefaultValue,
                        Switch::setNewChildDefaultValue)
                .field(
                        "ValueList",
                        Codecs.list(Codecs.BOOLEAN),
                        Switch::getValueList,
                        (node, values) -> Indexed.setAll(values, node::setValue));
    }

    private static Schema<Billboard> billboard(String name) {
        Codec<Billboard.Mode> modes = Choice.counting(
                List.of(Billboard.Mode.POINT_ROT_EYE, Billboard.Mode.POINT_ROT_WORLD, Billboard.Mode.AXIAL_ROT));
        return Schema.<Billboard>of(name, Billboard::new)
                .extending(NodeSchemas.geode())
                .field("Mode", modes, Billboard::getMode, Billboard::setMode)
                .field("Axis", Codecs.VEC3F, Billboard::getAxis, Billboard::setAxis)
                .field("Normal", Codecs.VEC3F, Billboard::getNormal, Billboard::setNormal)
                .field(
                        "PositionList",
                        Codecs.block(Codecs.VEC3D).optional(),
                        board -> Indexed.list(board.getNumChildren(), board::getPosition),
                        (board, positions) -> Indexed.setAll(positions, board::setPosition));
    }

    private static Schema<Sequence> sequence(String name) {
        Codec<Sequence.LoopMode> loops = Choice.counting(List.of(Sequence.LoopMode.LOOP, Sequence.LoopMode.SWING));
        Codec<Sequence.Mode> modes = Choice.counting(
                List.of(Sequence.Mode.START, Sequence.Mode.STOP, Sequence.Mode.PAUSE, Sequence.Mode.RESUME));
        return Schema.<Sequence>of(name, Sequence::new)
                .extending(NodeSchemas.group())
                .field(
                        "TimeList",
                        Codecs.list(Codecs.DOUBLE),
                        Sequence::getTimeList,
                        (node, times) -> Indexed.setAll(times, node::setTime))
                .field(
                        "LoopMode",
                        loops,
                        Sequence::getLoopMode,
                        (node, loop) -> node.setInterval(loop, node.getBegin(), node.getEnd()))
                .field(
                        "Begin",
                        Codecs.INT,
                        Sequence::getBegin,
                        (node, begin) -> node.setInterval(node.getLoopMode(), begin, node.getEnd()))
                .field(
                        "End",
                        Codecs.INT,
                        Sequence::getEnd,
                        (node, end) -> node.setInterval(node.getLoopMode(), node.getBegin(), end))
                .field(
                        "Speed",
                        Codecs.FLOAT,
                        Sequence::getSpeed,
                        (node, speed) -> node.setDuration(speed, node.getNumRepeats()))
                .field(
                        "NumRepeats",
                        Codecs.INT,
                        Sequence::getNumRepeats,
                        (node, repeats) -> node.setDuration(node.getSpeed(), repeats))
                .field("DefaultTime", Codecs.DOUBLE, Sequence::getDefaultTime, Sequence::setDefaultTime)
                .field("LastFrameTime", Codecs.DOUBLE, Sequence::getLastFrameTime, Sequence::setLastFrameTime)
                .field("Mode", modes, Sequence::getMode, Sequence::setMode)
                .field("Sync", Codecs.BOOLEAN, Sequence::getSync, Sequence::setSync)
                .field("ClearOnStop", Codecs.BOOLEAN, Sequence::getClearOnStop, Sequence::setClearOnStop);
    }

    private static Schema<AutoTransform> autoTransform(String name) {
        Codec<AutoRotateMode> modes = Choice.counting(List.of(
                        AutoRotateMode.NO_ROTATION,
                        AutoRotateMode.ROTATE_TO_SCREEN,
                        AutoRotateMode.ROTATE_TO_CAMERA,
                        AutoRotateMode.ROTATE_TO_AXIS))
                .unnamed(AutoRotateMode.ROTATE_TO_AXIS);
        return Schema.<AutoTransform>of(name, AutoTransform::new)
                .extending(NodeSchemas.transform())
                .field("MinimumScale", Codecs.DOUBLE, AutoTransform::getMinimumScale, AutoTransform::setMinimumScale)
                .field(
                        "MaximumScale",
                        Codecs.DOUBLE,
                        AutoTransform::getMaximumScale,
                        SpecialNodeSchemas::setMaximumScale)
                .field("Position", Codecs.VEC3D, AutoTransform::getPosition, AutoTransform::setPosition)
                .field("Scale", Codecs.VEC3D, AutoTransform::getScale, AutoTransform::setScale)
                .field("PivotPoint", Codecs.VEC3D, AutoTransform::getPivotPoint, AutoTransform::setPivotPoint)
                .hint("AutoUpdateEyeMovementTolerance", Codecs.FLOAT, 0.0)
                .field("AutoRotateMode", modes, AutoTransform::getAutoRotateMode, AutoTransform::setAutoRotateMode)
                .field(
                        "AutoScaleToScreen",
                        Codecs.BOOLEAN,
                        AutoTransform::getAutoScaleToScreen,
                        AutoTransform::setAutoScaleToScreen)
                .field("Rotation", Codecs.QUATERNION, AutoTransform::getRotation, AutoTransform::setRotation)
                .field(
                        "AutoScaleTransitionWidthRatio",
                        Codecs.FLOAT,
                        AutoTransform::getAutoScaleTransitionWidthRatio,
                        AutoTransform::setAutoScaleTransitionWidthRatio);
    }

    /** Text rounds the largest double, which stands for no limit. */
    private static void setMaximumScale(AutoTransform transform, double scale) {
        transform.setMaximumScale(scale > Double.MAX_VALUE / 2 ? Double.MAX_VALUE : scale);
    }

    private static Schema<ClipNode> clipNode(String name) {
        return Schema.<ClipNode>of(name, ClipNode::new)
                .extending(NodeSchemas.group())
                .field(
                        "ClipPlaneList",
                        Codecs.list(Codecs.element(ClipPlane.class)),
                        ClipNode::getClipPlanes,
                        (node, planes) -> node.setClipPlanes(
                                planes.stream().filter(Objects::nonNull).toList()))
                .field(
                        "ReferenceFrame",
                        NodeSchemas.frames(),
                        ClipNode::getReferenceFrame,
                        ClipNode::setReferenceFrame);
    }
}
