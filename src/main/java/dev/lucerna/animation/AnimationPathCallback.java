package dev.lucerna.animation;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Require;
import dev.lucerna.math.Quaternions;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.PositionAttitudeTransform;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * An update callback that moves a MatrixTransform or a PositionAttitudeTransform along a path, or sets a Camera's view
 * matrix from it. It leaves other nodes as they are. Time counts from the callback's first update.
 */
public class AnimationPathCallback extends SceneObject implements NodeCallback, Motion {
    private static final Vector3dc ORIGIN = new Vector3d();

    /** Shared, so that thousands of callbacks work in memory that is already in the cache. */
    private static final ThreadLocal<Pose> SCRATCH_POSE = ThreadLocal.withInitial(Pose::new);

    private @Nullable AnimationPath path;
    private Vector3dc pivot = ORIGIN;
    private boolean useInverseMatrix;
    private double timeOffset;
    private double timeMultiplier = 1;
    private boolean paused;
    private boolean started;
    private double firstTime;
    private double latestTime;

    public AnimationPathCallback() {}

    public AnimationPathCallback(AnimationPath path) {
        this.path = path;
    }

    public AnimationPathCallback(AnimationPath path, double timeOffset, double timeMultiplier) {
        this(path);
        setTimeOffset(timeOffset);
        setTimeMultiplier(timeMultiplier);
    }

    /** Spins about an axis through {@code pivot}, counter-clockwise for a positive number of radians a second. */
    public AnimationPathCallback(Vector3dc pivot, Vector3dc axis, double angularVelocity) {
        this(new AnimationPath(), 0, angularVelocity);
        setPivotPoint(pivot);
        for (int quarter = 0; quarter <= 4; quarter++) {
            double angle = quarter * Math.PI / 2;
            var point = new ControlPoint(pivot, Quaternions.angleAxis(angle, axis, new Quaterniond()));
            requireNonNull(path).insert(angle, point);
        }
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected AnimationPathCallback(AnimationPathCallback original, Copier copier) {
        path = copier.optionalPart(original.path);
        pivot = original.pivot;
        useInverseMatrix = original.useInverseMatrix;
        timeOffset = original.timeOffset;
        timeMultiplier = original.timeMultiplier;
        paused = original.paused;
        started = original.started;
        firstTime = original.firstTime;
        latestTime = original.latestTime;
    }

    @Override
    protected AnimationPathCallback duplicate(Copier copier) {
        return new AnimationPathCallback(this, copier);
    }

    @Override
    public void run(Node node, NodeVisitor visitor) {
        double time = visitor.getFrameStamp().getSimulationTime();
        if (!started) {
            firstTime = time;
            started = true;
        } else if (paused) {
            firstTime += time - latestTime;
        }
        latestTime = time;
        if (!paused) {
            update(node);
        }
        visitor.traverse(node);
    }

    /**
     * For the update traversal.
     */
    @Internal
    @Override
    public final int prefetch() {
        return path == null ? 0 : path.prefetch();
    }

    @Internal
    @Override
    public final boolean isSelfContained() {
        return getClass() == AnimationPathCallback.class;
    }

    @Internal
    @Override
    public final boolean advance(double time, Pose dest, double[] memo, int at) {
        if (!started || paused || useInverseMatrix || path == null) {
            return false;
        }
        latestTime = time;
        dest.pivot.set(pivot);
        return (pivot == ORIGIN || AnimationPath.isModerate(pivot.length()))
                && path.sample(getAnimationTime(), dest, memo, at);
    }

    /** Places {@code node} for the current animation time. Where the inverse is wanted and there is none, it stays. */
    public final void update(Node node) {
        Pose pose = SCRATCH_POSE.get();
        pose.pivot.set(pivot);
        if (path == null || !path.sample(getAnimationTime(), pose) || (useInverseMatrix && pose.isSingular())) {
            return;
        }
        if (node instanceof MatrixTransform transform) {
            transform.setMatrix(pose.matrix(useInverseMatrix));
        } else if (node instanceof PositionAttitudeTransform transform) {
            if (useInverseMatrix) {
                pose.invertParts();
            }
            transform.set(pose.position, pose.rotation, pose.scale, pivot);
        } else if (node instanceof Camera camera) {
            camera.setViewMatrix(pose.matrix(useInverseMatrix));
        }
    }

    /** Returns the time on the path: the seconds played, less the offset, times the multiplier. */
    public final double getAnimationTime() {
        return (latestTime - firstTime - timeOffset) * timeMultiplier;
    }

    /** Counts time afresh from the next update. */
    public final void reset() {
        started = false;
        firstTime = latestTime;
    }

    public final @Nullable AnimationPath getAnimationPath() {
        return path;
    }

    public final void setAnimationPath(@Nullable AnimationPath path) {
        this.path = path;
    }

    public final Vector3dc getPivotPoint() {
        return pivot;
    }

    /** Sets the point of the children's space that follows the path. */
    public final void setPivotPoint(Vector3dc point) {
        pivot = point.equals(0, 0, 0) ? ORIGIN : new Vector3d(Require.finite(point, "pivot point", this));
    }

    public final boolean getUseInverseMatrix() {
        return useInverseMatrix;
    }

    /** Sets whether each placement is inverted, which makes a camera's eye travel along the path. */
    public final void setUseInverseMatrix(boolean inverse) {
        useInverseMatrix = inverse;
    }

    public final double getTimeOffset() {
        return timeOffset;
    }

    /** Sets the seconds by which the animation lags. */
    public final void setTimeOffset(double seconds) {
        timeOffset = Require.finite(seconds, "time offset", this);
    }

    public final double getTimeMultiplier() {
        return timeMultiplier;
    }

    public final void setTimeMultiplier(double multiplier) {
        timeMultiplier = Require.finite(multiplier, "time multiplier", this);
    }

    public final boolean getPause() {
        return paused;
    }

    /** Stops the animation's clock, or lets it go on from where it stopped. */
    public final void setPause(boolean pause) {
        paused = pause;
    }
}
