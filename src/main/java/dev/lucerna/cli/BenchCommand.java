package dev.lucerna.cli;

import com.google.gson.JsonObject;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Times the reading and drawing of a file. */
@Command(
        name = "bench",
        description = "Times frames of a file with no display, and prints JSON.",
        footer = "%nFrame i has time i / 60, whatever --time is, and the eye turned 0.25 i degrees.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class BenchCommand implements Callable<Integer> {
    private static final double FRAMES_PER_SECOND = 60;
    private static final double RADIANS_PER_FRAME = Math.toRadians(0.25);

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene.")
    Path file;

    @Option(names = "--warmup", paramLabel = "W", description = "Frames before the timing. Default: 10.")
    int warmup = 10;

    @Option(names = "--frames", paramLabel = "N", description = "Frames to time. Default: 60.")
    int frames = 60;

    @Option(
            names = "--out",
            paramLabel = "PNG",
            converter = Arguments.Png.class,
            description = "Writes the last frame.")
    @Nullable
    Path out;

    @Mixin
    ViewOptions view;

    private final Vector3d axis = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private final Matrix4d viewMatrix = new Matrix4d();

    @Override
    public Integer call() throws IOException {
        if (warmup < 0 || frames < 1) {
            throw new ParameterException(command.commandLine(), "--warmup must be at least 0, and --frames at least 1");
        }
        long start = System.nanoTime();
        ReadResult result = SceneFiles.read(file);
        double loadMillis = millisSince(start);
        Node scene = Scenes.report(result, command);
        try (Viewer viewer = view.offscreen()) {
            viewer.setSceneData(scene);
            view.aim(viewer);
            JsonObject figures = measure(viewer, loadMillis);
            if (out != null) {
                viewer.saveSnapshot(out);
            }
            command.commandLine().getOut().println(figures);
        }
        return ExitCode.OK;
    }

    private JsonObject measure(Viewer viewer, double loadMillis) {
        LookAt home = viewer.getHome();
        FrameStatistics statistics = viewer.getStatistics();
        for (int i = 0; i < warmup; i++) {
            drawFrame(viewer, home, i);
        }
        double updateMillis = 0;
        double cullMillis = 0;
        double drawMillis = 0;
        long start = System.nanoTime();
        for (long i = 0; i < frames; i++) {
            drawFrame(viewer, home, warmup + i);
            updateMillis += statistics.getUpdateMillis();
            cullMillis += statistics.getCullMillis();
            drawMillis += statistics.getDrawMillis();
        }
        double totalMillis = millisSince(start);

        var figures = new JsonObject();
        figures.addProperty("load_ms", rounded(loadMillis));
        figures.addProperty("frame_ms", rounded(totalMillis / frames));
        figures.addProperty("update_ms", rounded(updateMillis / frames));
        figures.addProperty("cull_ms", rounded(cullMillis / frames));
        figures.addProperty("draw_ms", rounded(drawMillis / frames));
        figures.addProperty("drawables", statistics.getDrawables());
        figures.addProperty("draw_calls", statistics.getDrawCalls());
        figures.addProperty("triangles", statistics.getTriangles());
        figures.addProperty("driver", viewer.getDriver());
        return figures;
    }

    private void drawFrame(Viewer viewer, LookAt home, long number) {
        home.up().normalize(axis);
        home.eye()
                .sub(home.center(), eye)
                .rotateAxis(number * RADIANS_PER_FRAME, axis.x, axis.y, axis.z)
                .add(home.center());
        viewer.getCamera().setViewMatrix(viewMatrix.setLookAt(eye, home.center(), home.up()));
        viewer.frame(number / FRAMES_PER_SECOND);
        viewer.finish();
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    private static double rounded(double millis) {
        return Math.round(millis * 1e4) / 1e4;
    }
}
