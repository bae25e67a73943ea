package dev.lucerna.cli;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.LossException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.paging.FinestLevels;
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

/** Writes a scene in another format, without OpenGL. */
@Command(name = "convert", description = "Converts a file; the extensions give the formats.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class ConvertCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "IN", description = "The scene.")
    Path in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write or replace.")
    Path out;

    @Option(names = "--allow-loss", description = "Goes on when something has to be left out, and warns of it.")
    boolean lossAllowed;

    @Option(names = "--keep-paging", description = "Leaves finer levels in their files, instead of taking the finest.")
    boolean keepsPaging;

    @Override
    public Integer call() throws IOException {
        FileOptions options = FileOptions.defaults().withLossAllowed(lossAllowed);
        options.writerOf(out.toString()); // A wrong extension should not wait for a long read.
        PrintWriter err = command.commandLine().getErr();
        try {
            var reading = new ProgressLines(err, "reading " + in, System::nanoTime);
            Node scene = Scenes.report(Scenes.read(in, options.withProgress(reading)), command);
            if (!keepsPaging) {
                scene = Scenes.report(FinestLevels.load(scene, options), command);
            }
            var writing = new ProgressLines(err, "writing " + out, System::nanoTime);
            Scenes.warn(SceneFiles.write(scene, out, options.withProgress(writing)), command);
        } catch (LossException e) {
            throw new IOException(e.getMessage() + "\nNothing was written; --allow-loss converts the rest.", e);
        }
        return ExitCode.OK;
    }
}
