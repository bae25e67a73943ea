package dev.lucerna.cull;

import static dev.lucerna.cull.Reordering.assertEquivalent;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Yard;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Sorted parts with state sets of their own come under few states, in the very order that they would have had. */
class SortedMergeTest {
    private static final int COUNT = 600;

    private final SceneCuller merging = new SceneCuller();
    private final SceneCuller plain = new SceneCuller();

    SortedMergeTest() {
        merging.setMerging(true);
        plain.setRetained(false);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BY_STATE")
    void partsAtOneDepthKeepTheirTurnsAmongSharedStates(SortMode mode) {
        Group parts = Scenes.inBin(parts(3), new RenderBinDetails(1, mode));
        var shared = new StateSet();
        IntStream.range(1, 20).forEach(i -> parts.getChild(30 * i).setStateSet(shared));
        Camera camera = straightDownOn(parts);

        assertEquals(3 + 1, merging.cull(camera).stateCount());
        Culled.by(merging, camera).assertEqualTo(Culled.by(plain, camera));
        List<Camera> cameras = List.of(camera);
        Allocation.assertNoneInSteadyFrames(frame -> {
            merging.cullOneOfSeveral(camera);
            merging.endFrame(cameras);
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 1300, false", "2, 400, false", "4, 400, false", "10, 1300, true"})
    void randomEditsAndBinsLeaveTheSameDraws(long seed, int count, boolean watched) {
        Yard yard = watched ? new Yard(seed, count).watched(1000) : new Yard(seed, count);
        Camera camera = straightDownOn(yard.root());
        var dice = new Dice(seed);
        int merged = 0;
        for (int frame = 0; frame < 120; frame++) {
            if (frame % 15 == 0) {
                SortMode mode = SortMode.values()[(frame / 15 + 1) % SortMode.values().length];
                StateValue value = dice.pick(List.of(StateValue.ON, StateValue.ON, StateValue.OVERRIDE));
                Scenes.inBin(yard.root(), new RenderBinDetails(10, mode, dice.nextBoolean(), value));
            }
            RenderStage stage = merging.cull(camera);
            merged += stage.stateCount() * 2 < stage.sortedCount() ? 1 : 0;
            assertEquivalent(Culled.of(stage, merging), Culled.by(plain, camera));
            if (frame % 3 == 2) {
                yard.edit();
            }
        }
        assertTrue(merged > 10, merged + " frames were merged");
    }

    @Test
    void partsWhoseBinCeasesToSortGoBackToTheirTurns() {
        Group parts = Scenes.inBin(parts(3), RenderBinDetails.TRANSPARENT);
        var first = new Group();
        Camera camera = straightDownOn(new Group(first, parts));
        assertEquals(3, merging.cull(camera).stateCount());
        first.addChild(Scenes.inBin(Scenes.square(0.25), new RenderBinDetails(10, SortMode.BY_STATE)));

        for (int frame = 0; frame < 10; frame++) {
            Culled.by(merging, camera).assertEqualTo(Culled.by(plain, camera));
        }
    }

    @Test
    void aPartThatChangesBinsChoosesTheOrderBeforeTheOtherPartsDo() {
        Group parts = parts(1);
        parts.getChildren().forEach(part -> Scenes.inBin(part, RenderBinDetails.TRANSPARENT));
        ((MatrixTransform) parts.getChild(0)).setMatrix(new Matrix4d().translation(1000, 0, 0));
        ((MatrixTransform) parts.getChild(COUNT / 2)).setMatrix(new Matrix4d().translation(0, 0, -1));
        Camera camera = straightDownOn(parts);
        assertEquals(1, merging.cull(camera).stateCount());
        Scenes.inBin(parts.getChild(1), new RenderBinDetails(10, SortMode.BY_STATE, false, StateValue.ON));

        Culled.by(merging, camera).assertEqualTo(Culled.by(plain, camera));
    }

    @Test
    void aPartThatChangesBinsChoosesTheOrderBeforeLaterNodesDo() {
        Group parts = Scenes.inBin(parts(1), RenderBinDetails.TRANSPARENT);
        var later = new Group(Scenes.at(0, 0, 1, Scenes.square(0.25)), Scenes.square(0.25));
        Scenes.inBin(later, new RenderBinDetails(11, SortMode.BACK_TO_FRONT, false, StateValue.ON));
        Camera camera = straightDownOn(new Group(parts, new LightSource(), later));
        assertEquals(2, merging.cull(camera).stateCount());
        Scenes.inBin(parts.getChild(COUNT / 2), new RenderBinDetails(11, SortMode.BY_STATE, false, StateValue.ON));

        Culled.by(merging, camera).assertEqualTo(Culled.by(plain, camera));
    }

    @Test
    void sortedPartsThatAllDifferLeaveTheOpaqueOnesMerged() {
        Group parts = parts(1);
        for (int i = 0; i < COUNT; i += 2) {
            Scenes.inBin(Scenes.with(parts.getChild(i), new LineWidth(1 + i)), RenderBinDetails.TRANSPARENT);
        }
        assertEquals(COUNT / 2 + 1, merging.cull(straightDownOn(parts)).stateCount());
    }

    /** They all lie on one spot, and the families take turns. */
    private static Group parts(int families) {
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            Node square = Scenes.at(0, 0, 0, Scenes.square(0.25));
            var material = new Material(new Vector4d((double) i / COUNT, 0, 0, 1));
            parts.addChild(Scenes.with(square, material, new LineWidth(1 + i % families)));
        }
        return parts;
    }

    private static Camera straightDownOn(Node scene) {
        Camera camera = Culled.camera(scene, new Vector3d(0, -1, 30));
        camera.setViewMatrixAsLookAt(new Vector3d(0, 0, 30), new Vector3d(), new Vector3d(0, 1, 0));
        return camera;
    }
}
