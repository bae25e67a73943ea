package dev.lucerna.cli;

import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Describes a file, without OpenGL. */
@Command(name = "info", description = "Prints a file's tree, counts and bound.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class InfoCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene.")
    Path file;

    @Option(names = "--json", description = "Prints one line of JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Node scene = Scenes.read(file, command);
        // The command's own writer flushes every line, which is slow for a large tree.
        var out = new PrintWriter(command.commandLine().getOut(), false);
        if (json) {
            new JsonReport(out).print(scene);
        } else {
            new TextReport(out).print(scene);
        }
        out.flush();
        return ExitCode.OK;
    }
}
