package dev.lucerna.bench;

import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.util.Locale;

/** Describes where the figures come from. */
final class Machine {
    private Machine() {}

    static String describe() throws IOException {
        String driver;
        try (Viewer viewer = Viewer.offscreen(1, 1)) {
            driver = viewer.getDriver();
        }
        return String.format(
                Locale.ROOT,
                "The machine: %d cores of %s (%s), %s.\nJava %s, OpenSceneGraph %s, and %s.\n",
                Runtime.getRuntime().availableProcessors(),
                answer("Model name:", "lscpu"),
                System.getProperty("os.arch"),
                answer("PRETTY_NAME=", "cat", "/etc/os-release").replace("\"", ""),
                System.getProperty("java.version"),
                answer("", Lab.OSG_PEER, "--version"),
                driver);
    }

    /** Returns the rest of the first line that a command prints with the given start. */
    private static String answer(String start, String... command) throws IOException {
        var builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C");
        try (var output = builder.start().inputReader()) {
            return output.lines()
                    .filter(line -> line.startsWith(start))
                    .map(line -> line.substring(start.length()).strip())
                    .findFirst()
                    .orElse("unknown");
        }
    }
}
