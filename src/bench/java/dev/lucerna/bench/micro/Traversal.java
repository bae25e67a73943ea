package dev.lucerna.bench.micro;

import dev.lucerna.bench.peer.Job;
import dev.lucerna.bench.scenes.Fields;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.UpdateVisitor;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Visiting a field of 10,000 placements. */
@State(Scope.Thread)
public class Traversal {
    private static final int PLACEMENTS = 10_000;

    private final Group still = Fields.shared(PLACEMENTS, 0);
    private final Group moving = Fields.shared(PLACEMENTS, 1);
    private final FrameStamp stamp = new FrameStamp();
    private final UpdateVisitor updater = new UpdateVisitor();
    private int visited;
    private final NodeVisitor counter = new NodeVisitor() {
        @Override
        public void apply(Geometry geometry) {
            visited++;
        }
    };

    public Traversal() {
        updater.setFrameStamp(stamp);
    }

    @Benchmark
    public int visit10000() {
        still.accept(counter);
        return visited;
    }

    @Benchmark
    public void animate10000() {
        stamp.advance(stamp.getSimulationTime() + 1 / Job.FRAMES_PER_SECOND);
        moving.accept(updater);
    }
}
