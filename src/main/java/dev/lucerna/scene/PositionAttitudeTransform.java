package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Require;
import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A transform given in parts, which apply in one order however they were set: the pivot is subtracted, then come
 * scale, attitude and position. So the pivot point lands on the position. Setters copy; getters return live views.
 */
public class PositionAttitudeTransform extends Transform {
    private final Vector3d position = new Vector3d();
    private final Quaterniond attitude = new Quaterniond();
    private final Vector3d scale = new Vector3d(1);
    private final Vector3d pivot = new Vector3d();

    public PositionAttitudeTransform() {}

    public PositionAttitudeTransform(Node... children) {
        for (Node child : children) {
            addChild(child);
        }
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected PositionAttitudeTransform(PositionAttitudeTransform original, Copier copier) {
        super(original, copier);
        position.set(original.position);
        attitude.set(original.attitude);
        scale.set(original.scale);
        pivot.set(original.pivot);
    }

    @Override
    protected PositionAttitudeTransform duplicate(Copier copier) {
        return new PositionAttitudeTransform(this, copier);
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
        requireEditable();
        position.set(Require.finite(value, "position", this));
        changed(Change.TRANSFORM);
    }

    public final Quaterniondc getAttitude() {
        return attitude;
    }

    /** Sets the rotation about the pivot point. The quaternion is normalised, so it must not be zero. */
    public final void setAttitude(Quaterniondc value) {
        requireEditable();
        Require.rotation(value, "attitude", this, attitude);
        changed(Change.TRANSFORM);
    }

    public final Vector3dc getScale() {
        return scale;
    }

    public final void setScale(Vector3dc value) {
        requireEditable();
        scale.set(Require.finite(value, "scale", this));
        changed(Change.TRANSFORM);
    }

    public final Vector3dc getPivotPoint() {
        return pivot;
    }

    /** Sets the point of the children's space that they turn and scale about. */
    public final void setPivotPoint(Vector3dc value) {
        requireEditable();
        pivot.set(Require.finite(value, "pivot point", this));
        changed(Change.TRANSFORM);
    }

    /** Sets all the parts in one edit, or none if one is refused. */
    public final void set(Vector3dc newPosition, Quaterniondc newAttitude, Vector3dc newScale, Vector3dc newPivot) {
        requireEditable();
        Require.finite(newPosition, "position", this);
        Require.finite(newScale, "scale", this);
        Require.finite(newPivot, "pivot point", this);
        Require.rotation(newAttitude, "attitude", this, attitude);
        position.set(newPosition);
        scale.set(newScale);
        pivot.set(newPivot);
        changed(Change.TRANSFORM);
    }

    /** Takes a pose whose matrix is finite. The caller reports the change. */
    final void takeUnreported(Pose pose) {
        Require.rotation(pose.rotation, "attitude", this, attitude);
        position.set(pose.position);
        scale.set(pose.scale);
        pivot.set(pose.pivot);
    }

    @Override
    protected void preMultiply(Matrix4d matrix, @Nullable NodeVisitor visitor) {
        RowMajor.preMultTranslate(matrix, position);
        RowMajor.preMultRotate(matrix, attitude);
        if (!scale.equals(1, 1, 1)) {
            RowMajor.preMultScale(matrix, scale);
        }
        if (!pivot.equals(0, 0, 0)) {
            RowMajor.preMultTranslate(matrix, -pivot.x, -pivot.y, -pivot.z);
        }
    }
}
