package dev.lucerna.io.osg;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPath.LoopMode;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.scene.NodeCallback;
import java.io.IOException;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Animation paths and the callbacks that files can hold. */
final class AnimationSchemas {
    private AnimationSchemas() {}

    /** A callback that does nothing but run the next one. */
    private static final class PassingDraft extends Draft {
        @Nullable
        NodeCallback next;

        @Override
        @Nullable
        Object finish(ObjectReader reader) {
            return next;
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::AnimationPath" -> path(name);
            case "osg::AnimationPathCallback" -> callback(name);
            case "osg::Callback", "osg::NodeCallback" -> passing(name);
            // It only skips tiles that face away.
            case "osg::ClusterCullingCallback" ->
                passing(name)
                        .hint("ControlPoint", Codecs.VEC3F, null)
                        .hint("Normal", Codecs.VEC3F, null)
                        .hint("Radius", Codecs.FLOAT, null)
                        .hint("Deviation", Codecs.FLOAT, null);
            default -> null;
        };
    }

    private static Schema<PassingDraft> passing(String name) {
        return Schema.<PassingDraft>of(name, PassingDraft::new)
                .extending(NodeSchemas.object())
                .field(
                        "NestedCallback",
                        Codecs.object(NodeCallback.class),
                        draft -> null,
                        (draft, next) -> draft.next = next);
    }

    private static Schema<AnimationPath> path(String name) {
        Codec<Pair<Double, ControlPoint>> key = Codecs.pair(
                Codecs.DOUBLE.labelled("Time"), Codec.of(AnimationSchemas::readPoint, AnimationSchemas::writePoint));
        Codec<LoopMode> modes = Choice.counting(List.of(LoopMode.SWING, LoopMode.LOOP, LoopMode.NO_LOOPING));
        return Schema.<AnimationPath>of(name, AnimationPath::new)
                .extending(NodeSchemas.object())
                .field(
                        "TimeControlPointMap",
                        Codecs.blockIfAny(key).optional(),
                        AnimationSchemas::keysOf,
                        AnimationSchemas::setKeys)
                .field("LoopMode", modes, AnimationPath::getLoopMode, AnimationPath::setLoopMode);
    }

    private static Schema<AnimationPathCallback> callback(String name) {
        return Schema.<AnimationPathCallback>of(name, AnimationPathCallback::new)
                .extending(NodeSchemas.object())
                .unsupported("NestedCallback", Codecs.object(Object.class).with(Codec.Presence.TEXT_ONLY), null)
                .field(
                        "AnimationPath",
                        Codecs.object(AnimationPath.class),
                        AnimationPathCallback::getAnimationPath,
                        AnimationPathCallback::setAnimationPath)
                .field(
                        "PivotPoint",
                        Codecs.VEC3D,
                        AnimationPathCallback::getPivotPoint,
                        AnimationPathCallback::setPivotPoint)
                .field(
                        "UseInverseMatrix",
                        Codecs.BOOLEAN,
                        AnimationPathCallback::getUseInverseMatrix,
                        AnimationPathCallback::setUseInverseMatrix)
                .field(
                        "TimeOffset",
                        Codecs.DOUBLE,
                        AnimationPathCallback::getTimeOffset,
                        AnimationPathCallback::setTimeOffset)
                .field(
                        "TimeMultiplier",
                        Codecs.DOUBLE,
                        AnimationPathCallback::getTimeMultiplier,
                        AnimationPathCallback::setTimeMultiplier)
                .field("Pause", Codecs.BOOLEAN, AnimationPathCallback::getPause, AnimationPathCallback::setPause);
    }

    private static List<Pair<Double, ControlPoint>> keysOf(AnimationPath path) {
        return path.getControlPoints().entrySet().stream()
                .map(key -> new Pair<>(key.getKey(), key.getValue()))
                .toList();
    }

    private static void setKeys(AnimationPath path, List<Pair<Double, ControlPoint>> keys) {
        for (Pair<Double, ControlPoint> key : keys) {
            if (key != null) {
                path.insert(key.first(), key.second());
            }
        }
    }

    private static @Nullable ControlPoint readPoint(ObjectReader reader) throws IOException {
        Input in = reader.in;
        in.begin();
        in.label("Position");
        Vector3d position = PlainCodec.readVec3d(in);
        in.label("Rotation");
        Quaterniond rotation = PlainCodec.readQuaternion(in);
        in.label("Scale");
        Vector3d scale = PlainCodec.readVec3d(in);
        in.end();
        try {
            return point(position, rotation, scale);
        } catch (IllegalArgumentException refusal) {
            reader.reportField(refusal.getMessage() + "; the key was left out");
            return null;
        }
    }

    /** OSG takes a zero quaternion for no rotation. */
    static ControlPoint point(Vector3d position, Quaterniond rotation, Vector3d scale) {
        return new ControlPoint(position, rotation.lengthSquared() == 0 ? rotation.identity() : rotation, scale);
    }

    private static void writePoint(ObjectWriter writer, ControlPoint point) throws IOException {
        writer.out.begin();
        writer.writeLine("Position", Codecs.VEC3D, point.position());
        writer.writeLine("Rotation", Codecs.QUATERNION, point.rotation());
        writer.writeLine("Scale", Codecs.VEC3D, point.scale());
        writer.out.end();
    }
}
