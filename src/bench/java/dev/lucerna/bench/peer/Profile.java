package dev.lucerna.bench.peer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/** Records the timed frames with the Flight Recorder, if a system property names a file for it. */
public final class Profile {
    public static final String FILE_PROPERTY = "bench.profile";

    private static final List<String> SAMPLES = List.of("jdk.ExecutionSample", "jdk.NativeMethodSample");
    private static final int LISTED = 15;

    private Profile() {}

    static void around(Runnable work) {
        String file = System.getProperty(FILE_PROPERTY);
        if (file == null) {
            work.run();
            return;
        }
        try (var recording = new Recording()) {
            SAMPLES.forEach(event -> recording.enable(event).withPeriod(Duration.ofMillis(1)));
            recording.start();
            work.run();
            recording.stop();
            recording.dump(Path.of(file));
            printHottest(RecordingFile.readAllEvents(Path.of(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void printHottest(List<RecordedEvent> samples) {
        Map<String, Long> counts =
                samples.stream().collect(Collectors.groupingBy(Profile::place, Collectors.counting()));
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(LISTED)
                .forEach(entry -> System.err.printf(
                        Locale.ROOT, "%8.1f%%  %s%n", 100.0 * entry.getValue() / samples.size(), entry.getKey()));
    }

    /** Returns the innermost two methods that are not the JDK's or a library's. */
    private static String place(RecordedEvent sample) {
        return sample.getStackTrace().getFrames().stream()
                .map(frame -> frame.getMethod())
                .filter(method -> method.getType().getName().startsWith("dev.lucerna."))
                .limit(2)
                .map(Profile::shortName)
                .collect(Collectors.joining(" < "));
    }

    private static String shortName(RecordedMethod method) {
        String type = method.getType().getName();
        return type.substring(type.lastIndexOf('.') + 1) + "." + method.getName();
    }
}
