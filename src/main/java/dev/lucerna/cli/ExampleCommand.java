package dev.lucerna.cli;

import dev.lucerna.examples.ToolpathWindow;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.NoDisplayException;
import dev.lucerna.viewer.Viewer;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs or lists the bundled examples. */
@Command(name = "example", description = "Runs a bundled example, or with no name lists them.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class ExampleCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME", description = "The example.")
    @Nullable
    String name;

    @Parameters(index = "1", arity = "0..1", paramLabel = "MODEL", description = "A file to replace its own model.")
    @Nullable
    Path modelFile;

    @Option(
            names = "--out",
            paramLabel = "PNG",
            converter = Arguments.Png.class,
            description = "Draws one frame instead of opening a window.")
    @Nullable
    Path out;

    @Mixin
    ViewOptions view;

    @Override
    public Integer call() throws IOException {
        if (name == null) {
            for (Example example : Example.values()) {
                console().printf("%-15s%s%n", example.title(), example.summary());
            }
            return ExitCode.OK;
        }
        Example example = choose(name);
        Node model = modelFile == null ? null : Scenes.read(modelFile, command);
        if (out != null) {
            draw(example, model, out);
            return ExitCode.OK;
        }
        try {
            play(example, model);
        } catch (NoDisplayException | HeadlessException | AWTError e) {
            Path picture = Path.of(example.title() + ".png").toAbsolutePath();
            draw(example, model, picture);
            console().println("There is no display, so one frame was written to " + picture);
        }
        return ExitCode.OK;
    }

    private Example choose(String title) {
        List<String> titles = Stream.of(Example.values()).map(Example::title).toList();
        Example example = Example.titled(title)
                .orElseThrow(() ->
                        wrongCall("There is no example '" + title + "'; choose from " + String.join(", ", titles)));
        if (modelFile != null && !example.takesModel()) {
            throw wrongCall("The example '" + title + "' takes no model");
        }
        return example;
    }

    private void play(Example example, @Nullable Node model) {
        if (example == Example.TOOLPATH) {
            playInSwing();
            return;
        }
        try (Viewer viewer = view.window(example.title() + " - Lucerna")) {
            start(example, model, viewer, true);
            printControls(example);
            viewer.run();
        }
    }

    private void playInSwing() {
        // This throws if there is no display.
        GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        var closed = new CompletableFuture<Boolean>();
        Runnable opening = () -> ToolpathWindow.open(view.builder(), view.time, view::aim, () -> closed.complete(true));
        try {
            CompletableFuture.runAsync(opening, EventQueue::invokeLater).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        printControls(Example.TOOLPATH);
        closed.join();
    }

    private void printControls(Example example) {
        console().println((ViewCommand.CONTROLS + System.lineSeparator() + example.keys()).strip());
    }

    private void draw(Example example, @Nullable Node model, Path picture) throws IOException {
        try (Viewer viewer = view.offscreen()) {
            start(example, model, viewer, false);
            viewer.saveSnapshot(picture);
        }
    }

    private void start(Example example, @Nullable Node model, Viewer viewer, boolean live) {
        example.show(viewer, model, view.time, live);
        view.aim(viewer);
        view.drawFrame(viewer);
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    private PrintWriter console() {
        return command.commandLine().getOut();
    }
}
