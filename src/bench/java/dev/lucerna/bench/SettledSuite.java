package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.scenes.Workload;
import java.util.List;

/** Times the workloads with the shortest frames once the JIT compiler has finished with what runs once in a frame. */
final class SettledSuite {
    private static final int WARMUP = 30_000;
    private static final int FRAMES = 1_000;
    private static final List<String> NAMES = List.of("static", "wave", "lines", "mesh", "tiny");

    private SettledSuite() {}

    static Table run(Lab lab) {
        var table = new Table("Workload", "Driver", "OSG's setting", "OSG", "Fixed", "Gain", "99th ÷ median");
        for (Workload workload : Workload.ALL) {
            if (NAMES.contains(workload.name())) {
                add(new Trial(workload, Driver.NOOP, WARMUP, FRAMES), lab, table);
            }
        }
        add(new Trial(Workload.TINY, Driver.RASTER, WARMUP, FRAMES), lab, table);
        return table;
    }

    private static void add(Trial trial, Lab lab, Table table) {
        Result osg = lab.fastestOsg(trial);
        Result ours = lab.lucerna(trial, "fixed");
        double millis = lab.checkedMillis(trial, osg, ours, Likeness.COLORS);
        table.row(
                trial.workload().name(),
                trial.driver().label,
                osg.setting(),
                osg.frameMillis(),
                millis,
                Table.gain(osg.frameMillis(), millis),
                ours.figures().percentile99Millis / ours.figures().medianMillis);
    }
}
