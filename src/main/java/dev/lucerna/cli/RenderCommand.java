package dev.lucerna.cli;

import dev.lucerna.scene.Node;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Draws one frame of a file. */
@Command(name = "render", description = "Draws one frame of a file to a PNG, with no display.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene.")
    Path file;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PNG",
            converter = Arguments.Png.class,
            description = "The picture to write.")
    Path out;

    @Mixin
    ViewOptions view;

    @Override
    public Integer call() throws IOException {
        Node scene = Scenes.read(file, command);
        try (Viewer viewer = view.offscreen()) {
            viewer.setSceneData(scene);
            Scenes.lookDownIfSite(file, viewer);
            view.aim(viewer);
            view.drawFrame(viewer);
            viewer.saveSnapshot(out);
        }
        return ExitCode.OK;
    }
}
