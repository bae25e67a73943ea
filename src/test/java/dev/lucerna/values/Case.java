package dev.lucerna.values;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.RowMajor;
import dev.lucerna.math.SphereView;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One line of recorded inputs and OSG's result, or a part of one. Matrices are 16 numbers, row by row. */
record Case(String label, JsonElement json) {
    /** The relative error allowed where OSG works in double precision. */
    static final double DOUBLE = 1e-9;

    /** The same where it works in single precision. */
    static final double FLOAT = 1e-5;

    static List<Case> load(String resource) {
        try (InputStream in = requireNonNull(Case.class.getResourceAsStream(resource))) {
            var cases = new ArrayList<Case>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                cases.add(new Case(resource + ":" + (cases.size() + 1), JsonParser.parseString(line)));
            }
            return cases;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String op() {
        return text("op");
    }

    /** Returns the name of an edge case, or an empty string. */
    String note() {
        return has("note") ? text("note") : "";
    }

    Case get(String key) {
        return new Case(label + " " + key, json.getAsJsonObject().get(key));
    }

    boolean has(String key) {
        return json.getAsJsonObject().has(key);
    }

    boolean isNull() {
        return json.isJsonNull();
    }

    List<Case> items() {
        return json.getAsJsonArray().asList().stream()
                .map(item -> new Case(label, item))
                .toList();
    }

    double[] numbers() {
        return items().stream().mapToDouble(item -> item.json.getAsDouble()).toArray();
    }

    List<Integer> integers() {
        return items().stream().map(item -> item.json.getAsInt()).toList();
    }

    String text(String key) {
        return get(key).json.getAsString();
    }

    boolean flag(String key) {
        return get(key).json.getAsBoolean();
    }

    double number(String key) {
        return get(key).json.getAsDouble();
    }

    int integer(String key) {
        return get(key).json.getAsInt();
    }

    Vector3d vector(String key) {
        return new Vector3d(get(key).numbers());
    }

    Quaterniond quaternion(String key) {
        double[] parts = get(key).numbers();
        return new Quaterniond(parts[0], parts[1], parts[2], parts[3]);
    }

    Matrix4d matrix(String key) {
        return RowMajor.of(get(key).numbers());
    }

    BoundingBox box(String key) {
        Case box = get(key);
        return box.isNull() ? new BoundingBox() : new BoundingBox(box.vector("min"), box.vector("max"));
    }

    BoundingSphere sphere(String key) {
        Case sphere = get(key);
        return sphere.isNull()
                ? new BoundingSphere()
                : new BoundingSphere(sphere.vector("center"), sphere.number("radius"));
    }

    void check(double tolerance, double... actual) {
        double[] expected = json.isJsonArray() ? numbers() : new double[] {json.getAsDouble()};
        assertEquals(expected.length, actual.length, label);
        for (int i = 0; i < expected.length; i++) {
            assertEquals(expected[i], actual[i], tolerance * Math.max(1, Math.abs(expected[i])), label + " " + i);
        }
    }

    void check(double tolerance, Vector3dc actual) {
        check(tolerance, actual.x(), actual.y(), actual.z());
    }

    void check(double tolerance, Quaterniondc actual) {
        check(tolerance, actual.x(), actual.y(), actual.z(), actual.w());
    }

    void check(double tolerance, Matrix4dc actual) {
        check(tolerance, actual.get(new double[16]));
    }

    void check(double tolerance, SphereView actual) {
        assertEquals(!isNull(), actual.isValid(), label);
        if (!isNull()) {
            get("center").check(tolerance, actual.center());
            get("radius").check(tolerance, actual.radius());
        }
    }

    void check(double tolerance, BoxView actual) {
        get("min").check(tolerance, actual.min());
        get("max").check(tolerance, actual.max());
    }

    /** Accepts either of the two quaternions of a rotation. */
    void checkRotation(Quaterniondc actual) {
        double[] parts = numbers();
        double dot = actual.dot(new Quaterniond(parts[0], parts[1], parts[2], parts[3]));
        check(DOUBLE, new Quaterniond(actual).mul(Math.signum(dot)));
    }

    @Override
    public String toString() {
        return label;
    }
}
