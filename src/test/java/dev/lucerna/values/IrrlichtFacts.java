package dev.lucerna.values;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** One section of what was recorded from Irrlicht. Closing it requires that every line has been asked for. */
final class IrrlichtFacts implements AutoCloseable {
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Set<String> asked = new HashSet<>();

    IrrlichtFacts(String section) throws IOException {
        try (InputStream file = requireNonNull(IrrlichtFacts.class.getResourceAsStream("irrlicht.txt"))) {
            new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .dropWhile(line -> !line.equals("[" + section + "]"))
                    .takeWhile(line -> !line.isEmpty())
                    .filter(line -> !line.startsWith("#") && line.contains(" = "))
                    .map(line -> line.split(" = ", 2))
                    .forEach(pair -> values.put(pair[0], pair[1]));
        }
        assertFalse(values.isEmpty(), section);
    }

    Set<String> keys() {
        return values.keySet();
    }

    String text(String key) {
        asked.add(key);
        return requireNonNull(values.get(key), key);
    }

    double[] numbers(String key) {
        return Stream.of(text(key)
                        .replace(" finished", "")
                        .replace("inf", "Infinity")
                        .split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    void check(String key, double... actual) {
        assertArrayEquals(numbers(key), actual, 1e-4, key);
    }

    void check(String key, Vector3dc actual) {
        check(key, actual.x(), actual.y(), actual.z());
    }

    void check(String key, Vector4dc actual) {
        check(key, actual.x(), actual.y(), actual.z(), actual.w());
    }

    /** Returns what Irrlicht means by a node's rotation: degrees about X, then Y, then Z. */
    static Quaterniond rotation(double... degrees) {
        return new Quaterniond()
                .rotationZYX(Math.toRadians(degrees[2]), Math.toRadians(degrees[1]), Math.toRadians(degrees[0]));
    }

    @Override
    public void close() {
        assertEquals(values.keySet(), asked, "the facts that were checked");
    }
}
