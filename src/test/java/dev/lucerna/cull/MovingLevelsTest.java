package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels of several parts, at rest and on vehicles: how they are recorded, and that they show in the right place. */
class MovingLevelsTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private final Geometry part = Shapes.box(1);
    private final List<AnimationPathCallback> motions = new ArrayList<>();
    private final UpdateVisitor update = new UpdateVisitor();
    private final SceneCuller retained = new SceneCuller();
    private Dice dice = new Dice(0);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyViewShowsWhatATraversalWould(long seed) {
        dice = new Dice(seed);
        Group fleet = fleet();
        List<Camera> views = List.of(Culled.camera(fleet, dice.vector(90)), Culled.camera(fleet, dice.vector(300)));
        var plain = new SceneCuller();
        plain.setRetained(false);
        int drawn = 0;
        for (int frame = 0; frame < 150; frame++) {
            advance(fleet, frame);
            edit(fleet);
            if (frame % 45 == 44) {
                views.get(0).setViewMatrixAsLookAt(dice.vector(90), dice.vector(20), UP);
            }
            for (Camera view : views.subList(0, frame / 20 % 3 == seed % 3 ? 2 : 1)) {
                Culled actual = Culled.of(retained.cullOneOfSeveral(view), retained);
                if (frame % 5 == 4) {
                    actual.assertEqualTo(Culled.by(plain, view));
                    drawn += actual.draws().size();
                }
            }
            retained.endFrame(views);
        }
        assertTrue(drawn > 3000, "the views must show something");
    }

    @Test
    void levelsOfManyPartsAreRecordedTogetherUntilTheyMove() {
        var plant = new Group();
        IntStream.range(0, 50).forEach(i -> plant.addChild(Scenes.at(i, 0, 5, levels(kit(40), kit(20)))));
        Camera camera = Culled.camera(plant, new Vector3d(0, -900, 0));
        RenderStage stage = retained.cull(camera);
        assertEquals(50 * 20, stage.drawableCount());
        assertTrue(stage.leafCount() < 10, stage.leafCount() + " leaves");

        var machine = (MatrixTransform) plant.getChild(7);
        Node hidden = ((LOD) machine.getChild(0)).getChild(0);
        assertEquals(1, NodeObserver.countHearing(hidden, 10));
        machine.setMatrix(new Matrix4d().translation(3, 0, 9));
        assertEquals(50 * 20, retained.cull(camera).drawableCount());
        assertEquals(0, NodeObserver.countHearing(hidden, 10));
    }

    @Test
    void aHiddenSharedModelIsNotRecordedForEachLodThatHoldsIt() {
        Group tree = kit(30);
        var forest = new Group();
        IntStream.range(0, 50).forEach(i -> forest.addChild(Scenes.at(i, 0, 0, levels(new Group(tree), kit(1)))));
        assertEquals(
                50,
                retained.cull(Culled.camera(forest, new Vector3d(0, -900, 0))).drawableCount());
        assertEquals(0, NodeObserver.countHearing(tree, 100));
    }

    @Test
    void aBoundThatThrowsAmongLevelsReachesTheCaller() {
        var broken = new Group(part) {
            @Override
            protected void computeBound(BoundingSphere dest) {
                throw new IllegalStateException("no bound");
            }
        };
        Camera camera = Culled.camera(new Group(kit(50), levels(kit(2), broken), kit(50)), new Vector3d(0, -90, 0));
        assertEquals(
                "no bound",
                assertThrows(IllegalStateException.class, () -> retained.cull(camera))
                        .getMessage());
    }

    @Test
    void steadyFramesAllocateNothing() {
        Group fleet = fleet();
        List<Camera> views = List.of(Culled.camera(fleet, new Vector3d(0, -900, 60)));
        Allocation.assertNoneInSteadyFrames(frame -> {
            advance(fleet, frame);
            retained.cullOneOfSeveral(views.get(0));
            retained.endFrame(views);
        });
    }

    private void advance(Group fleet, int frame) {
        update.getFrameStamp().advance(frame / 20.0);
        fleet.accept(update);
    }

    private void edit(Group fleet) {
        dice.pick(motions).setPause(dice.nextBoolean());
        List<Switch> lamps = fleet.findAll(Switch.class);
        IntStream.range(0, 20).forEach(i -> dice.pick(lamps).setSingleChildOn(dice.nextInt(2)));
        LOD lod = dice.pick(fleet.findAll(LOD.class));
        MatrixTransform transform = dice.pick(fleet.findAll(MatrixTransform.class));
        switch (dice.nextInt(5)) {
            case 0 -> lod.setRange(0, 0, dice.nextDouble(300));
            case 1 -> lod.setCenter(dice.vector(20));
            case 2 -> transform.addChild(kit(2));
            case 3 -> transform.setMatrix(new Matrix4d(transform.getMatrix()).scale(1, 1.2, 1));
            default -> transform.setMatrix(new Matrix4d().translation(dice.vector(9)));
        }
    }

    /** A third of the vehicles are one shared model, and a sixth stand still until they are edited. */
    private Group fleet() {
        Node model = vehicle();
        var fleet = new Group();
        for (int i = 0; i < 150; i++) {
            Node vehicle = i % 3 == 0 ? model : vehicle();
            fleet.addChild(i % 6 == 1 ? Scenes.at(i / 3.0, 0, 0, vehicle) : circling(50, vehicle));
        }
        return fleet;
    }

    private Node vehicle() {
        var lamp = new Switch();
        lamp.addChild(kit(1), true);
        lamp.addChild(kit(2), false);
        var sight = new LOD();
        sight.addChild(kit(2), 0, 70);
        return levels(new Group(kit(dice.nextInt(12)), circling(3, new Group(kit(1), sight)), lamp), kit(1));
    }

    private static LOD levels(Node near, Node far) {
        var lod = new LOD();
        lod.addChild(near, 0, 100);
        lod.addChild(far, 100, 1e4);
        return lod;
    }

    private Group kit(int parts) {
        var kit = new Group();
        IntStream.range(0, parts).forEach(i -> kit.addChild(Scenes.at(i % 4, i / 4.0, 0, part)));
        return kit;
    }

    private MatrixTransform circling(double reach, Node child) {
        var motion = new AnimationPathCallback(dice.vector(reach), dice.vector(1), 1);
        motions.add(motion);
        var transform = new MatrixTransform(new Matrix4d(), child);
        transform.addUpdateCallback(motion);
        return transform;
    }
}
