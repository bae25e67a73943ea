package dev.lucerna.pick;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Viewport;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** How one camera sees its world during one pick. */
final class Lens {
    private static final CullSettings DEFAULT_SETTINGS = new CullSettings();
    private static final Viewport NO_VIEWPORT = new Viewport(0, 0, 0, 0);

    final Matrix4dc view;
    final Matrix4dc projection;
    final Matrix4dc eyeToWorld;
    final Viewport viewport;
    final CullSettings settings;
    final double pixelRatio;
    private final Matrix4dc clipToEye;

    private Lens(Matrix4dc view, Matrix4dc projection, Viewport viewport, CullSettings settings, double pixelRatio) {
        this.view = view;
        this.projection = projection;
        this.viewport = viewport;
        this.settings = settings;
        this.pixelRatio = pixelRatio;
        eyeToWorld = view.invert(new Matrix4d());
        clipToEye = projection.invert(new Matrix4d());
    }

    /** Returns the lens of a camera at the top, or null if that is singular and so shows nothing. */
    static @Nullable Lens of(Camera camera) {
        return new Lens(
                        camera.getViewMatrix(),
                        camera.getProjectionMatrix(),
                        Objects.requireNonNullElse(camera.getViewport(), NO_VIEWPORT),
                        Objects.requireNonNullElse(camera.getCullSettings(), DEFAULT_SETTINGS),
                        camera.getPixelRatio())
                .unlessSingular();
    }

    /** Returns the lens of a camera below this one's, given its combined matrices, or null if it is singular. */
    @Nullable
    Lens nested(Camera camera, Matrix4dc nestedView, Matrix4dc nestedProjection) {
        return new Lens(
                        nestedView,
                        nestedProjection,
                        Objects.requireNonNullElse(camera.getViewport(), viewport),
                        Objects.requireNonNullElse(camera.getCullSettings(), settings),
                        pixelRatio)
                .unlessSingular();
    }

    /** Returns the world's ray through a normalised position, from where it is level with the eye. */
    Ray lineOfSight(double x, double y) {
        Vector3d near = clipToEye.transformProject(new Vector3d(x, y, -1));
        // Not the far plane, which may be infinitely far.
        Vector3d ahead = clipToEye.transformProject(new Vector3d(x, y, 0)).sub(near);
        ahead.div(-ahead.z);
        return new Ray(eyeToWorld.transformPosition(near.fma(near.z, ahead)), eyeToWorld.transformDirection(ahead));
    }

    /** Returns the least eye-space depth that is drawn. Where it will be fitted, the projection's does not count. */
    double nearDepth() {
        if (settings.isComputeNearFar()) {
            return projection.isAffine() ? Double.NEGATIVE_INFINITY : 0;
        }
        return Math.min(depthAt(-1), depthAt(1));
    }

    double farDepth() {
        return settings.isComputeNearFar() ? Double.POSITIVE_INFINITY : Math.max(depthAt(-1), depthAt(1));
    }

    private double depthAt(double clipZ) {
        Vector4d point = clipToEye.transform(new Vector4d(0, 0, clipZ, 1));
        return point.w > 0 ? -point.z / point.w : Double.POSITIVE_INFINITY;
    }

    private @Nullable Lens unlessSingular() {
        return eyeToWorld.isFinite() && clipToEye.isFinite() ? this : null;
    }
}
