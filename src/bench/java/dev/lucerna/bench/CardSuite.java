package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.scenes.Workload;
import java.util.List;

/** Times workloads beside OSG on a graphics card. */
final class CardSuite {
    private CardSuite() {}

    static Table run(Lab lab, List<Workload> workloads) {
        var table = new Table("Workload", "OSG's setting", "OSG", "Fixed", "Gain", "Core", "Gain");
        for (Workload workload : workloads) {
            var trial = new Trial(workload, Driver.CARD);
            Result osg = lab.fastestOsg(trial);
            double fixed = lab.checkedMillis(trial, osg, lab.lucerna(trial, "fixed"), Likeness.COLORS);
            double core = lab.checkedMillis(trial, osg, lab.lucerna(trial, "core"), Likeness.COLORS);
            table.row(
                    workload.name(),
                    osg.setting(),
                    osg.frameMillis(),
                    fixed,
                    Table.gain(osg.frameMillis(), fixed),
                    core,
                    Table.gain(osg.frameMillis(), core));
        }
        return table;
    }
}
