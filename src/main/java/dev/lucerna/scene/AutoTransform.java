package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A transform that can face the eye and keep its size on screen, as labels and handles do. Its parts apply as those of
 * a {@link PositionAttitudeTransform}. The automatic ones replace the rotation and scale while a camera culls, and are
 * not stored: without an eye the given ones hold. Setters copy; getters return live views.
 */
public class AutoTransform extends Transform {
    /** The radius whose pixel size OSG takes to be that of one unit. */
    private static final double UNIT_RADIUS = 0.48;

    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d scale = new Vector3d(1);
    private final Vector3d pivot = new Vector3d();
    private final Vector3d axis = new Vector3d(Facing.Z);
    private final Vector3d normal = new Vector3d(Facing.FRONT);
    private AutoRotateMode autoRotateMode = AutoRotateMode.NO_ROTATION;
    private boolean autoScaleToScreen;
    private double minimumScale;
    private double maximumScale = Double.MAX_VALUE;
    private double transitionWidthRatio = 0.25;

    /** How the children turn. */
    public enum AutoRotateMode {
        /** By the given rotation. */
        NO_ROTATION,

        /** So that their XY plane is parallel to the screen. */
        ROTATE_TO_SCREEN,

        /** So that their +Z points at the eye. */
        ROTATE_TO_CAMERA,

        /** About the axis, so that the normal faces the eye. */
        ROTATE_TO_AXIS
    }

    public AutoTransform() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected AutoTransform(AutoTransform original, Copier copier) {
        super(original, copier);
        position.set(original.position);
        rotation.set(original.rotation);
        scale.set(original.scale);
        pivot.set(original.pivot);
        axis.set(original.axis);
        normal.set(original.normal);
        autoRotateMode = original.autoRotateMode;
        autoScaleToScreen = original.autoScaleToScreen;
        minimumScale = original.minimumScale;
        maximumScale = original.maximumScale;
        transitionWidthRatio = original.transitionWidthRatio;
    }

