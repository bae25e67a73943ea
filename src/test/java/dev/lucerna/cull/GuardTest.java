package dev.lucerna.cull;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullStacks;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Placements and small assemblies with cull callbacks keep their slots. The visitor that keeps nothing judges. */
class GuardTest {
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
        assertEquals(8, stage.leafCount(), "2 chunks of 4 states, whatever the gaps");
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

    @Test
    void aGeometrysCallbacksRunOutOfViewOnceItsParentIsNotCulled() {
        var geode = new Geode(Shapes.box(3));
        geode.getChild(0).addCullCallback(callback(-1, geode));
        Camera camera =
                Culled.camera(new Group(Scenes.field(8), Scenes.at(9000, 0, 0, geode)), new Vector3d(0, -1, 600));
        var culler = new SceneCuller();
        culler.cull(camera);
        assertEquals(List.of(), visited);

        geode.setCullingActive(false);
        assertEquals(64, culler.cull(camera).drawableCount());
        assertEquals(geode.getChildren(), visited);
    }

    @Test
    void assembliesWhoseCallbacksOnlyDecideAreTakenFromTheirChunks() {
        var random = new Random(1);
        var root = new Group();
        for (int i = 0; i < 500; i++) {
            root.addChild(assembly(new Geode(Shapes.box(3)), 5, random));
            root.getChild(i).addCullCallback((node, visitor) -> visitor.traverse(node));
        }
        // A callback that edits what is below it costs only its own assembly its slots.
        var restless = (MatrixTransform) ((Group) root.getChild(0)).getChild(1);
        root.getChild(0).addCullCallback((node, visitor) -> {
            restless.setMatrix(restless.getMatrix());
            visitor.traverse(node);
        });
        List<Camera> cameras = List.of(Culled.camera(root, new Vector3d(0, -1, 600)));
        SceneCuller culler = afterProbation(new SceneCuller(), cameras.get(0));
        Allocation.assertNoneInSteadyFrames(unused -> {
            RenderStage stage = culler.cullOneOfSeveral(cameras.get(0));
            assertEquals(3000, stage.drawableCount());
            assertTrue(stage.leafCount() <= 14, "6 meshes and a few chunks");
            culler.endFrame(cameras);
        });
    }

    @Test
    void assembliesWhoseCallbacksKeepReplacingStateSetsAreNotRecordedInEachFrame() {
        var random = new Random(1);
        var root = new Group();
        for (int i = 0; i < 200; i++) {
            var geode = new Geode(Shapes.box(3));
            root.addChild(assembly(geode, 1, random));
            root.getChild(i).addCullCallback((node, visitor) -> {
                geode.setStateSet(looks.get(frame % 2));
                visitor.traverse(node);
            });
        }
        List<Camera> cameras = List.of(Culled.camera(root, new Vector3d(0, -1, 600)));
        var culler = new SceneCuller();
        Allocation.assertNoneInSteadyFrames(number -> {
            frame = number;
            assertEquals(400, culler.cullOneOfSeveral(cameras.get(0)).drawableCount());
            culler.endFrame(cameras);
        });
    }

