package dev.lucerna.cli;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.paging.Sites;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** Reads scene files for the commands. */
final class Scenes {
    private Scenes() {}

    static Node read(Path file, CommandSpec command) throws IOException {
        return report(read(file, FileOptions.defaults()), command);
    }

    /** Reads a file, or a folder of tiles. */
    static ReadResult read(Path path, FileOptions options) throws IOException {
        return Files.isDirectory(path) ? Sites.read(path, options) : SceneFiles.read(path, options);
    }

    /** Prints a file's warnings to the error stream, and returns its scene. */
    static Node report(ReadResult result, CommandSpec command) {
        warn(result.losses(), command);
        return result.node();
    }

    static void warn(List<Loss> losses, CommandSpec command) {
        for (Loss loss : losses) {
            command.commandLine().getErr().println("lucerna: warning: " + loss);
        }
    }
}
