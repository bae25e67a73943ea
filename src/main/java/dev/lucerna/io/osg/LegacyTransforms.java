package dev.lucerna.io.osg;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Transform;
import java.io.IOException;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Transforms, and the animation paths that move them. */
final class LegacyTransforms {
    /** A time, a position, a quaternion and a scale. */
    private static final int NUMBERS_PER_KEY = 11;

    private LegacyTransforms() {}

    static ReferenceFrame referenceFrame(LegacyBlock in) throws IOException {
        ReferenceFrame frame = switch (in.tokens.peek()) {
            case "RELATIVE", "RELATIVE_RF", "RELATIVE_TO_PARENTS" -> ReferenceFrame.RELATIVE;
            case "ABSOLUTE", "ABSOLUTE_RF", "RELATIVE_TO_ABSOLUTE", "ABSOLUTE_RF_INHERIT_VIEWPOINT" ->
                ReferenceFrame.ABSOLUTE;
            default -> throw in.tokens.unexpected("RELATIVE or ABSOLUTE");
        };
        if (in.text().endsWith("VIEWPOINT")) {
            in.report("referenceFrame", "the viewpoint is not inherited");
        }
        return frame;
    }

    static void transformField(Transform transform, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "referenceFrame" -> transform.setReferenceFrame(referenceFrame(in));
            case "Type" -> in.text();
            default -> LegacyNodes.groupField(transform, field, in);
        }
    }

    static void matrixField(MatrixTransform transform, String field, LegacyBlock in) throws IOException {
        if (field.equals("Matrix")) {
            NodeSchemas.setMatrix(transform, in.matrix(), in.document.context.losses());
        } else {
            transformField(transform, field, in);
        }
    }

    static void attitudeField(PositionAttitudeTransform transform, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "position" -> transform.setPosition(in.vector3());
            case "attitude" -> transform.setAttitude(in.quaternion());
            case "scale" -> transform.setScale(in.vector3());
            case "pivotPoint" -> transform.setPivotPoint(in.vector3());
            default -> transformField(transform, field, in);
        }
    }

    static void autoField(AutoTransform transform, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "position" -> transform.setPosition(in.vector3());
            case "rotation" -> transform.setRotation(in.quaternion());
            case "scale" -> transform.setScale(in.vector3());
            case "pivotPoint" -> transform.setPivotPoint(in.vector3());
            case "minimumScale" -> transform.setMinimumScale(in.number());
            case "maximumScale" -> transform.setMaximumScale(in.number());
            case "autoUpdateEyeMovementTolerance" -> in.number();
            case "autoRotateMode" -> transform.setAutoRotateMode(in.choice(AutoTransform.AutoRotateMode.class));
            case "autoRotateToScreen" ->
                transform.setAutoRotateMode(
                        in.flag()
                                ? AutoTransform.AutoRotateMode.ROTATE_TO_SCREEN
                                : AutoTransform.AutoRotateMode.NO_ROTATION);
            case "autoScaleToScreen" -> transform.setAutoScaleToScreen(in.flag());
            case "autoScaleTransitionWidthRatio", "autoScaleTransistionWidthRatio" ->
                transform.setAutoScaleTransitionWidthRatio(in.number());
            default -> transformField(transform, field, in);
        }
    }

    static void pathField(AnimationPath path, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "LoopMode" -> path.setLoopMode(in.choice(AnimationPath.LoopMode.class));
            case "ControlPoints" -> {
                double[] keys = in.numbers(NUMBERS_PER_KEY);
                for (int at = 0; at < keys.length; at += NUMBERS_PER_KEY) {
                    path.insert(
                            keys[at],
                            AnimationSchemas.point(
                                    new Vector3d(keys[at + 1], keys[at + 2], keys[at + 3]),
                                    new Quaterniond(keys[at + 4], keys[at + 5], keys[at + 6], keys[at + 7]),
                                    new Vector3d(keys[at + 8], keys[at + 9], keys[at + 10])));
                }
            }
            default -> in.other(field);
        }
    }

    static void callbackField(AnimationPathCallback callback, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "pivotPoint" -> callback.setPivotPoint(in.vector3());
            case "timeOffset" -> callback.setTimeOffset(in.number());
            case "timeMultiplier" -> callback.setTimeMultiplier(in.number());
            default -> {
                Object object = in.object(field);
                if (object instanceof AnimationPath path) {
                    callback.setAnimationPath(path);
                } else {
                    in.misplaced(object);
                }
            }
        }
    }
}
