package dev.lucerna.bench;

import dev.lucerna.bench.micro.Transforms;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmarks, each in one new JVM. */
final class MicroSuite {
    private static final String PACKAGE = Transforms.class.getPackageName() + ".";
    private static final TimeValue ITERATION = TimeValue.milliseconds(250);

    private MicroSuite() {}

    static Table run() throws RunnerException {
        Options options = new OptionsBuilder()
                .include(PACKAGE)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .warmupIterations(4)
                .warmupTime(ITERATION)
                .measurementIterations(5)
                .measurementTime(ITERATION)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .output(Lab.FOLDER.resolve("jmh.log").toString())
                .build();
        var table = new Table("Benchmark", "Children", "Microseconds", "Standard deviation", "Bytes");
        for (RunResult result : new Runner(options).run()) {
            BenchmarkParams run = result.getParams();
            String children = run.getParam("children");
            table.row(
                    "`" + run.getBenchmark().substring(PACKAGE.length()) + "`",
                    children == null ? Double.NaN : Double.parseDouble(children),
                    result.getPrimaryResult().getScore(),
                    result.getPrimaryResult().getStatistics().getStandardDeviation(),
                    Math.floor(
                            Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                                    .getScore()));
        }
        return table;
    }
}
