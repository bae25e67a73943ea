package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Fleet;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rigid things that keep moving are kept in spaces of their own, and that never shows. */
class BodiesTest {
    private static final int VEHICLES = 100;

    private final Geometry part = Shapes.box(1);
    private final Group yard = new Group();
    private final Camera camera = Culled.camera(yard, new Vector3d(0, -600, 60));
    private final List<Camera> cameras = List.of(camera);
    private final SceneCuller retained = new SceneCuller();
    private final SceneCuller plain = new SceneCuller();
    private final Matrix4d matrix = new Matrix4d();

    BodiesTest() {
        retained.setInstancing(true);
        plain.setRetained(false);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyViewShowsWhatATraversalWould(long seed) {
        var fleet = new Fleet(seed, seed % 2 == 0 ? 600 : 120);
        var dice = new Dice(seed);
        var update = new UpdateVisitor();
        List<Camera> views =
                List.of(Culled.camera(fleet.root(), dice.vector(50)), Culled.camera(fleet.root(), dice.vector(150)));
        int inBodies = 0;
        for (int frame = 0; frame < 120; frame++) {
            update.getFrameStamp().advance(frame / 20.0);
            fleet.root().accept(update);
            fleet.drive();
            IntStream.range(0, frame % 3).forEach(edit -> fleet.edit());
            views.get(0).setViewMatrixAsLookAt(dice.vector(60), dice.vector(20), new Vector3d(0, 0, 1));
            views.get(0).getOrCreateCullSettings().setSmallFeatureCulling(frame % 7 == 0);
            views.get(0).getOrCreateCullSettings().setSmallFeaturePixelSize(20);
            for (Camera view : views.subList(0, frame / 30 % 2 + 1)) {
                RenderStage stage = retained.cullOneOfSeveral(view);
                inBodies += countInBodies(stage);
                List<Node> visited = fleet.takeVisited();
                if (frame % 2 == 1) {
                    Culled.of(stage, retained).assertEqualTo(Culled.by(plain, view));
                    assertTrue(visited.containsAll(fleet.takeVisited()), "no callback may be skipped");
                }
            }
            retained.endFrame(views);
        }
        assertTrue(inBodies > 3000, inBodies + " draws of bodies");
    }

    @ParameterizedTest
    @EnumSource
    void theirPictureIsThePlainOne(PipelineKind pipeline) {
        var fleet = new Fleet(5, 600);
        try (var rig = Rig.showing(pipeline, fleet.root(), new Vector3d(0, -2 * Fleet.REACH, 9), new Vector3d())) {
            for (int frame = 0; frame < 2 * BodyBuilder.PROBATION; frame++) {
                fleet.drive();
                fleet.edit();
                assertTrue(rig.frame(frame / 10.0).drawn() > Rig.SIZE * Rig.SIZE / 10);
            }
        }
    }

    @Test
    void movingLevelsOfManyPartsStayInAFewLeaves() {
        fillAndDrive(() -> {
            var lod = new LOD();
            lod.addChild(kit(17), 0, 100);
            lod.addChild(kit(10), 100, 1e4);
            return lod;
        });
        RenderStage stage = retained.cull(camera);
        assertEquals(10 * VEHICLES, countInBodies(stage));
        assertTrue(stage.leafCount() < 10, stage.leafCount() + " leaves");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 20})
    void aBodyMayHaveCullCallbacks(int parts) {
        fill(() -> parts == 0 ? part : kit(parts));
        yard.addChild(Scenes.field(16));
        yard.getChildren().subList(0, VEHICLES).forEach(each -> each.addCullCallback((node, on) -> on.traverse(node)));
        driveAWhile();
        driveAWhile();
        assertEquals(Math.max(parts, 1) * VEHICLES, countInBodies(retained.cull(camera)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itsCallbacksRunOnceItsBoundHasGrownIntoTheView(boolean fromWithin) {
        var visited = new ArrayList<Node>();
        fill(() -> new Geode(part));
        yard.addChild(Scenes.field(16));
        var vehicle = (Group) yard.getChild(0);
        vehicle.addCullCallback((node, visitor) -> visited.add(node));
        camera.setViewMatrixAsLookAt(new Vector3d(0, -600, 0), new Vector3d(0, -900, 0), new Vector3d(0, 0, 1));
        driveAWhile();
        assertEquals(List.of(), visited);

        (fromWithin ? vehicle.getChild(0) : vehicle).setInitialBound(new BoundingSphere(new Vector3d(), 1000));
        drive(0);
        assertEquals(List.of(vehicle), visited);
    }

    @Test
    void switchingAPartLeavesTheBodyWhole() {
        var lamp = new Switch();
        lamp.addChild(kit(2), true);
        lamp.addChild(kit(3), true);
        fillAndDrive(() -> lamp);
        lamp.setValue(0, false);
        assertEquals(3 * VEHICLES, countInBodies(retained.cull(camera)));
    }

    @Test
    void aNewPartEndsABodyForAWhileButAPartThatMovesEndsItForGood() {
        fillAndDrive(() -> kit(4));
        kitOf(0).addChild(Scenes.at(0, 0, 1, part));
        ((MatrixTransform) kitOf(1).getChild(0)).setMatrix(new Matrix4d());
        assertEquals(4 * (VEHICLES - 2), countInBodies(retained.cull(camera)));
        driveAWhile();
        assertEquals(4 * (VEHICLES - 1) + 1, countInBodies(retained.cull(camera)));
    }

    @Test
    void manyMayEndInTheFrameInWhichALevelIsFoldedInOne() {
        fillAndDrive(() -> {
            var lod = new LOD();
            lod.addChild(kit(20), 0, 1e4);
            return lod;
        });
        for (int i = 0; i < VEHICLES; i++) {
            ((MatrixTransform) ((Group) kitOf(i).getChild(0)).getChild(0)).setMatrix(new Matrix4d());
        }
        var unseen = new LOD();
        unseen.addChild(kit(70), 0, 1);
        ((Group) kitOf(VEHICLES - 1).getChild(0)).addChild(unseen);
        Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
    }

    @ParameterizedTest
    @EnumSource
    void thoseThatCannotBeInstancesAreBakedAgain(PipelineKind pipeline) {
        fill(() -> kit(4));
        try (var rig = Rig.showing(pipeline, yard, new Vector3d(50, -400, 60), new Vector3d(50, 0, 0))) {
            for (int frame = 0; frame < 2 * BodyBuilder.PROBATION; frame++) {
                move(frame);
                rig.viewer().frame();
            }
            Scenes.with(yard, new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.POINT));
            rig.viewer().frame();
            rig.viewer().frame();
            assertEquals(4 * VEHICLES, rig.viewer().getStatistics().getDrawables());
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void aBodyThatStaysLevelHasABoxNoHigherThanItself() {
        fillAndDrive(() -> kit(4));
        driveAWhile();
        Chunk chunk = retained.cull(camera).leaf(0).chunk();
        var box = new BoundingBox();
        chunk.expandByBox(0, box);
        assertTrue(chunk.movesUnheard(0));
        assertEquals(0.5, box.max().z(), 1e-12);
    }

    @Test
    void scatteredPartsMakeNoBody() {
        fillAndDrive(() -> new Group(kit(2), Scenes.at(0, 90, 0, part)));
        assertEquals(0, countInBodies(retained.cull(camera)));
    }

    @Test
    void thereAreNoneWithoutInstancing() {
        retained.setInstancing(false);
        fillAndDrive(() -> kit(4));
        assertEquals(0, countInBodies(retained.cull(camera)));
    }

    @Test
    void aBodyMayBeFlattenedOrProjectedAndComeBack() {
        fillAndDrive(() -> kit(4));
        for (Matrix4d odd : List.of(new Matrix4d().scaling(1, 0, 1), new Matrix4d().m03(0.01), new Matrix4d())) {
            ((MatrixTransform) yard.getChild(3)).setMatrix(odd);
            Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
        }
    }

    @Test
    void aRemovedBodyIsNotKeptAlive() {
        fillAndDrive(() -> kit(4));
        var removed = new WeakReference<>(kitOf(0).getChild(0));
        yard.removeChildren(0, 1);
        driveAWhile();
        System.gc();
        assertNull(removed.get());
    }

    @Test
    void steadyFramesAllocateNothing() {
        fillAndDrive(() -> kit(4));
        Allocation.assertNoneInSteadyFrames(this::drive);
    }

    private void fill(Supplier<Node> models) {
        IntStream.range(0, VEHICLES).forEach(i -> yard.addChild(Scenes.at(i, 0, 0, models.get())));
    }

    private void fillAndDrive(Supplier<Node> models) {
        fill(models);
        driveAWhile();
    }

    private void driveAWhile() {
        IntStream.rangeClosed(0, BodyBuilder.PROBATION).forEach(this::drive);
    }

    private void drive(int frame) {
        move(frame);
        retained.cullOneOfSeveral(camera);
        retained.endFrame(cameras);
    }

    private void move(int frame) {
        for (int i = 0; i < Math.min(VEHICLES, yard.getNumChildren()); i++) {
            ((MatrixTransform) yard.getChild(i)).setMatrix(matrix.translation(i, frame, 0));
        }
    }

    private Group kitOf(int vehicle) {
        return (Group) ((Group) yard.getChild(vehicle)).getChild(0);
    }

    private Group kit(int parts) {
        var kit = new Group();
        IntStream.range(0, parts).forEach(i -> kit.addChild(Scenes.at(i % 4, i / 4.0, 0, part)));
        return kit;
    }

    private static int countInBodies(RenderStage stage) {
        int count = 0;
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            for (int slot = leaf.from(); leaf.chunk() != null && slot < leaf.to(); slot = leaf.next(slot + 1)) {
                count += leaf.chunk().movesUnheard(slot) ? 1 : 0;
            }
        }
        return count;
    }
}