    @Override
    protected AutoTransform duplicate(Copier copier) {
        return new AutoTransform(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final Vector3dc getPosition() {
        return position;
    }

    /** Sets where the pivot point lands, in the parent's space. */
    public final void setPosition(Vector3dc value) {
        position.set(Require.finite(value, "position", this));
        changed(Change.TRANSFORM);
    }

    public final Quaterniondc getRotation() {
        return rotation;
    }

    /** Sets the rotation. The quaternion is normalised, so it must not be zero. */
    public final void setRotation(Quaterniondc value) {
        Require.rotation(value, "rotation", this, rotation);
        changed(Change.TRANSFORM);
    }

    public final Vector3dc getScale() {
        return scale;
    }

    public final void setScale(Vector3dc value) {
        scale.set(Require.finite(value, "scale", this));
        changed(Change.TRANSFORM);
    }

    public final Vector3dc getPivotPoint() {
        return pivot;
    }

    public final void setPivotPoint(Vector3dc value) {
        pivot.set(Require.finite(value, "pivot point", this));
        changed(Change.TRANSFORM);
    }

    public final AutoRotateMode getAutoRotateMode() {
        return autoRotateMode;
    }

    public final void setAutoRotateMode(AutoRotateMode mode) {
        autoRotateMode = requireNonNull(mode, "mode");
        changed(Change.ROLE);
    }

    public final Vector3dc getAxis() {
        return axis;
    }

    /** Sets the axis of {@link AutoRotateMode#ROTATE_TO_AXIS}, which is +Z by default. It is normalised. */
    public final void setAxis(Vector3dc value) {
        Facing.setDirection(value, "axis", this, axis);
    }

    public final Vector3dc getNormal() {
        return normal;
    }

    /** Sets the front for {@link AutoRotateMode#ROTATE_TO_AXIS}, which is -Y by default. It is normalised. */
    public final void setNormal(Vector3dc value) {
        Facing.setDirection(value, "normal", this, normal);
    }

    public final boolean getAutoScaleToScreen() {
        return autoScaleToScreen;
    }

    /** Sets whether a unit of the children is about one pixel. No bound can hold them then, so none culls them. */
    public final void setAutoScaleToScreen(boolean on) {
        autoScaleToScreen = on;
        changed(Change.ROLE);
    }

    public final double getMinimumScale() {
        return minimumScale;
    }

    /** Sets the least scale, automatic or given. 0, the default, is no limit; any other also ends mirroring. */
    public final void setMinimumScale(double value) {
        minimumScale = Require.notNegative(value, "minimum scale", this);
        changed(Change.TRANSFORM);
    }

    public final double getMaximumScale() {
        return maximumScale;
    }

    /** Sets the greatest scale, automatic or given. {@link Double#MAX_VALUE}, the default, is no limit. */
    public final void setMaximumScale(double value) {
        maximumScale = Require.notNegative(Math.min(value, Double.MAX_VALUE), "maximum scale", this);
        changed(Change.TRANSFORM);
    }

    public final double getAutoScaleTransitionWidthRatio() {
        return transitionWidthRatio;
    }

    /** Sets the fraction of the scale's range over which it eases into a limit. The default is 0.25. */
    public final void setAutoScaleTransitionWidthRatio(double ratio) {
        transitionWidthRatio = Require.notNegative(ratio, "transition width ratio", this);
    }

    @Override
    protected void preMultiply(Matrix4d matrix, @Nullable NodeVisitor visitor) {
        // The viewpoint's matrix may be the very one to change, so everything is read from it first.
        Viewpoint viewpoint = visitor == null ? null : visitor.getViewpoint();
        Quaterniondc turn = viewpoint == null ? rotation : rotationFor(viewpoint);
        double size = viewpoint != null && autoScaleToScreen ? scaleFor(viewpoint) : Double.NaN;
        RowMajor.preMultTranslate(matrix, position);
        RowMajor.preMultRotate(matrix, turn);
        if (Double.isFinite(size)) {
            matrix.scale(size);
        } else {
            matrix.scale(limited(scale.x), limited(scale.y), limited(scale.z));
        }
        RowMajor.preMultTranslate(matrix, -pivot.x, -pivot.y, -pivot.z);
    }

    /** Holds the children however they turn about the position. */
    @Override
    protected void computeBound(BoundingSphere dest) {
        super.computeBound(dest);
        if (autoRotateMode != AutoRotateMode.NO_ROTATION && dest.isValid()) {
            dest.set(position, dest.radius() + position.distance(dest.center()));
        }
    }

    @Override
    boolean mustBeVisited() {
        return super.mustBeVisited() || autoScaleToScreen;
    }

    private Quaterniondc rotationFor(Viewpoint viewpoint) {
        return switch (autoRotateMode) {
            case NO_ROTATION -> rotation;
            case ROTATE_TO_SCREEN -> Facing.scratch().parallelToScreen(viewpoint.getModelViewMatrix());
            case ROTATE_TO_CAMERA -> facing(viewpoint).zToEye(viewpoint.getModelViewMatrix());
            case ROTATE_TO_AXIS -> facing(viewpoint).set(axis, normal).aboutAxis();
        };
    }

    private Facing facing(Viewpoint viewpoint) {
        return Facing.scratch().from(position, viewpoint.getEyeLocal());
    }

    private double limited(double factor) {
        return Math.min(minimumScale > 0 ? Math.max(factor, minimumScale) : factor, maximumScale);
    }

    private double scaleFor(Viewpoint viewpoint) {
        double size = 1 / viewpoint.pixelSize(position, UNIT_RADIUS);
        boolean hasMaximum = maximumScale < Double.MAX_VALUE;
        double easing = transitionWidthRatio * (hasMaximum ? maximumScale - minimumScale : minimumScale);
        if (minimumScale > 0) {
            size = easeAbove(size, minimumScale, easing);
        }
        return hasMaximum ? -easeAbove(-size, -maximumScale, easing) : size;
    }

    /** Returns the larger of a value and a limit, with the corner rounded by a parabola {@code width} to each side. */
    private static double easeAbove(double value, double limit, double width) {
        if (!(Math.abs(value - limit) < width)) {
            return Math.max(value, limit);
        }
        double progress = ((value - limit) / width + 1) / 2;
        return limit + width * progress * progress;
    }
}
