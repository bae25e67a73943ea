package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.scenes.Workload;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;

/** Times many dynamic lights. */
final class LightSuite {
    private static final List<String> PROGRAM =
            List.of(Lab.FOLDER.resolve("irrlicht_peer").toString());
    private static final List<String> SETTINGS = List.of("plain", "buffers");

    private LightSuite() {}

    /** Compares the choice of lights for each object with Irrlicht's. */
    static Table besideIrrlicht(Lab lab) {
        var table = new Table("Driver", "Irrlicht's setting", "Irrlicht", "Fixed", "Gain", "Bytes a frame");
        for (Driver driver : Driver.values()) {
            var trial = new Trial(Workload.LAMPS, driver);
            Result irrlicht =
                    Lab.fastestNative(trial, SETTINGS, (run, setting) -> lab.run("irrlicht", PROGRAM, run, setting));
            Result ours = lab.lucerna(trial, PipelineKind.FIXED);
            double millis = lab.checkedMillis(trial, irrlicht, ours, Likeness.OUTLINES);
            table.row(
                    driver.label,
                    irrlicht.setting(),
                    irrlicht.frameMillis(),
                    millis,
                    Table.gain(irrlicht.frameMillis(), millis),
                    ours.figures().garbageBytes);
        }
        return table;
    }
}
