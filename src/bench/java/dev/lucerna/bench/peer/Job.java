package dev.lucerna.bench.peer;

import dev.lucerna.bench.scenes.Edit;
import dev.lucerna.bench.scenes.Orbit;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One timed run of one engine, as its process's arguments carry it. {@code job.h} reads the same ones.
 *
 * @param picture where the last frame goes, as a PNG
 * @param setting how the engine is to be set up, in words that its program knows
 */
public record Job(Path file, Edit edit, Orbit orbit, int warmup, int frames, Path picture, String setting) {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 360;
    public static final double FIELD_OF_VIEW = 40;
    public static final double FRAMES_PER_SECOND = 60;

    public static Job parse(String[] arguments) {
        return new Job(
                Path.of(arguments[0]),
                Edit.valueOf(arguments[1]),
                new Orbit(Double.parseDouble(arguments[2]), Double.parseDouble(arguments[3])),
                Integer.parseInt(arguments[4]),
                Integer.parseInt(arguments[5]),
                Path.of(arguments[6]),
                arguments[7]);
    }

    public List<String> toArguments() {
        return Stream.of(file, edit, orbit.distance(), orbit.height(), warmup, frames, picture, setting)
                .map(String::valueOf)
                .toList();
    }
}
