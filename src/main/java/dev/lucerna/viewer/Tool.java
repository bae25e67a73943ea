package dev.lucerna.viewer;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A viewer's built-in aids. Each has a function key, and a letter unless the application has a use for that. */
enum Tool {
    HELP(Key.F1, Key.H),
    STATISTICS(Key.F2, Key.S),
    WIREFRAME(Key.F3, Key.W),
    LIGHTING(Key.F4, Key.L),
    FULL_SCREEN(Key.F11, Key.F),
    SCREENSHOT(Key.F12, Key.C);

    final Key functionKey;
    final Key letter;

    Tool(Key functionKey, Key letter) {
        this.functionKey = functionKey;
        this.letter = letter;
    }

    static Optional<Tool> on(Key key) {
        return Stream.of(values())
                .filter(tool -> tool.functionKey == key || tool.letter == key)
                .findFirst();
    }

    String description() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
