package dev.lucerna.cli;

import dev.lucerna.scene.Group;
import dev.lucerna.viewer.NoDisplayException;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows files in a window. */
@Command(
        name = "view",
        description = "Opens files, or a folder of tiles, in a window.",
        footer = "%n" + ViewCommand.CONTROLS,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class ViewCommand implements Callable<Integer> {
    static final String CONTROLS = "Drag to rotate, middle-drag to pan, scroll to zoom. F1: help. Escape: quit.";

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The scenes, which are shown together.")
    List<Path> files;

    @Mixin
    ViewOptions view;

    @Override
    public Integer call() throws IOException {
        var scene = new Group();
        for (Path file : files) {
            scene.addChild(Scenes.read(file, command));
        }
        try (Viewer viewer = view.window(files.get(0).getFileName() + " - Lucerna")) {
            viewer.setSceneData(scene);
            Scenes.lookDownIfSite(files.get(0), viewer);
            view.aim(viewer);
            view.drawFrame(viewer);
            viewer.run();
        } catch (NoDisplayException e) {
            throw new IOException(e.getMessage() + ". Use 'render' to draw without one.", e);
        }
        return ExitCode.OK;
    }
}
