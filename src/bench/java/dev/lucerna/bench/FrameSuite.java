package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.peer.Figures;
import dev.lucerna.bench.peer.LucernaPeer;
import dev.lucerna.bench.scenes.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Times workloads beside OSG. */
final class FrameSuite {
    private static final int BRIEF_FRAME_FACTOR = 20;

    private static final double LEAST_CLEAR_GAIN = 1.1;

    private final Lab lab;
    private final Table cpu = new Table("Workload", "Scene", "OSG's setting", "OSG", "Fixed", "Gain", "Core", "Gain");
    private final Table whole = new Table("Workload", "OSG's setting", "OSG", "Fixed", "Gain");
    private final Table stalls = new Table(
            "Workload",
            "OSG's load",
            "Load",
            "OSG's first frame",
            "First frame",
            "After an edit",
            "99th ÷ median",
            "Bytes a frame");
    private final Chart chart = new Chart();
    private final List<String> notAhead = new ArrayList<>();

    FrameSuite(Lab lab) {
        this.lab = lab;
    }

    void run(List<Workload> workloads, Set<Driver> drivers, Page page) throws IOException {
        for (Workload workload : workloads) {
            double cpuGain = drivers.contains(Driver.NOOP) ? cpuSide(trial(workload, Driver.NOOP)) : Double.NaN;
            double wholeGain =
                    drivers.contains(Driver.RASTER) ? wholeFrame(trial(workload, Driver.RASTER)) : Double.NaN;
            chart.add(workload.name(), cpuGain, wholeGain);
            noteUnlessAhead(workload, Driver.NOOP, cpuGain);
            noteUnlessAhead(workload, Driver.RASTER, wholeGain);
        }
        if (drivers.contains(Driver.NOOP)) {
            page.put("cpu", cpu);
            page.put("stalls", stalls);
        }
        if (drivers.contains(Driver.RASTER)) {
            page.put("whole", whole);
        }
        String names = notAhead.isEmpty() ? "none" : String.join(", ", notAhead);
        page.put("behind", "Workloads with a gain over OSG below " + LEAST_CLEAR_GAIN + ": " + names + ".\n");
        page.put(chart);
    }

    private void noteUnlessAhead(Workload workload, Driver driver, double gain) {
        if (gain < LEAST_CLEAR_GAIN) {
            notAhead.add("`" + workload.name() + "` (" + driver.label + ")");
        }
    }

    private static Trial trial(Workload workload, Driver driver) {
        boolean oneMesh = workload == Workload.MESH || workload == Workload.TERRAIN;
        boolean brief = workload == Workload.TINY || (oneMesh && driver == Driver.NOOP);
        return new Trial(workload, driver).times(brief ? BRIEF_FRAME_FACTOR : 1);
    }

    private double cpuSide(Trial trial) {
        Result osg = lab.fastestOsg(trial);
        Figures theirs = osg.figures();
        Figures fixed = lab.lucerna(trial, "fixed", "-D" + LucernaPeer.REGROUP_PROPERTY + "=true")
                .figures();
        Figures core = lab.lucerna(trial, "core").figures();
        String name = trial.workload().name();
        cpu.row(
                name,
                trial.workload().description(),
                osg.setting(),
                theirs.frameMillis,
                fixed.frameMillis,
                Table.gain(theirs.frameMillis, fixed.frameMillis),
                core.frameMillis,
                Table.gain(theirs.frameMillis, core.frameMillis));
        stalls.row(
                name,
                theirs.loadMillis,
                fixed.loadMillis,
                theirs.firstMillis,
                fixed.firstMillis,
                fixed.afterEditMillis,
                fixed.percentile99Millis / fixed.medianMillis,
                fixed.garbageBytes);
        return theirs.frameMillis / fixed.frameMillis;
    }

    private double wholeFrame(Trial trial) {
        Result osg = lab.fastestOsg(trial);
        double ours = lab.checkedMillis(trial, osg, lab.lucerna(trial, "fixed"), Likeness.COLORS);
        whole.row(trial.workload().name(), osg.setting(), osg.frameMillis(), ours, Table.gain(osg.frameMillis(), ours));
        return osg.frameMillis() / ours;
    }
}
