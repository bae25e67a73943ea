package dev.lucerna.animation;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a transform at an even speed from one point to another. At first it goes once and stays there. */
public final class FlyStraightAnimator extends Animator {
    private final Vector3dc start;
    private final Vector3dc end;
    private final double secondsEachWay;
    private final Vector3d position = new Vector3d();
    private boolean looping;
    private boolean pingPong;

    public FlyStraightAnimator(Vector3dc start, Vector3dc end, double seconds) {
        this.start = new Vector3d(Require.finite(start, "start", this));
        this.end = new Vector3d(Require.finite(end, "end", this));
        secondsEachWay = Require.positive(seconds, "time", this);
    }

    private FlyStraightAnimator(FlyStraightAnimator original) {
        super(original);
        start = original.start;
        end = original.end;
        secondsEachWay = original.secondsEachWay;
        looping = original.looping;
        pingPong = original.pingPong;
    }

    @Override
    protected FlyStraightAnimator duplicate(Copier copier) {
        return new FlyStraightAnimator(this);
    }

    /** Sets whether it starts again, for ever. */
    public void setLooping(boolean value) {
        looping = value;
    }

    /** Sets whether it flies back as well. Without looping it then ends where it began. */
    public void setPingPong(boolean value) {
        pingPong = value;
    }

    @Override
    double duration() {
        return looping ? Double.POSITIVE_INFINITY : pingPong ? 2 * secondsEachWay : secondsEachWay;
    }

    @Override
    void animate(Node node, double seconds) {
        double ways = (looping ? seconds : Math.max(0, Math.min(seconds, duration()))) / secondsEachWay;
        setPosition(node, start.lerp(end, looping || pingPong ? repeat(ways, 1, pingPong) : ways, position));
    }
}
