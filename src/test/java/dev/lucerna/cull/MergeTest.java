package dev.lucerna.cull;

import static dev.lucerna.cull.Reordering.assertEquivalent;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Fog;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Yard;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parts with state sets of their own make few leaves, and leave OSG's order only where that cannot show. */
class MergeTest {
    private static final Vector3dc ABOVE = new Vector3d(0, -1, 30);

    private final SceneCuller merging = new SceneCuller();
    private final SceneCuller plain = new SceneCuller();

    MergeTest() {
        merging.setMerging(true);
        plain.setRetained(false);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomEditsLeaveTheSameDrawsAndTheOrderOfThoseThatTouch(long seed) {
        assertMergesThroughEdits(new Yard(seed, seed < 4 ? 1300 : 400), seed, 20);
    }

    @ParameterizedTest
    @ValueSource(longs = {9, 10, 11, 12})
    void soTheyDoBehindCullCallbacks(long seed) {
        assertMergesThroughEdits(new Yard(seed, 1300).watched(1000), seed, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void partsAndAssembliesBehindCullCallbacksMakeFewLeaves(int partsEach) {
        Group parts = painted(600 * partsEach);
        var assemblies = new Group();
        for (int i = 0; i < parts.getNumChildren(); i += partsEach) {
            var assembly =
                    new Group(parts.getChildren().subList(i, i + partsEach).toArray(Node[]::new));
            boolean shown = i % 5 > 0;
            assembly.addCullCallback((node, visitor) -> {
                if (shown) {
                    visitor.traverse(node);
                }
            });
            assemblies.addChild(assembly);
        }
        Camera camera = Culled.camera(assemblies, ABOVE);
        IntStream.range(0, 40).forEach(frame -> merging.cull(camera));

        assertTrue(merging.cull(camera).leafCount() < 10);
        assertEquivalent(Culled.by(merging, camera), Culled.by(plain, camera));
    }

    @Test
    void partsAfterACallbackThatDrawsMoreAreMergedWithoutThoseBefore() {
        Group parts = painted(600);
        Node extra = Scenes.square(0.25);
        parts.getChild(50).addCullCallback((node, visitor) -> extra.accept(visitor));
        parts.getChildren().forEach(part -> part.addCullCallback((node, visitor) -> visitor.traverse(node)));
        Camera camera = Culled.camera(parts, ABOVE);
        for (int frame = 0; frame < 10; frame++) {
            assertEquivalent(Culled.by(merging, camera), Culled.by(plain, camera));
        }
        assertEquals(50 + 2, merging.cull(camera).leafCount());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void guardedPartsThatCannotMergeLeaveTheRestMerged(boolean unlike) {
        Group parts = painted(1000);
        for (int i = 0; i < 20 * Chunk.BLOCK; i++) {
            Node part = parts.getChild(i);
            if (unlike) {
                Scenes.with(part, new LineWidth(1 + i)).addCullCallback((node, visitor) -> visitor.traverse(node));
            } else {
                part.addCullCallback(
                        (node, visitor) -> ((Group) node).getChild(0).accept(visitor));
            }
        }
        Camera camera = Culled.camera(parts, ABOVE);
        IntStream.range(0, 10).forEach(frame -> merging.cull(camera));

        assertEquals(20 * Chunk.BLOCK + 1, merging.cull(camera).leafCount());
    }

    @Test
    void partsBeforeACallbackWhoseExceptionIsCaughtAreDrawn() {
        Group parts = painted(600);
        parts.getChildren().forEach(part -> part.addCullCallback((node, visitor) -> visitor.traverse(node)));
        parts.getChild(300).addCullCallback((node, visitor) -> {
            throw new IllegalStateException();
        });
        parts.addCullCallback((node, visitor) -> assertThrows(RuntimeException.class, () -> visitor.traverse(node)));

        assertEquals(300, merging.cull(Culled.camera(parts, ABOVE)).drawableCount());
    }

    @Test
    void materialsOfTheirOwnMakeOneLeafForEachChunk() {
        Camera camera = Culled.camera(painted(2 * Chunk.CAPACITY), ABOVE);
        assertEquals(2, merging.cull(camera).leafCount());
        List<Camera> cameras = List.of(camera);
        Allocation.assertNoneInSteadyFrames(frame -> {
            merging.cullOneOfSeveral(camera);
            merging.endFrame(cameras);
        });
    }

    @Test
    void anEditOfTheStateAboveThemAllKeepsTheMerge() {
        Group parts = painted(100);
        StateSet above = parts.getOrCreateStateSet();
        Camera camera = Culled.camera(parts, ABOVE);
        merging.cull(camera);
        above.setAttributeAndModes(new Fog());
        RenderStage stage = merging.cull(camera);
        assertEquals(1, stage.leafCount());
        assertTrue(stage.leaf(0).state().isOn(Mode.FOG));
    }

    @Test
    void aPartThatComesToDifferIsMergedAround() {
        Group parts = painted(100);
        Camera camera = Culled.camera(parts, ABOVE);
        merging.cull(camera);
        Scenes.with(parts.getChild(50), new Fog());
        assertEquals(100, merging.cull(camera).leafCount());
        IntStream.range(0, 10).forEach(frame -> merging.cull(camera));
        assertEquals(2, merging.cull(camera).leafCount());
    }

    @Test
    void soAreLiveRows() {
        Group parts = painted(1000);
        Camera camera = Culled.camera(parts, ABOVE);
        merging.cull(camera);
        for (int place : new int[] {1000, 600, 300}) {
            parts.insertChild(place, new LightSource());
        }

        assertTrue(merging.cull(camera).leafCount() < 3 * Chunk.BLOCK);
        assertEquivalent(Culled.by(merging, camera), Culled.by(plain, camera));
    }

    @ParameterizedTest
    @ValueSource(longs = {7, 8})
    void severalViewsEachHaveTheirMerge(long seed) {
        var yard = new Yard(seed, 600);
        List<Camera> cameras = Stream.of(ABOVE, new Vector3d(9, -9, 20))
                .map(eye -> Culled.camera(yard.root(), eye))
                .toList();
        int[] merged = new int[cameras.size()];
        for (int frame = 0; frame < 60; frame++) {
            for (int view = 0; view < cameras.size(); view++) {
                RenderStage stage = merging.cullOneOfSeveral(cameras.get(view));
                merged[view] += stage.stateCount() * 2 < stage.drawableCount() ? 1 : 0;
                assertEquivalent(Culled.of(stage, merging), Culled.by(plain, cameras.get(view)));
            }
            merging.endFrame(cameras);
            if (frame % 4 == 3) {
                yard.edit();
            }
        }
        assertTrue(merged[0] > 15 && merged[1] > 15, Arrays.toString(merged));
    }

    @Test
    void aMergeComesBackWhenAnEditThatEndedItIsUndone() {
        var yard = new Yard(1, 600);
        StateSet above = yard.root().getOrCreateStateSet();
        Camera camera = Culled.camera(yard.root(), ABOVE);
        for (StateValue depthTest : List.of(StateValue.ON, StateValue.OVERRIDE, StateValue.ON)) {
            above.setMode(Mode.DEPTH_TEST, depthTest);
            IntStream.range(0, 30).forEach(frame -> merging.cull(camera));
            assertEquals(depthTest.equals(StateValue.ON), merging.cull(camera).leafCount() < 200);
        }
    }

    @Test
    void linesMergeWhileTheyAreSomePixelsApart() {
        Camera camera = Culled.camera(Scenes.roads(400, List.of(new LineWidth(1), new LineWidth(3))), ABOVE);
        for (int height : new int[] {900, 30, 900, 30}) {
            camera.setViewMatrixAsLookAt(new Vector3d(0, -1, height), new Vector3d(), new Vector3d(0, 0, 1));
            IntStream.range(0, 40).forEach(frame -> merging.cull(camera));
            assertEquals(height == 30, merging.cull(camera).leafCount() < 100, "from " + height);
        }
    }

    private void assertMergesThroughEdits(Yard yard, long seed, int framesToExceed) {
        Camera camera = Culled.camera(yard.root(), ABOVE);
        var dice = new Dice(seed);
        int merged = 0;
        for (int frame = 0; frame < 150; frame++) {
            Vector3d center = frame % 3 == 0 ? new Vector3d() : dice.vector(12);
            camera.setViewMatrixAsLookAt(center.add(ABOVE, new Vector3d()), center, new Vector3d(0, 0, 1));
            assertEquivalent(Culled.by(merging, camera), Culled.by(plain, camera));
            RenderStage stage = merging.cull(camera);
            merged += stage.stateCount() * 2 < stage.drawableCount() ? 1 : 0;
            if (frame % 3 == 2) {
                yard.edit();
            }
        }
        assertTrue(merged > framesToExceed, merged + " frames were merged");
    }

    private static Group painted(int count) {
        var parts = new Group();
        for (int i = 0; i < count; i++) {
            parts.addChild(
                    Scenes.with(Scenes.at(i % 50 * 0.2 - 5, i / 50 * 0.2 - 5, 0, Scenes.square(0.1)), new Material()));
        }
        return parts;
    }
}
