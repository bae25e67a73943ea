package dev.lucerna.animation;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.scene.Node;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves a transform along a smooth curve through points. The tangent at a point is the way between its two neighbours
 * times the tightness, and the last point counts as a neighbour of the first. At first it loops, through all points
 * and on to the first again.
 */
public final class FollowSplineAnimator extends Animator {
    private final List<Vector3dc> points;
    private final double speed;
    private final Vector3d position = new Vector3d();
    private double tightness = 0.5;
    private boolean looping = true;
    private boolean pingPong;

    /** Copies the points, of which there must be one at least. {@code speed} is in points a second. */
    public FollowSplineAnimator(List<? extends Vector3dc> points, double speed) {
        if (points.isEmpty()) {
            throw Require.refusal("list of points", this, "is empty");
        }
        this.points = points.stream()
                .<Vector3dc>map(point -> new Vector3d(Require.finite(point, "point", this)))
                .toList();
        this.speed = Require.positive(speed, "speed", this);
    }

    private FollowSplineAnimator(FollowSplineAnimator original) {
        super(original);
        points = original.points;
        speed = original.speed;
        tightness = original.tightness;
        looping = original.looping;
        pingPong = original.pingPong;
    }

    @Override
    protected FollowSplineAnimator duplicate(Copier copier) {
        return new FollowSplineAnimator(this);
    }

    /** Sets the length of the tangents: 0 goes straight from point to point, and the first 0.5 is Catmull-Rom's. */
    public void setTightness(double value) {
        tightness = Require.finite(value, "tightness", this);
    }

    /** Sets whether it goes on for ever, or stops at the last point. */
    public void setLooping(boolean value) {
        looping = value;
    }

    /** Sets whether a loop turns back at the last point. It does nothing without looping. */
    public void setPingPong(boolean value) {
        pingPong = value;
    }

    @Override
    double duration() {
        return looping ? Double.POSITIVE_INFINITY : (points.size() - 1) / speed;
    }

    @Override
    void animate(Node node, double seconds) {
        int last = points.size() - 1;
        double place = looping && last > 0
                ? repeat(seconds * speed, pingPong ? last : points.size(), pingPong)
                : Math.max(0, Math.min(seconds * speed, last));
        int from = (int) place;
        double t = place - from;
        double leaving = tightness * t * (1 - t) * (1 - t);
        double arriving = tightness * t * t * (t - 1);
        point(from).lerp(point(from + 1), t * t * (3 - 2 * t), position);
        position.fma(leaving, point(from + 1)).fma(-leaving, point(from - 1));
        position.fma(arriving, point(from + 2)).fma(-arriving, point(from));
        setPosition(node, position);
    }

    private Vector3dc point(int index) {
        return points.get(Math.floorMod(index, points.size()));
    }
}
