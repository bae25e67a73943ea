package dev.lucerna.bench;

import com.google.gson.Gson;
import dev.lucerna.bench.peer.Figures;
import dev.lucerna.bench.peer.Job;
import dev.lucerna.bench.peer.LucernaPeer;
import dev.lucerna.bench.peer.Profile;
import dev.lucerna.bench.scenes.Workload;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Writes the scenes' files, and runs each job in a new process. */
final class Lab {
    static final Path FOLDER = Path.of("target", "bench");
    static final String OSG_PEER = FOLDER.resolve("osg_peer").toString();

    private static final List<String> OSG_SETTINGS =
            List.of("plain", "threads", "threads+optimizer", "threads+buffers");
    private static final int SHORT_TRIAL_DIVISOR = 10;
    private static final int FEWEST_FRAMES = 100;

    private final Path work = FOLDER.resolve("work");
    private final Set<Workload> written = new HashSet<>();
    private final boolean profiling;
    private int failures;

    /** The figures of one engine with one setting, and its last frame. Those of a job that failed are NaN. */
    record Result(String setting, Figures figures, Path picture) {
        double frameMillis() {
            return figures.frameMillis;
        }
    }

    Lab(boolean profiling) throws IOException {
        this.profiling = profiling;
        Files.createDirectories(work);
    }

    Result lucerna(Trial trial, String setting, String... jvmOptions) {
        var options = new ArrayList<>(List.of(jvmOptions));
        if (profiling) {
            options.add("-XX:+UnlockDiagnosticVMOptions");
            options.add("-XX:+DebugNonSafepoints");
            options.add("-D" + Profile.FILE_PROPERTY + "=" + fileOf(trial, setting + ".jfr"));
        }
        return run("lucerna", java(LucernaPeer.class, options), trial, setting);
    }

    Result osg(Trial trial, String setting) {
        return run("osg", List.of(OSG_PEER), trial, setting);
    }

    Result fastestOsg(Trial trial) {
        return fastestNative(trial, OSG_SETTINGS, this::osg);
    }

    /** Writes a workload's file from a scene that is already built. */
    void write(Workload workload, Node scene) {
        try {
            SceneFiles.write(scene, sceneFile(workload), FileOptions.defaults().withLossAllowed(false));
            written.add(workload);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns Lucerna's frame time, or NaN if its picture is not like the peer's. */
    double checkedMillis(Trial trial, Result theirs, Result ours, Likeness likeness) {
        Optional<String> fault = trial.driver() == Driver.NOOP
                ? Optional.empty()
                : likeness.disagreement(theirs.picture(), ours.picture());
        fault.ifPresent(this::fail);
        return fault.isEmpty() ? ours.frameMillis() : Double.NaN;
    }

    /** Reports something that makes a figure worthless. The other jobs go on. */
    private void fail(String message) {
        failures++;
        System.err.println("FAILED: " + message);
    }

    boolean hasFailed() {
        return failures > 0;
    }

    /** Runs a native peer with the fastest of its settings, which a long trial finds in short ones. */
    Result fastestNative(Trial trial, List<String> settings, BiFunction<Trial, String, Result> peer) {
        if (trial.frames() < FEWEST_FRAMES) {
            return fastest(settings, setting -> peer.apply(trial, setting));
        }
        Trial brief = trial.shortened(SHORT_TRIAL_DIVISOR);
        Result best = fastest(settings, setting -> peer.apply(brief, setting));
        int earlierFailures = failures;
        Result full = peer.apply(trial, best.setting());
        if (Double.isNaN(full.frameMillis()) && trial.driver() == Driver.NOOP) {
            // Some settings crash that driver now and then, and passing over the fastest would flatter Lucerna.
            failures = earlierFailures;
            return best;
        }
        // A draw thread's pace varies from run to run, and the peer gets the better of its two.
        full.figures().frameMillis = Math.min(full.frameMillis(), best.frameMillis());
        return full;
    }

    /** Runs a peer with each setting. That some of them crash is no failure, as long as one works. */
    Result fastest(List<String> settings, Function<String, Result> peer) {
        int earlierFailures = failures;
        Result best =
                Collections.min(settings.stream().map(peer).toList(), Comparator.comparingDouble(Result::frameMillis));
        if (!Double.isNaN(best.frameMillis())) {
            failures = earlierFailures;
        }
        return best;
    }

    static List<String> java(Class<?> main, List<String> options) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }

    Result run(String engine, List<String> program, Trial trial, String setting) {
        Workload workload = trial.workload();
        if (!written.contains(workload)) {
            write(workload, workload.scene().get());
        }
        Path picture = fileOf(trial, engine + "." + setting + ".png");
        var job = new Job(
                sceneFile(workload),
                workload.edit(),
                workload.orbit(),
                trial.warmup(),
                trial.frames(),
                picture,
                setting);
        var builder = new ProcessBuilder(new ArrayList<>(program)).redirectError(Redirect.INHERIT);
        builder.command().addAll(job.toArguments());
        trial.driver().select(builder.environment());
        String label = String.join(" ", workload.name(), lowerCase(trial.driver()), engine, setting);
        try {
            Files.deleteIfExists(picture);
            Figures figures = figuresOf(builder.start());
            System.err.printf(Locale.ROOT, "%-45s %9.3f ms%n", label, figures.frameMillis);
            return new Result(setting, figures, picture);
        } catch (IOException e) {
            fail(label + ": " + e.getMessage());
            return new Result(setting, new Figures(), picture);
        }
    }

    private static Figures figuresOf(Process process) throws IOException {
        List<String> lines;
        try (var output = process.inputReader()) {
            lines = output.lines().toList();
        }
        int status = process.onExit().join().exitValue();
        if (status != 0 || lines.isEmpty()) {
            throw new IOException("exit status " + status);
        }
        return new Gson().fromJson(lines.get(lines.size() - 1), Figures.class);
    }

    private Path sceneFile(Workload workload) {
        return work.resolve(workload.name() + ".osgb");
    }

    private Path fileOf(Trial trial, String ending) {
        return work.resolve(trial.workload().name() + "." + lowerCase(trial.driver()) + "." + ending);
    }

    private static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
