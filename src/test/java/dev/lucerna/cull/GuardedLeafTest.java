package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullStacks;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Placements with cull callbacks keep their slots. The visitor that keeps nothing judges what becomes of them. */
class GuardedLeafTest {
    private final List<Node> visited = new ArrayList<>();
    private final List<StateSet> looks = List.of(look(Scenes.RED), look(Scenes.BLUE));
    private int frame;

    @Test
    void callbacksThatOnlyDecideLeaveTheirMeshesInChunks() {
        Group field = Scenes.field(40);
        for (Node placement : field.getChildren()) {
            placement.addCullCallback((node, visitor) -> {
                if (node != field.getChild(5)) {
                    visitor.traverse(node);
                }
            });
        }
        RenderStage stage = new SceneCuller().cull(Culled.camera(field, new Vector3d(0, -1, 600)));
        assertEquals(1599, stage.drawableCount());
        assertEquals(9, stage.leafCount(), "2 chunks of 4 states, and one gap");
    }

    @Test
    void aGeometrysOwnCallbacksLeaveItInItsChunkUnlessTheyDoMore() {
        var random = new Random(1);
        var root = new Group();
        for (int i = 0; i < 100; i++) {
            var geode = new Geode(Shapes.box(3));
            geode.getChild(0).addCullCallback(callback(i < 8 ? i % 4 : -1, geode));
            root.addChild(new MatrixTransform(anywhere(random), geode));
        }
        Camera camera = Culled.camera(root, new Vector3d(0, -1, 600));
        var plain = new SceneCuller();
        plain.setRetained(false);

        Culled.by(new SceneCuller(), camera).assertEqualTo(Culled.by(plain, camera));
        assertTrue(new SceneCuller().cull(camera).leafCount() < 15);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void whateverCallbacksDoTheSameOnesRunAndTheSameIsDrawn(long seed) {
        var random = new Random(seed);
        List<MatrixTransform> placements = new ArrayList<>();
        var root = new Group();
        root.getOrCreateStateSet().setRenderBin(seed % 2 == 0 ? RenderBinDetails.TRANSPARENT : null);
        for (int block = 0; block < 6; block++) {
            var holder = new MatrixTransform(anywhere(random));
            root.addChild(holder);
            for (int i = 0; i < 25; i++) {
                var geode = new Geode(Shapes.box(3));
                var placement = new MatrixTransform(anywhere(random), geode);
                placement.setCullingActive(random.nextInt(20) > 0);
                (random.nextInt(4) == 0 ? geode : placement).addCullCallback(callback(random.nextInt(12), geode));
                holder.addChild(placement);
                placements.add(placement);
            }
        }
        Camera camera = Culled.camera(root, new Vector3d(0, -70, 20));
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        for (frame = 0; frame < 40; frame++) {
            camera.getOrCreateCullSettings().setSmallFeatureCulling(frame % 7 == 6);
            camera.getOrCreateCullSettings().setSmallFeaturePixelSize(40);
            Culled culled = Culled.by(retained, camera);
            List<Node> visitedWhenRetained = List.copyOf(visited);
            visited.clear();
            culled.assertEqualTo(Culled.by(plain, camera));
            assertEquals(visited, visitedWhenRetained);
            assertTrue(frame % 7 == 6 || (visited.size() > 10 && visited.size() < 150), "the view must cut the scene");
            visited.clear();
            placements.get(random.nextInt(placements.size())).setMatrix(anywhere(random));
            ((MatrixTransform) root.getChild(frame % 2)).setMatrix(anywhere(random));
        }
    }

    private NodeCallback callback(int kind, Geode geode) {
        return (node, visitor) -> {
            visited.add(node);
            var stacks = (CullStacks) visitor;
            switch (frame % 2 == 0 || kind < 4 ? kind : -1) {
                case 0 -> {}
                case 1 -> {
                    stacks.pushStateSet(looks.get(0));
                    visitor.traverse(node);
                    stacks.popStateSet();
                    visitor.traverse(node);
                }
                case 2 -> {
                    stacks.pushModelViewMatrix(
                            new Matrix4d(visitor.getViewpoint().getModelViewMatrix()).translate(9, 0, 0));
                    visitor.traverse(node);
                    stacks.popModelViewMatrix();
                }
                case 3 -> {
                    visitor.traverse(node);
                    visitor.traverse(node);
                }
                case 4 -> {
                    geode.getChild(0).setStateSet(looks.get(frame / 4 % 2));
                    visitor.traverse(node);
                }
                default -> visitor.traverse(node);
            }
        };
    }

    private static Matrix4d anywhere(Random random) {
        return new Matrix4d()
                .translation(random.nextDouble(-30, 30), random.nextDouble(-30, 30), 0)
                .rotateZ(random.nextDouble(6));
    }

    private static StateSet look(int rgb) {
        var set = new StateSet();
        set.setAttribute(new Material(Scenes.color(rgb)));
        return set;
    }
}
