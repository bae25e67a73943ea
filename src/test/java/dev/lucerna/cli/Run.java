package dev.lucerna.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a call of the command line came to. */
record Run(int exit, String out, String err) {
    /** Runs a command in this JVM. */
    static Run of(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        int exit = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(exit, out.toString(), err.toString());
    }

    /** Prepares a JVM of its own, with no display. Arguments that begin with -D or -X go to the JVM. */
    static ProcessBuilder child(Path folder, Object... arguments) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        for (Object argument : arguments) {
            String word = argument.toString();
            command.add(word.matches("-[DX].*") ? 1 : command.size(), word);
        }
        var child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        child.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        return child;
    }

    static Run finish(ProcessBuilder child) throws IOException, InterruptedException {
        return finish(child, () -> {});
    }

    static Run finish(ProcessBuilder child, Runnable meanwhile) throws IOException, InterruptedException {
        Process process = child.start();
        try {
            meanwhile.run();
            return new Run(
                    process.waitFor(),
                    Files.readString(child.redirectOutput().file().toPath(), UTF_8),
                    Files.readString(child.redirectError().file().toPath(), UTF_8));
        } finally {
            process.destroy();
        }
    }

    /** Requires success with nothing on the error stream, and returns the output. */
    String succeeded() {
        assertEquals("", err);
        assertEquals(0, exit);
        return out;
    }

    /** Requires a failure of one line that holds all the given words. */
    void failed(int expectedExit, String... words) {
        assertEquals(expectedExit, exit, err);
        assertEquals("", out);
        assertEquals(1, err.lines().count(), err);
        assertFalse(err.contains("Exception"), err);
        for (String word : words) {
            assertTrue(err.contains(word), err);
        }
    }
}
