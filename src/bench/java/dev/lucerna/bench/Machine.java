package dev.lucerna.bench;

import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Describes where the figures come from. */
final class Machine {
    private Machine() {}

    /** Prints the driver that a process gets from its environment. */
    public static void main(String[] arguments) {
        try (Viewer viewer = Viewer.offscreen(1, 1)) {
            System.out.println(viewer.getDriver());
        }
    }

    /** Refuses a machine whose figures would stand under the wrong driver's name. */
    static String describe(Driver wanted) throws IOException {
        var probe = new ProcessBuilder(Lab.java(Machine.class, List.of()));
        wanted.select(probe.environment());
        String driver = answer("", probe);
        if (driver.startsWith("llvmpipe") != (wanted == Driver.RASTER)) {
            throw new IOException("The driver for '" + wanted.label + "' is missing: EGL offers " + driver);
        }
        return String.format(
                Locale.ROOT,
                "The machine: %d cores of %s (%s), %s.\nJava %s, OpenSceneGraph %s, and %s.\n",
                Runtime.getRuntime().availableProcessors(),
                answer("Model name:", new ProcessBuilder("lscpu")),
                System.getProperty("os.arch"),
                answer("PRETTY_NAME=", new ProcessBuilder("cat", "/etc/os-release"))
                        .replace("\"", ""),
                System.getProperty("java.version"),
                answer("", new ProcessBuilder(Lab.OSG_PEER, "--version")),
                driver);
    }

    /** Returns the rest of the first line that a command prints with the given start. */
    private static String answer(String start, ProcessBuilder builder) throws IOException {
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
