package dev.lucerna.animation;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a transform round a circle or an ellipse. About +Y it starts at -X of the centre, and about +Z at -Y. */
public final class FlyCircleAnimator extends Animator {
    private final Vector3d center = new Vector3d();
    private final Vector3d axis = new Vector3d();

    /** Unit vectors from the centre to the start, and to a quarter turn later. */
    private final Vector3d first = new Vector3d();

    private final Vector3d second = new Vector3d();
    private final Vector3d position = new Vector3d();
    private final double radius;
    private final double speed;
    private double secondRadius;
    private double lag;

    /** {@code speed} is in radians a second, counter-clockwise when the axis points at the eye. */
    public FlyCircleAnimator(Vector3dc center, double radius, double speed, Vector3dc axis) {
        this.center.set(Require.finite(center, "centre", this));
        this.radius = Require.notNegative(radius, "radius", this);
        this.speed = Require.finite(speed, "speed", this);
        if (!Require.finite(axis, "axis", this).normalize(this.axis).isFinite()) {
            throw Require.refusal("axis", this, "is zero");
        }
        secondRadius = radius;
        second.setComponent(Math.abs(this.axis.y) > 1e-12 ? 0 : 1, 1)
                .cross(this.axis)
                .normalize();
        second.cross(this.axis, first);
    }

    private FlyCircleAnimator(FlyCircleAnimator original) {
        super(original);
        center.set(original.center);
        first.set(original.first);
        second.set(original.second);
        radius = original.radius;
        speed = original.speed;
        secondRadius = original.secondRadius;
        lag = original.lag;
    }

    @Override
    protected FlyCircleAnimator duplicate(Copier copier) {
        return new FlyCircleAnimator(this);
    }

    /** Makes the way an ellipse, which has this radius a quarter turn from the start. */
    public void setSecondRadius(double value) {
        secondRadius = Require.notNegative(value, "second radius", this);
    }

    /** Sets the share of a turn by which it is <em>behind</em>. As in Irrlicht, that is cut to whole milliseconds. */
    public void setStartPosition(double turns) {
        double angle = 2 * Math.PI * Require.finite(turns, "start position", this);
        double milliseconds = Math.floor(1000 * angle / Math.abs(speed));
        lag = Double.isFinite(milliseconds) ? speed * milliseconds / 1000 : angle;
    }

    @Override
    void animate(Node node, double seconds) {
        double angle = speed * seconds - lag;
        position.set(center).fma(radius * Math.cos(angle), first).fma(secondRadius * Math.sin(angle), second);
        setPosition(node, position);
    }
}
