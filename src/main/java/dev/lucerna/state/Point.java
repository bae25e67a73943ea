package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The size of points in pixels, and how it shrinks with distance. The default is 1 at any distance. */
public final class Point extends StateAttribute {
    private final Vector3d distanceAttenuation = new Vector3d(1, 0, 0);
    private double size = 1;
    private double minSize;
    private double maxSize = 100;
    private double fadeThresholdSize = 1;

    public Point() {}

    public Point(double size) {
        setSize(size);
    }

    public double getSize() {
        return size;
    }

    public void setSize(double size) {
        this.size = Require.positive(size, "size", this);
    }

    public Vector3dc getDistanceAttenuation() {
        return distanceAttenuation;
    }

    /** Divides the size by {@code sqrt(x + y d + z d d)} at distance {@code d} from the eye. */
    public void setDistanceAttenuation(Vector3dc coefficients) {
        distanceAttenuation.set(Require.finite(coefficients, "distance attenuation", this));
    }

    public double getMinSize() {
        return minSize;
    }

    public void setMinSize(double minSize) {
        this.minSize = Require.notNegative(minSize, "least size", this);
    }

    public double getMaxSize() {
        return maxSize;
    }

    public void setMaxSize(double maxSize) {
        this.maxSize = Require.notNegative(maxSize, "greatest size", this);
    }

    public double getFadeThresholdSize() {
        return fadeThresholdSize;
    }

    /** Sets the size below which antialiased points fade instead of shrinking. */
    public void setFadeThresholdSize(double fadeThresholdSize) {
        this.fadeThresholdSize = Require.notNegative(fadeThresholdSize, "fade threshold", this);
    }

    @Override
    public Type getType() {
        return Type.POINT;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.POINT_SMOOTH);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Point that
                && size == that.size
                && minSize == that.minSize
                && maxSize == that.maxSize
                && fadeThresholdSize == that.fadeThresholdSize
                && distanceAttenuation.equals(that.distanceAttenuation);
    }

    @Override
    protected Point duplicate(Copier copier) {
        var copy = new Point();
        copy.distanceAttenuation.set(distanceAttenuation);
        copy.size = size;
        copy.minSize = minSize;
        copy.maxSize = maxSize;
        copy.fadeThresholdSize = fadeThresholdSize;
        return copy;
    }
}
