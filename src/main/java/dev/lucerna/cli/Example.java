package dev.lucerna.cli;

import dev.lucerna.examples.Glider;
import dev.lucerna.examples.Osglight;
import dev.lucerna.examples.Spinner;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.Viewer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The examples in the jar. */
enum Example {
    OSGLIGHT("A model tumbles in a room, under a red spot and a swinging cyan light. Takes a MODEL.", Osglight.KEYS),
    SPINNER("A lit, spinning shape in ten lines.", "");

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

    void show(Viewer viewer, @Nullable Node model) {
        switch (this) {
            case OSGLIGHT -> Osglight.show(viewer, model != null ? model : Glider.create());
            case SPINNER -> viewer.setSceneData(Spinner.scene());
        }
    }
}