    @Test
    void onlyAssembliesThatAreSeenAndStillHaveRowsForTheirParts() {
        var random = new Random(1);
        var root = new Group(Scenes.field(6));
        var assemblies = new ArrayList<MatrixTransform>();
        for (int i = 0; i < 4; i++) {
            assemblies.add(assembly(new Geode(Shapes.box(3)), 3, random));
            assemblies.get(i).addCullCallback((node, visitor) -> visitor.traverse(node));
            root.addChild(Scenes.at(i == 0 ? 9000 : 0, 0, 0, assemblies.get(i)));
        }
        Camera camera = Culled.camera(root, new Vector3d(0, -1, 600));
        SceneCuller culler = afterProbation(new SceneCuller(), camera);
        culler.cull(camera);
        assertEquals(List.of(0, 1, 1, 1), rowsOfFirstParts(assemblies));

        assemblies.get(1).setMatrix(anywhere(random));
        ((MatrixTransform) root.getChild(3)).setMatrix(anywhere(random));
        afterProbation(culler, camera);
        afterProbation(culler, camera);
        assertEquals(List.of(0, 0, 0, 1), rowsOfFirstParts(assemblies));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void viewsGoOnSharingARecordingWhenACallbackBeginsToDoMore(int kind) {
        var geode = new Geode(Shapes.box(3));
        MatrixTransform assembly = assembly(geode, 3, new Random(1));
        assembly.addCullCallback(
                (node, visitor) -> callback(frame == 0 ? -1 : kind, geode).run(node, visitor));
        var root = new Group(Scenes.field(40), assembly);
        List<Camera> cameras =
                List.of(Culled.camera(root, new Vector3d(0, -1, 600)), Culled.camera(root, new Vector3d(0, 1, 600)));
        var culler = new SceneCuller();
        for (int i = 0; i < 10; i++) {
            frame = i < 8 ? 0 : 2;
            cameras.forEach(culler::cullOneOfSeveral);
            culler.endFrame(cameras);
            assertEquals(1, NodeObserver.countHearing(assembly, 9));
        }
    }

    @Test
    void anAssemblyMayReachIntoAChunkWhoseOtherPartsMerge() {
        var random = new Random(1);
        var root = new Group();
        for (int i = 0; i < Chunk.CAPACITY + 600; i++) {
            var geode = new Geode(Shapes.box(0.1));
            geode.setStateSet(i < Chunk.CAPACITY - 9 ? null : look(i));
            boolean guarded = i == Chunk.CAPACITY - 3;
            root.addChild(guarded ? assembly(geode, 8, random) : Scenes.at(i % 40, i / 40.0, 0, geode));
            if (guarded) {
                root.getChild(i).addCullCallback(callback(-1, geode));
                root.getChild(i).findAll(Geode.class).forEach(part -> part.setStateSet(look(random.nextInt(99))));
            }
        }
        Camera camera = Culled.camera(root, new Vector3d(0, -1, 600));
        var merging = new SceneCuller();
        merging.setMerging(true);
        RenderStage stage = afterProbation(merging, camera).cull(camera);
        var plain = new SceneCuller();
        plain.setRetained(false);

        assertTrue(stage.leafCount() < 100, "the parts must merge");
        assertEquals(colorsOf(Culled.by(plain, camera)), colorsOf(Culled.of(stage, merging)));
    }

    @ParameterizedTest
    @CsvSource({"1,0", "2,0", "3,0", "4,0", "5,3", "6,3", "7,9", "8,9"})
    void whateverCallbacksDoTheSameOnesRunAndTheSameIsDrawn(long seed, int parts) {
        var random = new Random(seed);
        List<MatrixTransform> placements = new ArrayList<>();
        var root = new Group();
        root.getOrCreateStateSet().setRenderBin(seed % 2 == 0 ? RenderBinDetails.TRANSPARENT : null);
        for (int block = 0; block < 6; block++) {
            var holder = new MatrixTransform(anywhere(random));
            root.addChild(holder);
            for (int i = 0; i < 25; i++) {
                var geode = new Geode(Shapes.box(3));
                MatrixTransform placement = assembly(geode, parts, random);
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
            editPart(placements.get(random.nextInt(placements.size())), random);
            ((MatrixTransform) root.getChild(frame % 2)).setMatrix(anywhere(random));
        }
    }

    private static List<Integer> rowsOfFirstParts(List<MatrixTransform> assemblies) {
        return assemblies.stream()
                .map(assembly -> NodeObserver.countHearing(assembly.getChild(1), 9))
                .toList();
    }

    private static SceneCuller afterProbation(SceneCuller culler, Camera camera) {
        for (int i = 0; i < Guard.PROBATION; i++) {
            culler.cull(camera);
        }
        return culler;
    }

    private static void editPart(Group assembly, Random random) {
        if (assembly.getChild(assembly.getNumChildren() - 1) instanceof MatrixTransform part) {
            switch (random.nextInt(4)) {
                case 0 -> part.addChild(random.nextBoolean() ? new LightSource() : Shapes.box(2));
                case 1 -> part.setNodeMask(~part.getNodeMask());
                default -> part.setMatrix(anywhere(random));
            }
        }
    }

    private static MatrixTransform assembly(Geode body, int parts, Random random) {
        var assembly = new MatrixTransform(anywhere(random), body);
        for (int i = 0; i < parts; i++) {
            assembly.addChild(Scenes.at(random.nextDouble(-4, 4), i, 0, new Geode(Shapes.box(1))));
        }
        return assembly;
    }

    private static Map<Drawable, Vector4dc> colorsOf(Culled culled) {
        return culled.draws().stream()
                .collect(toMap(Culled.Draw::drawable, draw -> draw.material().getDiffuse(Face.FRONT)));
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
