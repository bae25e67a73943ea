package dev.lucerna.io.osg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Small files that ask for unbounded memory, stack or time, read by a Java that exits if its 256 MB run out. */
class BombsTest {
    private static final String HEADER = "#Ascii Scene\n#Version 161\n#Generator Lucerna Java\n";

    @TempDir
    Path folder;

    private final Map<String, String> expected = new LinkedHashMap<>();

    /** Prints, on one line for each file, its error or its losses. */
    public static void main(String[] files) {
        for (String file : files) {
            try {
                System.out.println(SceneFiles.read(Path.of(file)).warnings());
            } catch (SceneFileException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @Test
    @Timeout(120)
    void eachIsRefusedWithItsCause() throws IOException, InterruptedException {
        addGraphs();
        addExpansions();
        addBinaries();
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-Xss1m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName()));
        command.addAll(expected.keySet());
        Process child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            Iterator<String> lines = child.inputReader(UTF_8).lines().iterator();
            expected.forEach((file, cause) -> {
                String line = lines.next();
                assertTrue(line.contains(cause), file + " gave " + line);
            });
            assertEquals(0, child.waitFor());
        } finally {
            child.destroy();
        }
    }

    private void addGraphs() throws IOException {
        add("deep.osg", "deep", "Group {".repeat(10_000) + "}".repeat(10_000));
        add(
                "deep.osgt",
                "deep",
                HEADER + repeat(10_000, i -> "osg::Group { UniqueID " + i + " Children 1 {") + "} }".repeat(10_000));
        add(
                "deep by sharing.osg",
                "deep",
                "Group { Node { UniqueID n0 }"
                        + repeat(10_000, i -> "Group { UniqueID n" + i + " Use n" + (i - 1) + " }") + "}");
        add("paths.osg", "paths", doubling(64, "Node {"));
        String tooMany = "paths, which is more than fits in memory";
        add("33 million paths.osg", tooMany, doubling(24, "Node {"));
        add("meshes.osg", tooMany, doubling(19, "Geometry {"));
        add("cameras.osg", tooMany, doubling(15, "Camera {"));
        add("fewer meshes.osg", "[]", doubling(18, "Geometry {"));
        add("switched off.osg", "[]", "Switch { ValueList { 0 } " + doubling(24, "Node {") + "}");
        String animated = "MatrixTransform { UpdateCallbacks { AnimationPathCallback { } }";
        add("switched off but animated.osg", tooMany, "Switch { ValueList { 0 } " + doubling(24, animated) + "}");
        add("itself.osg", "includes itself", proxy("itself.osg"));
        Files.writeString(folder.resolve("other.osg"), proxy("../" + folder.getFileName() + "/mutual.osg"));
        add("mutual.osg", "includes itself, through", proxy("other.osg"));
        Files.createDirectories(folder.resolve("a"));
        for (int i = 1; i <= 30; i++) {
            String next = "fork" + (i + 1) + ".osg";
            Files.writeString(
                    folder.resolve("fork" + i + ".osg"), i == 30 ? "Node { }" : proxy(next + "\na/../" + next));
        }
        add("fork0.osg", "paths", proxy("fork1.osg"));
    }

    private void addExpansions() throws IOException {
        String expands = "expands to more than fits";
        add("fine.osg", expands, "ShapeDrawable { Sphere { } TessellationHints { detailRatio 50 } }");
        add(
                "spheres.osg",
                expands,
                "Geode {" + "ShapeDrawable { Sphere { } TessellationHints { detailRatio 5 } }".repeat(1000) + "}");
        add(
                "composite.osg",
                "number of children",
                "ShapeDrawable {" + repeat(64, i -> "CompositeShape {") + "Sphere { UniqueID n0 }"
                        + repeat(64, i -> "Use n" + (i - 1) + " UniqueID n" + i + " }") + "}");
        add(
                "unrolled.osg",
                expands,
                "Geometry { Primitives 1 {" + "DrawArrays POINTS 0 20000\n".repeat(20_000) + "} VertexArray {"
                        + "0 0 0 ".repeat(20_000) + "} NormalBinding PER_PRIMITIVE NormalArray { 0 0 1 } }");
        add(
                "uniforms.osgt",
                expands,
                HEADER + "osg::Node { UniqueID 0 StateSet TRUE { osg::StateSet { UniqueID 999 UniformList 500 {"
                        + repeat(
                                500,
                                i -> "osg::Uniform { UniqueID " + i + " Name u" + i
                                        + " Type FLOAT_MAT4 NumElements 65536 } Value ON")
                        + "} } } }");
        add("count.osgt", "items are announced", HEADER + "osg::Group { UniqueID 1 Children 2000000000 { } }");
        // A run-length encoded SGI image whose rows all point at the same runs.
        ByteBuffer image =
                ByteBuffer.allocate(600_000).putChar((char) 474).put((byte) 1).put((byte) 1);
        image.putChar((char) 3)
                .putChar((char) 16_256)
                .putChar((char) 16_384)
                .putChar((char) 4)
                .position(512);
        IntStream.range(0, 2 * 4 * 16_384).forEach(row -> image.putInt(590_000));
        IntStream.range(0, 128).forEach(run -> image.put(590_000 + 2 * run, (byte) 127));
        Files.write(folder.resolve("huge.rgb"), image.array());
        add("huge image.osg", "do not fit in memory", "Node { StateSet { Texture2D { file \"huge.rgb\" } } }");
    }

    /** Gives a node a name of a gigabyte: as a bare claim, and as zeros that are really there, compressed. */
    private void addBinaries() throws IOException {
        ByteBuffer body = ByteBuffer.allocate(21).order(ByteOrder.LITTLE_ENDIAN);
        body.putInt(9).put("osg::Node".getBytes(UTF_8)).putInt(1).putInt(1 << 30);
        try (OutputStream out = binary("count.osgb", "items are announced", "0")) {
            out.write(body.array());
        }
        try (var out = new GZIPOutputStream(binary("zeros.osgb", "expands more than 100 times", "zlib"))) {
            out.write(body.array());
            out.write(new byte[32 << 20]);
        }
    }

    private OutputStream binary(String name, String cause, String compressor) throws IOException {
        expected.put(name, cause);
        ByteBuffer header = ByteBuffer.allocate(24 + compressor.length()).order(ByteOrder.LITTLE_ENDIAN);
        header.putInt(BinaryInput.MAGIC_LOW)
                .putInt(BinaryInput.MAGIC_HIGH)
                .putInt(1)
                .putInt(OsgFormat.VERSION)
                .putInt(0);
        OutputStream out = Files.newOutputStream(folder.resolve(name));
        out.write(header.putInt(compressor.length())
                .put(compressor.getBytes(UTF_8))
                .array());
        return out;
    }

    private void add(String name, String cause, String content) throws IOException {
        expected.put(name, cause);
        Files.writeString(folder.resolve(name), content);
    }

    /** Returns groups of which each holds the next one twice, down to a leaf that is given up to its brace. */
    private static String doubling(int levels, String leaf) {
        return repeat(levels, i -> "Group {") + leaf + " UniqueID n0 }"
                + repeat(levels, i -> "Use n" + (i - 1) + " UniqueID n" + i + " }");
    }

    private static String proxy(String names) {
        return "ProxyNode { FileNameList 1 {\n" + names + "\n} }";
    }

    private static String repeat(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n", "\n", "\n"));
    }
}
