package dev.lucerna.cli;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.paging.Sites;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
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

    /**
     * Raises the home view over a folder of tiles. Ground is seen edge on from the side, where the headlight misses it.
     */
    static void lookDownIfSite(Path path, Viewer viewer) {
        if (Files.isDirectory(path)) {
            LookAt level = viewer.getHome();
            Vector3d eye = new Vector3d(0, -1, 2).normalize(level.distance()).add(level.center());
            viewer.setHome(new LookAt(eye, level.center(), level.up()));
        }
    }

    static void warn(List<Loss> losses, CommandSpec command) {
        for (Loss loss : losses) {
            command.commandLine().getErr().println("lucerna: warning: " + loss);
        }
    }
}
