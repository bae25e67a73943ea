package dev.lucerna.cull;

import static dev.lucerna.cull.Reordering.assertEquivalent;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.lang.ref.WeakReference;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parts with state sets of their own stay merged while others come and go. */
class MendedMergeTest {
    private static final int COUNT = 600;

    private final SceneCuller merging = new SceneCuller();
    private final SceneCuller plain = new SceneCuller();
    private final Group parts = new Group();
    private final Camera camera = Culled.camera(parts, new Vector3d(0, -1, 30));
    private Dice dice = new Dice(1);

    MendedMergeTest() {
        merging.setMerging(true);
        plain.setRetained(false);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void partsThatTouchKeepTheirOrderThroughEditsInEveryFrame(long seed) {
        dice = new Dice(seed);
        fill(4);
        int merged = 0;
        for (int frame = 0; frame < 60; frame++) {
            RenderStage stage = merging.cull(camera);
            merged += stage.leafCount() * 4 < stage.drawableCount() ? 1 : 0;
            assertEquivalent(Culled.of(stage, merging), Culled.by(plain, camera));
            for (int i = frame % 20 == 19 ? 80 : 3; i > 0; i--) {
                parts.removeChild(anyPart());
                int index = dice.nextInt(parts.getNumChildren());
                parts.insertChild(index, part(index, 4));
            }
            editAState();
        }
        assertTrue(merged > 40, merged + " frames were merged");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, COUNT / 2, COUNT - 1})
    void partsMayKeepLeavingFromOnePlace(int place) {
        fill(1);
        for (int frame = 0; frame < 50; frame++) {
            assertEquals(1, merging.cull(camera).leafCount(), "in frame " + frame);
            parts.removeChildren(place, 1);
            parts.addChild(part(COUNT, 1));
        }
    }

    @Test
    void aHighlightMayWanderOverThem() {
        fill(1);
        var highlight = new StateSet();
        highlight.setAttribute(new Material(Scenes.color(Scenes.RED)), StateValue.OVERRIDE);
        for (Node part : parts.getChildren().subList(0, 30)) {
            part.setStateSet(highlight);
            RenderStage stage = merging.cull(camera);
            assertEquals(1, stage.leafCount());
            assertEquivalent(Culled.of(stage, merging), Culled.by(plain, camera));
            part.setStateSet(null);
        }
    }

    @Test
    void aPartWhoseStateALiveNodeSharesIsLeftOutAgain() {
        fill(1);
        fill(1);
        var live = new AutoTransform();
        live.setAutoScaleToScreen(true);
        live.addChild(((Group) parts.getChild(Chunk.CAPACITY + 50)).getChild(0));
        parts.insertChild(0, live);
        IntStream.range(0, 10).forEach(frame -> merging.cull(camera));
        int leaves = merging.cull(camera).leafCount();
        parts.removeChildren(Chunk.CAPACITY + 100, 1);
        IntStream.range(0, 10).forEach(frame -> merging.cull(camera));

        assertTrue(leaves < 2 * Chunk.BLOCK);
        assertEquals(leaves, merging.cull(camera).leafCount());
    }

    @Test
    void thePartThatTheOthersWereLikenedToIsNotKeptAlive() {
        fill(1);
        merging.cull(camera);
        var material = new WeakReference<>(stateOf(parts.getChild(0)).getAttribute(StateAttribute.Type.MATERIAL));
        parts.removeChildren(0, 1);
        camera.setViewMatrixAsLookAt(new Vector3d(0, 0, 30), new Vector3d(0, 0, 60), new Vector3d(0, 1, 0));
        IntStream.range(0, 3).forEach(frame -> merging.cull(camera));

        System.gc();
        assertNull(material.get());
    }

    private void fill(int families) {
        IntStream.range(0, COUNT).forEach(i -> parts.addChild(part(i, families)));
    }

    /** Each lies near those that it is listed beside, and some touch. */
    private Node part(int index, int families) {
        var material = new Material(new Vector4d(dice.nextDouble(), 0, 0, 1));
        Node square =
                Scenes.with(Scenes.square(0.25), material, new Depth(), new LineWidth(1 + dice.nextInt(families)));
        return Scenes.at(dice.nextDouble(-7, 7), (index - COUNT / 2.0) / 50, 0, square);
    }

    private Node anyPart() {
        return dice.pick(parts.getChildren());
    }

    private void editAState() {
        StateSet set = stateOf(anyPart());
        switch (dice.nextInt(20)) {
            case 0 -> set.setMode(Mode.LIGHTING, StateValue.OFF);
            case 1 -> ((Depth) set.getAttribute(StateAttribute.Type.DEPTH)).setFunction(Comparison.ALWAYS);
            case 2, 3 ->
                parts.getOrCreateStateSet().setMode(Mode.FOG, dice.nextBoolean() ? StateValue.ON : StateValue.OFF);
            case 4, 5, 6 -> set.setAttribute(new Material(new Vector4d(0, dice.nextDouble(), 0, 1)));
            default -> {}
        }
    }

    private static StateSet stateOf(Node part) {
        return ((Group) part).getChild(0).getOrCreateStateSet();
    }
}
