package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullStacks;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Crowd;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Scenes;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The visitor that keeps nothing judges the one that keeps rows. */
class RetainedCullTest {
    private static final Vector3dc FAR_ABOVE = new Vector3d(0, -1, 600);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomEditsLeaveTheSameDrawsInTheSameOrder(long seed) {
        var graph = new RandomGraph(seed, seed % 2 == 0 ? 2500 : 60);
        Camera camera = Culled.camera(graph.root(), graph.eye());
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        int drawn = 0;
        for (int frame = 0; frame < 80; frame++) {
            camera.setViewMatrixAsLookAt(graph.eye().mul(1 + frame % 3), new Vector3d(), new Vector3d(0, 0, 1));
            camera.getOrCreateCullSettings().setSmallFeatureCulling(frame % 5 == 4);
            camera.getOrCreateCullSettings().setSmallFeaturePixelSize(20);
            Culled culled = Culled.by(retained, camera);
            culled.assertEqualTo(Culled.by(plain, camera));
            drawn += culled.draws().size();
            for (int edit = frame % 20 == 19 ? 400 : frame % 7; edit > 0; edit--) {
                graph.edit();
            }
        }
        assertTrue(drawn > 1000, "the views must show something");
    }

    @Test
    void aLargeGroupOnABillboardIsSortedByItsOrigin() {
        var layers = new Group();
        for (int y = 0; y < 40; y++) {
            layers.addChild(new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(-3, y, -3, 3, y, -3, 0, y, 3)));
        }
        var billboard = new Billboard();
        billboard.addChild(Scenes.inBin(layers, RenderBinDetails.TRANSPARENT));
        Camera camera = Culled.camera(billboard, new Vector3d(0, -20, 0));
        assertEquals(layers.getChildren(), Culled.by(new SceneCuller(), camera).drawables());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void transformsPlacedInBulkLeaveTheSameDraws(long seed) {
        var crowd = new Crowd(seed);
        Camera camera = Culled.camera(crowd.root(), new Vector3d(0, -120, 60));
        var update = new UpdateVisitor();
        List<SceneCuller> retained = List.of(new SceneCuller(), new SceneCuller());
        var plain = new SceneCuller();
        plain.setRetained(false);
        for (int frame = 0; frame < 40; frame++) {
            update.getFrameStamp().advance(frame / 7.0);
            camera.accept(update);
            // The plain cull reads the bounds, after which a move is reported in a slower way.
            if (frame % 3 != 2) {
                retained.get(0).cull(camera);
                continue;
            }
            Culled expected = Culled.by(plain, camera);
            assertTrue(expected.draws().size() > 100, "the view must show something");
            retained.forEach(culler -> Culled.by(culler, camera).assertEqualTo(expected));
            IntStream.range(0, 4).forEach(edit -> crowd.edit());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWideFieldThatTheViewCutsLeavesTheSameDraws(boolean sorted) {
        Group field = Scenes.field(190);
        field.insertChild(0, new LightSource());
        if (sorted) {
            field.getOrCreateStateSet().setRenderBin(RenderBinDetails.TRANSPARENT);
        }
        var random = new Random(7);
        Camera camera = Culled.camera(field, FAR_ABOVE);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        int drawn = 0;
        for (int frame = 0; frame < 12; frame++) {
            var target = new Vector3d(random.nextDouble(-150, 150), random.nextDouble(-150, 150), 0);
            var eye = new Vector3d(random.nextDouble(-20, 20), random.nextDouble(-20, 20), 40).add(target);
            camera.setViewMatrixAsLookAt(eye, target, new Vector3d(0, 0, 1));
            Culled culled = Culled.by(retained, camera);
            culled.assertEqualTo(Culled.by(plain, camera));
            drawn += culled.draws().size();
            ((MatrixTransform) field.getChild(1 + random.nextInt(190 * 190)))
                    .setMatrix(new Matrix4d().translation(target));
        }
        assertTrue(drawn > 1000, "the views must show something");
    }

    @Test
    void aStillFieldInFullViewIsAFewLeaves() {
        RenderStage stage = new SceneCuller().cull(Culled.camera(Scenes.field(100), FAR_ABOVE));
        assertEquals(40, stage.leafCount(), "10 chunks of 4 states");
    }

    @Test
    void subclassesThatLeaveTraversalAloneAreRetained() {
        var root = new Group();
        for (int i = 0; i < 100; i++) {
            root.addChild(new MatrixTransform(new Matrix4d(), Shapes.box(1)) {});
        }
        assertEquals(1, new SceneCuller().cull(Culled.camera(root, FAR_ABOVE)).leafCount());
    }

    @Test
    void aSubclassThatChoosesItsChildrenIsAskedInEveryFrame() {
        var alternating = new Group(Shapes.box(1), Shapes.box(2)) {
            int visits;

            @Override
            public void traverse(NodeVisitor visitor) {
                getChild(visits++ % 2).accept(visitor);
            }
        };
        Camera camera = Culled.camera(alternating, FAR_ABOVE);
        var visitor = new SceneCuller();
        for (int frame = 0; frame < 4; frame++) {
            assertEquals(
                    List.of(alternating.getChild(frame % 2)),
                    Culled.by(visitor, camera).drawables());
        }
    }

    @Test
    void aMovingRootLeavesTheRowsBelowItAlone() {
        var root = new MatrixTransform(new Matrix4d(), Scenes.field(20));
        Camera camera = Culled.camera(root, FAR_ABOVE);
        var visitor = new SceneCuller();
        for (int frame = 1; frame <= 3; frame++) {
            visitor.cull(camera);
            root.setMatrix(new Matrix4d().translation(frame, 0, 0));
        }
        Chunk chunk = visitor.cull(camera).leaf(0).chunk();
        assertEquals(-19, chunk.matrix(0, new Matrix4d()).m30());
        assertFalse(chunk.isRestless(0));
    }

    @Test
    void aCallbackSeesItsWholePathAndMayPushStateAndMatrices() {
        Group field = Scenes.field(10);
        Camera camera = Culled.camera(Scenes.at(1, 0, 0, field), FAR_ABOVE);
        var blended = new StateSet();
        blended.setMode(Mode.BLEND, StateValue.ON);
        var paths = new ArrayList<NodePath>();
        field.addCullCallback((node, visitor) -> {
            var cull = (CullStacks) visitor;
            paths.add(visitor.getNodePath());
            visitor.traverse(node);
            cull.pushStateSet(blended);
            cull.pushModelViewMatrix(visitor.getViewpoint().getModelViewMatrix().translate(0, 0, 5, new Matrix4d()));
            visitor.traverse(node);
            cull.popModelViewMatrix();
            cull.popStateSet();
        });
        var plain = new SceneCuller();
        plain.setRetained(false);
        Culled culled = Culled.by(new SceneCuller(), camera);
        culled.assertEqualTo(Culled.by(plain, camera));
        assertEquals(
                100,
                culled.draws().stream()
                        .filter(draw -> (draw.state().enabledModes() & Mode.BLEND.bit()) != 0)
                        .count());
        assertEquals(200, culled.draws().size());
        assertEquals(NodePath.of(camera, camera.getChild(0), field), paths.get(0));
    }

    @Test
    void aCallbackMayEditItsOwnSubtreeBetweenTraversals() {
        Group field = Scenes.field(10);
        var corner = (MatrixTransform) field.getChild(0);
        field.addCullCallback((node, visitor) -> {
            for (int height = 0; height < 2; height++) {
                corner.setMatrix(new Matrix4d().translation(0, 0, height));
                visitor.traverse(node);
            }
        });
        Camera camera = Culled.camera(field, FAR_ABOVE);
        var plain = new SceneCuller();
        plain.setRetained(false);
        Culled.by(new SceneCuller(), camera).assertEqualTo(Culled.by(plain, camera));
    }

    @Test
    void aCallbackThatThrowsLeavesTheVisitorUsable() {
        Group field = Scenes.field(10);
        Camera camera = Culled.camera(field, FAR_ABOVE);
        NodeCallback failing = (node, visitor) -> {
            throw new UnsupportedOperationException();
        };
        field.getChild(50).addCullCallback(failing);
        var visitor = new SceneCuller();
        assertThrows(CallbackException.class, () -> visitor.cull(camera));
        field.getChild(50).removeCullCallback(failing);
        var path = new ArrayList<Node>();
        field.getChild(7).addCullCallback((node, inner) -> {
            path.addAll(inner.getNodePath().nodes());
            inner.traverse(node);
        });
        assertEquals(100, Culled.by(visitor, camera).draws().size());
        assertEquals(List.of(camera, field, field.getChild(7)), path);
    }

    @Test
    void aRemovedSubtreeIsNotKeptAlive() {
        var root = new Group(Scenes.field(10));
        root.getChild(0).addCullCallback((node, visitor) -> visitor.traverse(node));
        var removed = new WeakReference<>(root.getChild(0));
        Camera camera = Culled.camera(root, FAR_ABOVE);
        var visitor = new SceneCuller();
        visitor.cull(camera);
        root.removeChildren(0, 1);
        for (int frame = 0; frame < 3; frame++) {
            visitor.cull(camera);
        }
        System.gc();
        assertNull(removed.get());
    }

    @Test
    void whatARemovedCameraShowedIsNotKeptAlive() {
        var inset = new Camera();
        inset.setRenderOrder(Camera.RenderOrder.POST_RENDER);
        inset.addChild(Shapes.box(1));
        var removed = new WeakReference<>(inset.getChild(0));
        Camera camera = Culled.camera(inset, FAR_ABOVE);
        var visitor = new SceneCuller();
        assertEquals(1, visitor.cull(camera).after().get(0).leafCount());

        inset.removeChildren(0, 1);
        camera.removeChild(inset);
        for (int frame = 0; frame < 3; frame++) {
            visitor.cull(camera);
        }
        System.gc();

        assertNull(removed.get());
        Reference.reachabilityFence(visitor);
    }

    @Test
    void aVisitorThatSitsFramesOutKeepsNothingAlive() {
        Camera camera = Culled.camera(Shapes.box(1), FAR_ABOVE);
        camera.getChild(0).addCullCallback((node, visitor) -> visitor.traverse(node));
        var removed = new WeakReference<>(camera.getChild(0));
        var visitor = new SceneCuller();
        visitor.cull(camera);

        camera.removeChildren(0, 1);
        for (int frame = 0; frame < 3; frame++) {
            visitor.endFrame(List.of());
        }
        System.gc();

        assertNull(removed.get());
        Reference.reachabilityFence(visitor);
    }

    @Test
    void aBoundThatThrowsLeavesTheVisitorUsable() {
        var broken = new Geometry() {
            @Override
            protected void computeBoundingBox(BoundingBox dest) {
                throw new UnsupportedOperationException();
            }
        };
        Group field = Scenes.field(10);
        field.insertChild(50, broken);
        Camera camera = Culled.camera(field, FAR_ABOVE);
        var visitor = new SceneCuller();
        assertThrows(UnsupportedOperationException.class, () -> visitor.cull(camera));

        field.removeChild(broken);
        ((MatrixTransform) field.getChild(99)).setMatrix(new Matrix4d());

        assertEquals(100, Culled.by(visitor, camera).draws().size());
    }

    @Test
    void aMovingAssemblyCanBeTooSmallToDraw() {
        var assembly = new MatrixTransform();
        IntStream.range(0, 40).forEach(i -> assembly.addChild(Shapes.box(0.1)));
        Camera camera = Culled.camera(assembly, FAR_ABOVE);
        camera.getOrCreateCullSettings().setSmallFeatureCulling(true);
        var visitor = new SceneCuller();

        for (int frame = 0; frame < 3; frame++) {
            assembly.setMatrix(new Matrix4d().translation(frame, 0, 0));
            assertEquals(0, visitor.cull(camera).drawableCount());
        }
    }

    @Test
    void jointsThatStartMovingFromTheTipUpLeaveNoCopiesOfTheRowsBelowThem() {
        var joints = new ArrayList<>(List.of(new MatrixTransform(new Matrix4d(), Scenes.field(8))));
        for (int i = 0; i < 5; i++) {
            joints.add(new MatrixTransform(new Matrix4d(), Scenes.field(8), joints.get(i)));
        }
        Camera camera = Culled.camera(joints.get(5), FAR_ABOVE);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        retained.cull(camera);
        for (MatrixTransform joint : joints) {
            joint.setMatrix(new Matrix4d().translation(1, 2, 3));
            Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
        }
        assertEquals(1, NodeObserver.countHearing(joints.get(0).getChild(0), 10));
    }
}
