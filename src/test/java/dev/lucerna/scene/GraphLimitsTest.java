package dev.lucerna.scene;

import static dev.lucerna.scene.GraphLimitException.MOST_LEVELS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.pick.Picker;
import dev.lucerna.shape.SmoothingVisitor;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphLimitsTest {
    @Test
    void aChainOfTenThousandIsRefusedFromEitherEnd() {
        var top = new Group();
        String downwards = assertThrows(GraphLimitException.class, () -> {
                    Group last = top;
                    for (int i = 0; i < 10_000; i++) {
                        last.addChild(new Group());
                        last = (Group) last.getChild(0);
                    }
                })
                .getMessage();
        assertEquals("Adding Group to Group would nest nodes more than 512 deep", downwards);
        assertEquals(MOST_LEVELS, top.findAll(Node.class).size());
        assertThrows(GraphLimitException.class, () -> chain(10_000, new Node()));
    }

    @Test
    void sharingThatDoublesAtEachLevelIsRefused() {
        String message = assertThrows(GraphLimitException.class, () -> {
                    Node node = new Node();
                    for (int i = 0; i < 64; i++) {
                        node = new Group(node, node);
                    }
                })
                .getMessage();
        assertTrue(message.endsWith("more than 100000000 paths"), message);
    }

    @Test
    void theCountsFollowRandomEditsAndRefusals() {
        var random = new Random(1);
        List<Group> groups = Stream.generate(Group::new).limit(12).toList();
        Node tall = chain(MOST_LEVELS - 3, new Node());
        int refusals = 0;
        for (int edit = 0; edit < 1500; edit++) {
            int upper = random.nextInt(groups.size() - 1);
            Group parent = groups.get(upper);
            Node child = random.nextInt(8) == 0 ? tall : groups.get(random.nextInt(upper + 1, groups.size()));
            int count = parent.getNumChildren();
            try {
                switch (count == 0 ? 0 : random.nextInt(3)) {
                    case 0 -> parent.addChild(child);
                    case 1 -> parent.setChild(random.nextInt(count), child);
                    default -> parent.removeChildren(0, random.nextInt(count + 1));
                }
            } catch (GraphLimitException e) {
                assertEquals(count, parent.getNumChildren());
                refusals++;
            }
            for (Group group : groups) {
                assertEquals(
                        1
                                + group.getChildren().stream()
                                        .mapToInt(Extents::levels)
                                        .max()
                                        .orElse(0),
                        group.levels);
                assertEquals(
                        1
                                + group.getChildren().stream()
                                        .mapToLong(Extents::paths)
                                        .sum(),
                        group.paths);
            }
        }
        assertTrue(refusals > 10);
        assertEquals(groups.get(0).paths, Copier.deep().copy(groups.get(0)).paths);
    }

    /** One megabyte is the smallest default stack of a 64-bit Java. */
    @Test
    void theDeepestGraphGoesThroughEveryTraversalReaderAndWriter(@TempDir Path folder) throws Exception {
        var task = new FutureTask<Void>(() -> {
            useDeepestGraph(folder);
            return null;
        });
        new Thread(null, task, "small stack", 1 << 20).start();
        task.get();
    }

    private static void useDeepestGraph(Path folder) throws IOException {
        Geometry leaf = Scenes.square(4, Scenes.RED);
        Node scene = chain(MOST_LEVELS - 3, Scenes.with(leaf, Scenes.texture(1, Scenes.WHITE)));
        var updates = new AtomicInteger();
        for (String name : List.of("deep.osgt", "deep.osgb")) {
            SceneFiles.write(scene, folder.resolve(name));
            assertEquals(
                    MOST_LEVELS - 3,
                    Extents.levels(SceneFiles.read(folder.resolve(name)).node()));
        }
        assertEquals(
                scene.getBound().radius(), Copier.deep().copy(scene).getBound().radius());
        leaf.addUpdateCallback((node, visitor) -> updates.incrementAndGet());
        scene.accept(new SmoothingVisitor());
        try (var rig = Rig.above(scene)) {
            assertNotEquals(Rig.BACKGROUND, rig.frame().at(0, 0));
            leaf.getVertexArray().set(0, -4, -4, 0);
            scene.findAll(Group.class)
                    .forEach(group -> group.addCullCallback((node, visitor) -> visitor.traverse(node)));
            assertNotEquals(Rig.BACKGROUND, rig.frame().at(-3, -3));
            assertTrue(Picker.through(rig.viewer().getCamera()).nearestAt(0, 0).isPresent());
            assertFalse(Picker.through(rig.viewer().getCamera())
                    .select(-1, -1, 1, 1)
                    .isEmpty());
        }
        assertEquals(4, updates.get());
    }

    private static Node chain(int levels, Node leaf) {
        Node node = leaf;
        for (int level = 1; level < levels; level++) {
            node = Scenes.at(0, 0, 0.001, node);
        }
        return node;
    }
}
