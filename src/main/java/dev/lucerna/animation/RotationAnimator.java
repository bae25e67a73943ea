package dev.lucerna.animation;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.math.Decomposition;
import dev.lucerna.scene.Node;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Turns one transform by letting three angles grow: about X, then about Y, then about Z. They start from the rotation
 * that the transform has at the first update.
 */
public final class RotationAnimator extends Animator {
    private final Vector3dc speeds;
    private final Vector3d startAngles = new Vector3d();

    /** What the starting angles do not account for: scale and shear. */
    private final Matrix3d rest = new Matrix3d();

    private final Vector3d angles = new Vector3d();
    private final Matrix3d axes = new Matrix3d();

    /** The speeds are in radians a second, counter-clockwise when an axis points at the eye. */
    public RotationAnimator(Vector3dc speeds) {
        this.speeds = new Vector3d(Require.finite(speeds, "speeds", this));
    }

    private RotationAnimator(RotationAnimator original) {
        super(original);
        speeds = original.speeds;
        startAngles.set(original.startAngles);
        rest.set(original.rest);
    }

    @Override
    protected RotationAnimator duplicate(Copier copier) {
        return new RotationAnimator(this);
    }

    @Override
    void begin(Node node) {
        var parts = new Decomposition();
        parts.set(new Matrix4d(getAxes(node, rest)));
        if (!axes.set(parts.rotation()).getEulerAnglesZYX(startAngles).isFinite()) {
            // Rounding has taken the sine of a right angle about Y beyond 1.
            startAngles.set(0, Math.copySign(Math.PI / 2, -axes.m02), 0);
        }
        rest.mulLocal(rotation(startAngles).transpose());
    }

    @Override
    void animate(Node node, double seconds) {
        setAxes(node, rotation(startAngles.fma(seconds, speeds, angles)).mul(rest));
    }

    private Matrix3d rotation(Vector3dc by) {
        return axes.rotationZYX(by.z(), by.y(), by.x());
    }
}
