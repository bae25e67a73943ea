package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Motion;
import dev.lucerna.internal.Pose;
import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.SharedLoop;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/**
 * Updates many transforms that follow {@link Motion}s, and finds the {@link Sequence}s that are due, on several
 * threads. The rest is done on the caller's.
 */
final class MotionRunner {
    private static final int PIECE = 128;

    private static final double[] NO_MEMOS = {};

    private static final byte DONE = 0;
    private static final byte UNREPORTED = 1;
    private static final byte POSTPONED = 2;

    /** The observers have followed the move, but the node's bound is yet to be outdated. */
    private static final byte FOLLOWED = 3;

    private final NodeVisitor visitor;
    private final Prefetch prefetch = new Prefetch();
    private final SharedLoop loop = new SharedLoop(Placer::new);

    /** Lets a callback run without going on to its node's children. */
    private final NodeVisitor standstill = new NodeVisitor() {
        @Override
        protected void descend(Node node) {}
    };

    private Node[] movers = Group.NO_CHILDREN;
    private double[] memos = NO_MEMOS;
    private int firstMemo;
    private byte[] outcomes = {};

    private final class Placer implements SharedLoop.Body {
        private final Pose[] poses =
                Stream.generate(Pose::new).limit(Prefetch.BUNCH).toArray(Pose[]::new);
        private final Matrix4d scratch = new Matrix4d();
        private final Prefetcher prefetcher = new Prefetcher(true);

        /** Each step is a loop of its own, since the processor overlaps the turns of a short one. */
        @Override
        public void run(int from, int to) {
            for (int first = from; first < to; first += Prefetch.BUNCH) {
                int end = Math.min(first + Prefetch.BUNCH, to);
                prefetcher.reach(movers, first);
                sample(first, end);
                place(first, end);
                offer(first, end);
            }
        }

        private void sample(int from, int to) {
            double time = visitor.getFrameStamp().getSimulationTime();
            for (int i = from; i < to; i++) {
                if (!visitor.admits(movers[i])) {
                    outcomes[i] = DONE;
                } else if (movers[i].onlyUpdateCallback instanceof Motion motion) {
                    outcomes[i] = motion.advance(time, poses[i - from], memos, firstMemo + i * Motion.MEMO)
                            ? UNREPORTED
                            : POSTPONED;
                } else {
                    outcomes[i] = ((Sequence) movers[i]).isIdle(visitor.getFrameStamp()) ? DONE : POSTPONED;
                }
            }
        }

        private void place(int from, int to) {
            for (int i = from; i < to; i++) {
                if (outcomes[i] == UNREPORTED && movers[i] instanceof MatrixTransform transform) {
                    transform.takeUnreported(poses[i - from]);
                } else if (outcomes[i] == UNREPORTED) {
                    ((PositionAttitudeTransform) movers[i]).takeUnreported(poses[i - from]);
                }
            }
        }

        private void offer(int from, int to) {
            for (int i = from; i < to; i++) {
                if (outcomes[i] == UNREPORTED && NodeObserver.offerMove(movers[i], scratch)) {
                    outcomes[i] = NodeObserver.isBoundSettled(movers[i]) ? FOLLOWED : DONE;
                }
            }
        }
    }

    MotionRunner(NodeVisitor visitor) {
        this.visitor = visitor;
    }

    /** Runs the callback of each of a stretch's movers, or lets it play. */
    void run(UpdatePlan.Stretch stretch, double[] planMemos) {
        Node[] nodes = stretch.movers();
        nodes[0].requireEditable();
        if (outcomes.length < nodes.length) {
            outcomes = new byte[nodes.length];
        }
        movers = nodes;
        memos = planMemos;
        firstMemo = stretch.firstMemo();
        try {
            loop.run(nodes.length, PIECE);
        } finally {
            movers = Group.NO_CHILDREN;
            memos = NO_MEMOS;
        }
        // All are reported before any callback can fail.
        for (int first = 0; first < nodes.length; first += Prefetch.BUNCH) {
            report(nodes, first, Math.min(first + Prefetch.BUNCH, nodes.length));
        }
        standstill.setFrameStamp(visitor.getFrameStamp());
        for (int i = 0; i < nodes.length; i++) {
            if (outcomes[i] == POSTPONED) {
                runInTurn(nodes[i]);
            }
        }
    }

    private void report(Node[] nodes, int from, int to) {
        int read = 0;
        for (int i = from; i < to; i++) {
            NodeObserver observer =
                    outcomes[i] == UNREPORTED || outcomes[i] == FOLLOWED ? nodes[i].firstObserver : null;
            read += observer == null ? 0 : observer.prefetch();
        }
        prefetch.keep(read);
        for (int i = from; i < to; i++) {
            if (outcomes[i] == UNREPORTED) {
                nodes[i].report(Change.TRANSFORM);
            } else if (outcomes[i] == FOLLOWED) {
                nodes[i].report(Change.BOUND);
            }
        }
    }

    private void runInTurn(Node node) {
        if (node instanceof Sequence sequence) {
            sequence.update(visitor.getFrameStamp());
            return;
        }
        try {
            requireNonNull(node.onlyUpdateCallback).run(node, standstill);
        } catch (RuntimeException e) {
            throw CallbackException.at(node.getParentalNodePaths().get(0), e);
        }
    }
}
