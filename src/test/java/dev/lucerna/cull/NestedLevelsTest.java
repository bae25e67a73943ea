package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A hierarchy of levels of detail is recorded whole, and shows what a traversal would choose. */
class NestedLevelsTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private final Geometry tile = Shapes.box(1);
    private Dice random = new Dice(0);

    /** Each tile gives way to four smaller ones as the eye comes near. */
    private Node quadtree(int depth, double width) {
        if (depth == 0) {
            return Scenes.at(0, 0, 0, tile);
        }
        var finer = new Group();
        for (int i = 0; i < 4; i++) {
            finer.addChild(
                    Scenes.at((i % 2 - 0.5) * width / 2, (i / 2 - 0.5) * width / 2, 0, quadtree(depth - 1, width / 2)));
        }
        var lod = new LOD();
        List<Node> levels = new ArrayList<>(List.of(finer, Scenes.at(0, 0, 0, tile)));
        Collections.shuffle(levels, random);
        for (Node level : levels) {
            lod.addChild(level, level == finer ? 0 : 5 * width, level == finer ? 5 * width : 1e4);
        }
        return lod;
    }

    private void edit(Group root) {
        LOD lod = random.pick(root.findAll(LOD.class));
        MatrixTransform transform = random.pick(root.findAll(MatrixTransform.class));
        switch (random.nextInt(9)) {
            case 0 -> lod.setRange(0, 0, random.nextDouble(200));
            case 1 -> lod.setCenter(random.vector(20));
            case 2 -> lod.setRangeMode(random.pick(List.of(LOD.RangeMode.values())));
            case 3 -> lod.addChild(random.nextBoolean() ? quadtree(2, 8) : Scenes.field(6), 0, 90);
            case 4 -> lod.setNodeMask(lod.getNodeMask() == 0 ? ~0 : 0);
            case 5 -> transform.addCullCallback((node, visitor) -> visitor.traverse(node));
            case 6 -> root.addChild(Scenes.at(0, 0, 9, lod));
            case 7 -> transform.setMatrix(new Matrix4d(transform.getMatrix()).scale(1, 1.2, 1));
            default -> transform.setMatrix(new Matrix4d(transform.getMatrix()).translate(random.vector(9)));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void editsAndViewsLeaveTheSameDraws(long seed) {
        random = new Dice(seed);
        var root = new Group(quadtree(5, 100));
        Camera camera = Culled.camera(root, random.vector(100));
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        var counts = new HashSet<Integer>();
        for (int frame = 0; frame < 40; frame++) {
            camera.setViewMatrixAsLookAt(random.vector(frame % 4 == 3 ? 500 : 70), random.vector(20), UP);
            Culled culled = Culled.by(retained, camera);
            culled.assertEqualTo(Culled.by(plain, camera));
            counts.add(culled.draws().size());
            IntStream.range(0, frame % 5).forEach(i -> edit(root));
        }
        assertTrue(counts.size() > 20, "the views must choose different levels");
    }

    @Test
    void levelsAreRecordedOnceTheyHaveBeenSeen() {
        Node root = quadtree(5, 100);
        Camera camera = Culled.camera(root, new Vector3d(0, -20, 900));
        var culler = new SceneCuller();
        assertEquals(1, culler.cull(camera).drawableCount());
        assertEquals(0, NodeObserver.countHearing(root.findAll(LOD.class).get(1), 1000));

        camera.setViewMatrixAsLookAt(new Vector3d(0, -20, 50), new Vector3d(), UP);
        culler.cull(camera);
        RenderStage stage = culler.cull(camera);
        assertTrue(stage.drawableCount() > 30);
        assertTrue(IntStream.range(0, stage.leafCount())
                .allMatch(i -> stage.leaf(i).chunk() != null));
    }

    @Test
    void aSharedHierarchyIsNotRecordedForEachOfItsPlaces() {
        Node shared = new Group(quadtree(5, 100));
        var root = new Group();
        IntStream.range(0, 100).forEach(i -> root.addChild(Scenes.at(i, 0, 0, shared)));
        Camera camera = Culled.camera(root, new Vector3d(0, -20, 300));

        assertTrue(new SceneCuller().cull(camera).drawableCount() > 100);
        Node inner = shared.findAll(LOD.class).get(1);
        assertEquals(1, NodeObserver.countHearing(inner, 1000));
    }
}
