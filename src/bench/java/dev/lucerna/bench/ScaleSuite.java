package dev.lucerna.bench;

import dev.lucerna.bench.peer.Figures;
import dev.lucerna.bench.scenes.Workload;
import dev.lucerna.scene.Node;
import java.util.List;

/** Shows how time and memory grow with a scene of which the same small part is seen. */
final class ScaleSuite {
    private static final List<Integer> COUNTS = List.of(1_000, 10_000, 100_000, 1_000_000);

    private ScaleSuite() {}

    static Table run(Lab lab) {
        var table = new Table("Placements", "Engine", "Build", "Load", "First frame", "Frame", "Bytes each");
        var theirs = new Growth("OSG", table);
        var ours = new Growth("Lucerna", table);
        for (int count : COUNTS) {
            Workload workload = Workload.nudged(count);
            double buildMillis = buildAndWrite(workload, lab);
            var trial = new Trial(workload, Driver.NOOP).times(10);
            theirs.add(
                    count, Double.NaN, lab.osg(trial.shortened(100), "threads").figures());
            ours.add(count, buildMillis, lab.lucerna(trial, "fixed", "-Xmx1g").figures());
        }
        return table;
    }

    private static double buildAndWrite(Workload workload, Lab lab) {
        long start = System.nanoTime();
        Node scene = workload.scene().get();
        double millis = (System.nanoTime() - start) / 1e6;
        lab.write(workload, scene);
        return millis;
    }

    /** One engine's rows. Memory is counted from the row before, which leaves out what any scene needs. */
    private static final class Growth {
        private final String engine;
        private final Table table;
        private int lastCount;
        private double lastBytes = Double.NaN;

        Growth(String engine, Table table) {
            this.engine = engine;
            this.table = table;
        }

        void add(int count, double buildMillis, Figures figures) {
            double bytesEach = (figures.heldBytes - lastBytes) / (count - lastCount);
            table.row(
                    (double) count,
                    engine,
                    buildMillis,
                    figures.loadMillis,
                    figures.firstMillis,
                    figures.frameMillis,
                    bytesEach);
            lastCount = count;
            lastBytes = figures.heldBytes;
        }
    }
}
