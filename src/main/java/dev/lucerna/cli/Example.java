package dev.lucerna.cli;

import dev.lucerna.examples.Dynamiclights;
import dev.lucerna.examples.Flyover;
import dev.lucerna.examples.Glider;
import dev.lucerna.examples.Manylights;
import dev.lucerna.examples.Osglight;
import dev.lucerna.examples.RobotArm;
import dev.lucerna.examples.Spinner;
import dev.lucerna.examples.Toolpath;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.Viewer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The examples in the jar. */
enum Example {
    OSGLIGHT("A model tumbles in a room, under a red spot and a swinging cyan light. Takes a MODEL.", Osglight.KEYS),
    DYNAMICLIGHTS("Fourteen animated lights, and three managers to choose among them.", Dynamiclights.KEYS),
    MANYLIGHTS("1,024 moving lights. Best with --pipeline core.", Manylights.KEYS),
    FLYOVER("A flight over a paged landscape that is several times the memory budget.", ""),
    SPINNER("A lit, spinning shape in ten lines.", ""),
    ROBOT("A jointed arm posed by another thread, with labels and a camera on its wrist.", RobotArm.KEYS),
    TOOLPATH("300,000 moves of a milling job in a Swing window.", "Click a move to select it.");

    private final String summary;
    private final String keys;

    Example(String summary, String keys) {
        this.summary = summary;
        this.keys = keys;
    }

    static Optional<Example> titled(String title) {
        return Stream.of(values())
                .filter(example -> example.title().equalsIgnoreCase(title))
                .findFirst();
    }

    String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    String summary() {
        return summary;
    }

    String keys() {
        return keys;
    }

    boolean takesModel() {
        return this == OSGLIGHT;
    }

    /** Sets a viewer up. An example that a thread drives starts at {@code time}, and goes on only if {@code live}. */
    void show(Viewer viewer, @Nullable Node model, double time, boolean live) {
        switch (this) {
            case OSGLIGHT -> Osglight.show(viewer, model != null ? model : Glider.create());
            case DYNAMICLIGHTS -> Dynamiclights.show(viewer);
            case MANYLIGHTS -> Manylights.show(viewer);
            case FLYOVER -> Flyover.show(viewer);
            case SPINNER -> viewer.setSceneData(Spinner.scene());
            case ROBOT -> {
                var arm = new RobotArm(viewer, time);
                if (live) {
                    arm.startController(time);
                }
            }
            case TOOLPATH -> new Toolpath(viewer, time);
        }
    }
}
