package dev.lucerna.animation;

import dev.lucerna.data.SceneObject;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.PositionAttitudeTransform;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An update callback that moves or turns a transform by a formula, as Irrlicht's animators do. It takes a
 * MatrixTransform, a PositionAttitudeTransform such as a DynamicLight, an AutoTransform, or a Camera, whose eye it
 * moves. It changes only its own part of the transform, so one that moves and one that turns can share a node.
 *
 * <p>Time is in seconds, and counts from the first update. Places are in the space of the transform's parent.
 */
public abstract class Animator extends SceneObject implements NodeCallback {
    private final Matrix4d matrix = new Matrix4d();
    private final Quaterniond attitude = new Quaterniond();
    private final Vector3d eye = new Vector3d();
    private double firstTime = Double.NaN;
    private double time;

    Animator() {}

    Animator(Animator original) {
        firstTime = original.firstTime;
        time = original.time;
    }

    /** @throws IllegalArgumentException if the node is of none of the four classes */
    @Override
    public final void run(Node node, NodeVisitor visitor) {
        double now = visitor.getFrameStamp().getSimulationTime();
        if (Double.isNaN(firstTime)) {
            begin(node);
            firstTime = now;
        }
        time = now - firstTime;
        animate(node, time);
        visitor.traverse(node);
    }

    /** Returns whether the last update found it at the end of a way that does not repeat. */
    public final boolean hasFinished() {
        return time >= duration();
    }

    /** Counts time afresh from the next update. */
    public final void reset() {
        firstTime = Double.NaN;
        time = 0;
    }

    /** Runs before the first {@link #animate}. */
    void begin(Node node) {}

    abstract void animate(Node node, double seconds);

    /** Returns the seconds after which it has finished. */
    double duration() {
        return Double.POSITIVE_INFINITY;
    }

    /** Folds a value into the stretch from 0 to {@code length}, by starting again or else by going to and fro. */
    static double repeat(double value, double length, boolean toAndFro) {
        double period = toAndFro ? 2 * length : length;
        double phase = value - period * Math.floor(value / period);
        return phase > length ? period - phase : phase;
    }

    final void setPosition(Node node, Vector3dc position) {
        if (node instanceof PositionAttitudeTransform transform) {
            transform.setPosition(position);
        } else if (node instanceof AutoTransform transform) {
            transform.setPosition(position);
        } else if (node instanceof MatrixTransform transform) {
            transform.setMatrix(matrix.set(transform.getMatrix()).setTranslation(position));
        } else if (node instanceof Camera camera) {
            matrix.set(camera.getViewMatrix()).setTranslation(0, 0, 0);
            camera.setViewMatrix(matrix.translate(position.negate(eye)));
        } else {
            throw cannotAnimate(node);
        }
    }

    /** Gives a node's rotation. Where it is given as a matrix, any scale and shear come with it. */
    final Matrix3d getAxes(Node node, Matrix3d dest) {
        if (node instanceof PositionAttitudeTransform transform) {
            return dest.set(transform.getAttitude());
        } else if (node instanceof AutoTransform transform) {
            return dest.set(transform.getRotation());
        } else if (node instanceof MatrixTransform transform) {
            return dest.set(transform.getMatrix());
        } else if (node instanceof Camera camera) {
            return dest.set(camera.getViewMatrix()).invert();
        }
        throw cannotAnimate(node);
    }

    /** Sets what {@link #getAxes} gives. */
    final void setAxes(Node node, Matrix3d axes) {
        if (node instanceof PositionAttitudeTransform transform) {
            transform.setAttitude(attitude.setFromNormalized(axes));
        } else if (node instanceof AutoTransform transform) {
            transform.setRotation(attitude.setFromNormalized(axes));
        } else if (node instanceof MatrixTransform transform) {
            transform.setMatrix(
                    matrix.set(axes).setTranslation(transform.getMatrix().getTranslation(eye)));
        } else if (node instanceof Camera camera) {
            camera.getViewMatrix().invertAffine(matrix).getTranslation(eye);
            camera.setViewMatrix(
                    matrix.set(axes).setTranslation(eye).determineProperties().invertAffine());
        } else {
            throw cannotAnimate(node);
        }
    }

    private IllegalArgumentException cannotAnimate(Node node) {
        return new IllegalArgumentException(this + " cannot animate " + node
                + ": it needs a MatrixTransform, PositionAttitudeTransform, AutoTransform or Camera");
    }
}
