package dev.lucerna.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lucerna.viewer.PipelineKind;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.lwjgl.system.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of the command-line jar. */
@Command(
        name = "lucerna",
        description = "Shows, draws, times, describes and converts 3D scenes.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ExampleCommand.class,
            ViewCommand.class,
            RenderCommand.class,
            InfoCommand.class,
            ConvertCommand.class,
            BenchCommand.class,
            PickCommand.class
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        quietenLibraries();
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }

    /** Runs one command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        var commandLine = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Arguments::path)
                .registerConverter(Size.class, Arguments::size)
                .registerConverter(Vector3d.class, Arguments::vector)
                .registerConverter(PipelineKind.class, Arguments::pipeline)
                .registerConverter(double.class, Arguments::number)
                .setParameterExceptionHandler(Failures::wrongCall)
                .setExecutionExceptionHandler(Failures::failed);
        commandLine
                .getCommandSpec()
                .version("Lucerna " + Main.class.getPackage().getImplementationVersion());
        try {
            return commandLine.execute(arguments);
        } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
            return Failures.failed(e, commandLine, commandLine.getParseResult());
        } finally {
            out.flush();
        }
    }

    /** Must come before JOML, LWJGL and picocli load, since they read their settings once. */
    private static void quietenLibraries() {
        // Newer JDKs warn of any use of sun.misc.Unsafe.
        if (Runtime.version().feature() >= 24) {
            System.getProperties().putIfAbsent("joml.nounsafe", "true");
        }
        if (Runtime.version().feature() >= 25) {
            System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
        }
        // LWJGL prints advice of its own when a library is missing, even one that we can do without.
        if (!Configuration.DEBUG.get(false)) {
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        }
        // Converters for these types are slow to load, and no option needs them.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    }
}
