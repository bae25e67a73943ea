package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.jme.JmePeer;
import dev.lucerna.bench.scenes.Workload;
import java.util.List;

/** Times a still and a moving field beside jMonkeyEngine with hand-made instancing. */
final class JmeSuite {
    private static final List<String> SETTINGS = List.of("instanced", "instanced+unculled");

    private JmeSuite() {}

    static Table run(Lab lab) {
        var table = new Table("Workload", "Driver", "jME's setting", "jME", "Fixed", "Gain");
        List<String> program = Lab.java(JmePeer.class, List.of());
        for (Workload workload : List.of(Workload.STATIC, Workload.MOVING)) {
            for (Driver driver : Driver.MESA) {
                var trial = new Trial(workload, driver);
                Result jme = lab.fastest(SETTINGS, setting -> lab.run("jme", program, trial, setting));
                Result ours = lab.lucerna(trial, "fixed");
                double millis = lab.checkedMillis(trial, jme, ours, Likeness.OUTLINES);
                table.row(
                        workload.name(),
                        driver.label,
                        jme.setting(),
                        jme.frameMillis(),
                        millis,
                        Table.gain(jme.frameMillis(), millis));
            }
        }
        return table;
    }
}
