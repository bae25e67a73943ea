package dev.lucerna.bench;

import dev.lucerna.bench.Lab.Result;
import dev.lucerna.bench.scenes.Workload;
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
        for (Driver driver : Driver.MESA) {
            var trial = new Trial(Workload.LAMPS, driver);
            Result irrlicht =
                    lab.fastestNative(trial, SETTINGS, (run, setting) -> lab.run("irrlicht", PROGRAM, run, setting));
            Result ours = lab.lucerna(trial, "fixed");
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

    /** Compares clustered lights with a loop over all of them. That takes seconds a frame, so there are few. */
    static Table clustered(Lab lab) {
        var trial = new Trial(Workload.SPARKS, Driver.RASTER, 2, 3);
        Result loop = lab.lucerna(trial, "core+all");
        double millis = lab.checkedMillis(trial, loop, lab.lucerna(trial, "core+clusters"), Likeness.COLORS);
        var table = new Table("Every light", "Clusters", "Gain");
        table.row(loop.frameMillis(), millis, Table.gain(loop.frameMillis(), millis));
        return table;
    }
}
