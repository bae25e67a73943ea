package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are small only through sharing, in a heap of 64 MB. */
class SharingTest {
    @TempDir
    Path folder;

    @Test
    void aFileNearTheLimitIsDrawn() throws IOException, InterruptedException {
        SceneFiles.write(doubled(16, Scenes.square(1)), folder.resolve("in.osgt"));
        Run run = run("render", "in.osgt", "--out", "out.png");
        assertEquals(0, run.exit(), run.err());
    }

    @Test
    void aFormatThatRepeatsSharedNodesRefusesTooMany() throws IOException, InterruptedException {
        SceneFiles.write(doubled(16, Scenes.square(1)), folder.resolve("in.osgt"));
        assertRefused("out.glb: this format repeats a shared node", run("convert", "in.osgt", "out.glb"));
    }

    @Test
    void stateSetsCountByTheirSequences() throws IOException, InterruptedException {
        Node node = new Node();
        for (int level = 0; level < 16; level++) {
            node = new Group(Scenes.unlit(node), Scenes.unlit(node));
        }
        SceneFiles.write(node, folder.resolve("in.osgt"));
        assertRefused("in.osgt: its nodes lie on 262141 paths", run("info", "in.osgt"));
    }

    @Test
    void theTilesOfASiteCountTogether() throws IOException, InterruptedException {
        for (String name : List.of("a", "b")) {
            Path tile = Files.createDirectories(folder.resolve("site").resolve(name));
            SceneFiles.write(doubled(16, Scenes.square(1)), tile.resolve(name + ".osgb"));
        }
        assertRefused("site: its nodes lie on 262143 paths", run("info", "site"));
    }

    private Run run(String... words) throws IOException, InterruptedException {
        return Run.finish(Run.child(
                folder, Stream.concat(Stream.of("-Xmx64m"), Stream.of(words)).toArray()));
    }

    private static void assertRefused(String message, Run run) {
        assertEquals(1, run.exit());
        assertTrue(run.err().contains(message), run.err());
    }

    private static Node doubled(int levels, Node leaf) {
        return levels == 0 ? leaf : doubled(levels - 1, new Group(leaf, leaf));
    }
}
