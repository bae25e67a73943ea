package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.SharedLoop;
import org.joml.Matrix4d;

/** Updates many transforms that follow {@link Motion}s, on several threads. The rest is done on the caller's. */
final class MotionRunner {
    private static final int PIECE = 128;

    private static final byte DONE = 0;
    private static final byte UNREPORTED = 1;
    private static final byte POSTPONED = 2;

    private final NodeVisitor visitor;
    private final SharedLoop loop = new SharedLoop(PIECE, Placer::new);

    /** Lets a callback run without going on to its node's children. */
    private final NodeVisitor standstill = new NodeVisitor() {
        @Override
        protected void descend(Node node) {}
    };

    private Node[] movers = Group.NO_CHILDREN;
    private byte[] outcomes = {};

    private final class Placer implements SharedLoop.Body {
        private final Pose pose = new Pose();
        private final Matrix4d scratch = new Matrix4d();
        private final Prefetcher prefetcher = new Prefetcher();

        @Override
        public void run(int from, int to) {
            double time = visitor.getFrameStamp().getSimulationTime();
            for (int i = from; i < to; i++) {
                prefetcher.reach(movers, i);
                outcomes[i] = visitor.admits(movers[i]) ? place(movers[i], time) : DONE;
            }
        }

        private byte place(Node node, double time) {
            if (!((Motion) requireNonNull(node.onlyUpdateCallback)).advance(time, pose) || !pose.isModerate()) {
                return POSTPONED;
            }
            if (node instanceof MatrixTransform transform) {
                transform.takeUnreported(pose);
            } else {
                ((PositionAttitudeTransform) node).takeUnreported(pose);
            }
            return NodeObserver.offerMove(node, scratch) ? DONE : UNREPORTED;
        }
    }

    MotionRunner(NodeVisitor visitor) {
        this.visitor = visitor;
    }

    /** Runs the callback of each of a stretch's movers. */
    void run(Node[] nodes) {
        nodes[0].requireEditable();
        if (outcomes.length < nodes.length) {
            outcomes = new byte[nodes.length];
        }
        movers = nodes;
        try {
            loop.run(nodes.length);
        } finally {
            movers = Group.NO_CHILDREN;
        }
        // All are reported before any callback can fail.
        for (int i = 0; i < nodes.length; i++) {
            if (outcomes[i] == UNREPORTED) {
                nodes[i].report(Change.TRANSFORM);
            }
        }
        standstill.setFrameStamp(visitor.getFrameStamp());
        for (int i = 0; i < nodes.length; i++) {
            if (outcomes[i] == POSTPONED) {
                runInTurn(nodes[i]);
            }
        }
    }

    private void runInTurn(Node node) {
        try {
            requireNonNull(node.onlyUpdateCallback).run(node, standstill);
        } catch (RuntimeException e) {
            throw CallbackException.at(node.getParentalNodePaths().get(0), e);
        }
    }
}
