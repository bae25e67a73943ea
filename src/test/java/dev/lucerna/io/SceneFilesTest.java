package dev.lucerna.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFilesTest {
    @TempDir
    Path folder;

    /** Holds a node's name, and fails halfway through writing one that is called "bad". */
    private static final class NameFormat implements SceneFormat {
        @Override
        public List<String> extensions() {
            return List.of("name");
        }

        @Override
        public Node read(InputStream in, ReadContext context) throws IOException {
            var node = new Node();
            node.setName(new String(in.readAllBytes(), UTF_8));
            return node;
        }

        @Override
        public boolean canWrite() {
            return true;
        }

        @Override
        public void write(Node scene, SeekableByteChannel out, WriteContext context) throws IOException {
            out.write(UTF_8.encode(scene.getName()));
            if (scene.getName().equals("bad")) {
                context.placeImage(Scenes.image(1, Scenes.RED));
                throw new IOException("the disk is full");
            }
        }
    }

    @Test
    void aRegisteredFormatIsUsedAndItsFailureLeavesTheOldFileWhole() throws IOException {
        FileOptions options = FileOptions.defaults().withFormat(new NameFormat());
        Path file = folder.resolve("scene.NAME");
        SceneFiles.write(named("good"), file, options);
        var failure = assertThrows(SceneFileException.class, () -> SceneFiles.write(named("bad"), file, options));
        assertEquals(file + ": the disk is full", failure.getMessage());
        assertEquals("good", SceneFiles.read(file, options).node().getName());
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void aRefusedLossWritesNothing() {
        Node scene = named("with a callback");
        scene.addUpdateCallback((node, visitor) -> {});
        Path file = folder.resolve("scene.osgb");
        assertThrows(
                LossException.class,
                () -> SceneFiles.write(scene, file, FileOptions.defaults().withLossAllowed(false)));
        assertFalse(Files.exists(file));
    }

    @Test
    void aMissingTextureIsReportedOnceAndFoundAlongTheSearchPath() throws IOException {
        Texture2D texture = Scenes.texture(1, Scenes.RED);
        Path written = folder.resolve("scene.osgt");
        SceneFiles.write(new Group(Scenes.with(new Node(), texture), Scenes.with(new Node(), texture)), written);
        Path moved = Files.move(
                written, Files.createDirectory(folder.resolve("else where")).resolve("scene.osgt"));
        List<Loss> losses = SceneFiles.read(moved).losses();
        assertEquals(List.of(Loss.Kind.FILE), losses.stream().map(Loss::kind).toList());
        assertEquals(
                List.of(),
                SceneFiles.read(moved, FileOptions.defaults().withSearchPath(List.of(folder)))
                        .losses());
    }

    @Test
    void namesOutsideAsciiWorkForScenesAndWhatTheyReferTo() throws IOException {
        // A zip file takes any name, whatever the locale that the tests run in.
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path home = Files.createDirectory(zip.getPath("/Größe 灯"));
            SceneFiles.write(named("inner"), home.resolve("ışık.osgb"));
            SceneFiles.write(proxy("ışık.osgb"), home.resolve("é.osgt"));
            assertTrue(
                    SceneFiles.read(home.resolve("é.osgt")).node().find("inner").isPresent());
        }
    }

    @Test
    void aProxyLoadsItsFileOnceForAllItsUses() throws IOException {
        SceneFiles.write(named("inner"), folder.resolve("Inner.osgb"));
        SceneFiles.write(new Group(proxy("Inner.osgb"), proxy("C:\\art\\inner.OSGB")), folder.resolve("outer.osgt"));
        ReadResult result = SceneFiles.read(folder.resolve("outer.osgt"));
        assertEquals(List.of(), result.losses());
        assertEquals(2, result.node().find("inner").orElseThrow().getParents().size());
    }

    @Test
    void progressRisesToTheFilesSize() throws IOException {
        Path file = folder.resolve("field.osgt");
        SceneFiles.write(Scenes.field(40), file);
        var heard = new ArrayList<Double>();
        SceneFiles.read(file, FileOptions.defaults().withProgress((done, all) -> heard.add((double) done / all)));
        assertTrue(heard.size() > 2, heard::toString);
        assertEquals(heard.stream().sorted().toList(), heard);
        assertEquals(1, heard.get(heard.size() - 1));
    }

    private static Node named(String name) {
        var node = new Group();
        node.setName(name);
        return node;
    }

    private static ProxyNode proxy(String fileName) {
        var proxy = new ProxyNode();
        proxy.setFileName(0, fileName);
        return proxy;
    }
}
