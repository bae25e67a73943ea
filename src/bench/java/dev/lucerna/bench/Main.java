package dev.lucerna.bench;

import dev.lucerna.bench.scenes.Workload;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs the benchmarks that are named, or all of them. */
@Command(name = "src/bench/run", description = "Times Lucerna beside its peers. See docs/performance.md.")
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class Main implements Callable<Integer> {
    private static final List<String> SUITES = List.of("frames", "settled", "jme", "lights", "scale", "jmh");

    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "Suites, or workloads of the first suite: ${COMPLETION-CANDIDATES}. Default: every suite.")
    List<String> names = SUITES;

    @Option(names = "--driver", description = "Runs the workloads with only noop or raster.")
    Set<Driver> drivers = EnumSet.copyOf(Driver.MESA);

    @Option(names = "--card", description = "Runs just the workloads, on a graphics card.")
    boolean onCard;

    @Option(names = "--profile", description = "Prints where Lucerna's timed frames are spent, which slows them.")
    boolean profiling;

    @Option(names = "--write", description = "Puts the tables and the chart into docs/performance.md.")
    boolean writing;

    @Option(names = "--help", usageHelp = true, description = "Prints this.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, RunnerException {
        checkCall();
        var lab = new Lab(profiling);
        var page = new Page(writing);
        List<Workload> workloads = Workload.ALL.stream()
                .filter(workload -> names.contains("frames") || names.contains(workload.name()))
                .toList();
        if (onCard) {
            page.put("card-machine", Machine.describe(Driver.CARD));
            page.put("card", CardSuite.run(lab, workloads));
            return lab.hasFailed() ? 1 : 0;
        }
        page.put("machine", Machine.describe(Driver.RASTER));
        if (!workloads.isEmpty()) {
            new FrameSuite(lab).run(workloads, drivers, page);
        }
        if (names.contains("settled")) {
            page.put("settled", SettledSuite.run(lab));
        }
        if (names.contains("jme")) {
            page.put("jme", JmeSuite.run(lab));
        }
        if (names.contains("lights")) {
            page.put("irrlicht", LightSuite.besideIrrlicht(lab));
            page.put("clusters", LightSuite.clustered(lab));
        }
        if (names.contains("scale")) {
            page.put("scale", ScaleSuite.run(lab));
        }
        if (names.contains("jmh")) {
            page.put("jmh", MicroSuite.run());
        }
        return lab.hasFailed() ? 1 : 0;
    }

    private void checkCall() {
        for (String name : names) {
            if (!Names.ALL.contains(name)) {
                throw new ParameterException(command.commandLine(), "No suite or workload is called '" + name + "'");
            }
        }
        if (drivers.contains(Driver.CARD)) {
            throw new ParameterException(
                    command.commandLine(), "--driver takes noop or raster. For a card, use --card");
        }
        if (onCard && !names.equals(SUITES) && names.stream().anyMatch(SUITES::contains)) {
            throw new ParameterException(command.commandLine(), "--card takes workloads, not suites");
        }
        if (writing && (profiling || drivers.size() < Driver.MESA.size() || !SUITES.containsAll(names))) {
            throw new ParameterException(command.commandLine(), "--write takes whole suites, and no other option");
        }
    }

    /** The names that the help lists. */
    static final class Names implements Iterable<String> {
        static final List<String> ALL = Stream.concat(
                        SUITES.stream(), Workload.ALL.stream().map(Workload::name))
                .toList();

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }
}
