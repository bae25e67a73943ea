package dev.lucerna.io.model;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.TriangleVisitor;
import dev.lucerna.state.Material;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.testing.Scenes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** Reads and measures small models. */
final class Models {
    private Models() {}

    static ReadResult read(String name, byte[] content) throws IOException {
        return SceneFiles.read(new ByteArrayInputStream(content), name, FileOptions.defaults());
    }

    static ReadResult read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    static void assertRefused(String name, String text, String... words) {
        String message =
                assertThrows(SceneFileException.class, () -> read(name, text)).getMessage();
        assertTrue(message.startsWith(name) && Stream.of(words).allMatch(message::contains), message);
    }

    static Geometry geometry(ReadResult result) {
        return result.node().findAll(Geometry.class).get(0);
    }

    static Material material(Geometry geometry) {
        return (Material) geometry.getStateSet().getAttribute(StateAttribute.Type.MATERIAL);
    }

    /** Returns the corners of all triangles, in world space. */
    static List<Vector3d> corners(Node node) {
        var corners = new ArrayList<Vector3d>();
        TriangleVisitor.forEach(
                node, (a, b, c) -> Stream.of(a, b, c).map(Vector3d::new).forEach(corners::add));
        return corners;
    }

    static double area(Node node) {
        var sum = new double[1];
        TriangleVisitor.forEach(
                node,
                (a, b, c) -> sum[0] +=
                        b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).length() / 2);
        return sum[0];
    }

    static void assertNear(Vector3dc expected, Vector3dc actual) {
        assertTrue(expected.distance(actual) < 1e-4, () -> actual + " is not " + expected);
    }

    static void assertNear(Vector4dc expected, Vector4dc actual) {
        assertTrue(expected.distance(actual) < 1e-4, () -> actual + " is not " + expected);
    }

    static void writePicture(Path file, int rgb) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageFiles.writePng(Scenes.image(1, 0xFF000000 | rgb), out);
        }
    }
}
