package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Paged levels are recorded like others, and the pager hears of each node that a traversal would need a file for. */
class PagedLevelsTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private final Geometry tile = Shapes.box(1);
    private final List<Need> needs = new ArrayList<>();
    private Dice random = new Dice(0);
    private int reports;

    private record Need(PagedLOD node, int level) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 8, 20})
    void editsAndViewsLeaveTheSameDrawsAndNeeds(long seed) {
        random = new Dice(seed);
        var root = new Group(site(4, 100));
        Camera camera = listening(root, random.vector(100));
        camera.setCullSettings(new CullSettings());
        camera.getCullSettings().setSmallFeatureCulling(seed % 4 == 0);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        var counts = new HashSet<Integer>();
        for (int frame = 0; frame < 60; frame++) {
            camera.setViewMatrixAsLookAt(random.vector(frame % 4 == 3 ? 500 : 70), random.vector(20), UP);
            Culled expected = Culled.by(plain, camera);
            Set<Need> expectedNeeds = takeNeeds();
            Culled.by(retained, camera).assertEqualTo(expected);
            Set<Need> actual = takeNeeds();
            // A node with no bound is anywhere, though a traversal gets to it only if its parent is in view.
            actual.removeIf(need -> !need.node().getBound().isValid() && !expectedNeeds.contains(need));
            assertEquals(expectedNeeds, actual);
            counts.add(expectedNeeds.size());
            IntStream.range(0, frame % 5).forEach(i -> edit(root));
        }
        assertTrue(counts.size() > 10, "the views must need different files");
    }

    @Test
    void aNodeComesBeforeThoseInsideIt() {
        Camera camera = listening(new Group(site(3, 100)), new Vector3d(0, -20, 90));
        var culler = new SceneCuller();
        for (int frame = 0; frame < 3; frame++) {
            needs.clear();
            culler.cull(camera);
            assertTrue(needs.size() > 5);
            for (int i = 1; i < needs.size(); i++) {
                Node inner = needs.get(i - 1).node();
                assertTrue(needs.stream()
                        .skip(i)
                        .noneMatch(later -> later.node().findAll(PagedLOD.class).contains(inner)));
            }
        }
    }

    @Test
    void nodesThatNeedNoFileAreNotVisited() {
        var root = new Group();
        IntStream.range(0, 100).forEach(i -> root.addChild(Scenes.at(i - 50, 0, 0, site(0, 1))));
        RenderStage stage = new SceneCuller().cull(listening(root, new Vector3d(0, -300, 10)));
        assertEquals(100, stage.drawableCount());
        assertEquals(1, stage.leafCount());
        assertEquals(0, reports);
    }

    @Test
    void whatIsUnloadedOutOfViewIsNotKeptAlive() {
        PagedLOD lod = site(3, 100);
        var holder = new Group(lod);
        holder.addCullCallback((node, visitor) -> visitor.traverse(node));
        Camera camera = listening(holder, new Vector3d(0, -20, 90));
        var culler = new SceneCuller();
        culler.cull(camera);
        camera.setViewMatrixAsLookAt(new Vector3d(0, 900, 0), new Vector3d(0, 999, 0), UP);
        culler.cull(camera);
        var unloaded = new WeakReference<>(lod.getChild(1));
        unloadLast(lod);
        for (int frame = 0; frame < 3; frame++) {
            culler.cull(camera);
        }
        System.gc();
        assertNull(unloaded.get());
        Reference.reachabilityFence(culler);
        Reference.reachabilityFence(camera);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 150, 300})
    void partsBesideAPagedNodeAreStillMerged(int place) {
        var root = new Group();
        for (int i = 0; i < 300; i++) {
            root.addChild(Scenes.with(Scenes.at(i % 20 * 2 - 20, i / 20 * 2 - 15, 0, tile), new Material()));
        }
        root.insertChild(place, site(0, 1));
        var culler = new SceneCuller();
        culler.setMerging(true);
        RenderStage stage = culler.cull(listening(root, new Vector3d(0, -20, 200)));
        assertEquals(301, stage.drawableCount());
        assertTrue(stage.leafCount() <= 3, stage.leafCount() + " leaves");
    }

    private Camera listening(Node scene, Vector3dc eye) {
        Camera camera = Culled.camera(scene, eye);
        camera.setPageListener((node, viewpoint) -> {
            reports++;
            if (node instanceof PagedLOD lod) {
                int due = lod.getLevelDue(viewpoint);
                if (IntStream.rangeClosed(0, due)
                        .anyMatch(level -> !lod.getFileName(level).isEmpty())) {
                    needs.add(new Need(lod, due));
                }
            }
        });
        return camera;
    }

    private Set<Need> takeNeeds() {
        Set<Need> taken = new HashSet<>(needs);
        needs.clear();
        return taken;
    }

    /** A tile whose file, which holds four smaller ones, has been loaded to some depth. */
    private PagedLOD site(int depth, double width) {
        var lod = new PagedLOD();
        lod.setCenter(new Vector3d());
        lod.setRadius(random.nextInt(4) == 0 ? -1 : width);
        lod.addChild(random.nextInt(8) == 0 && depth > 0 ? new Group() : Scenes.at(0, 0, 0, tile), 5 * width, 1e4);
        lod.setRange(1, 0, 5 * width);
        lod.setFileName(1, "finer.osgb");
        if (depth > 0) {
            var finer = new Group();
            for (int i = 0; i < 4; i++) {
                finer.addChild(
                        Scenes.at((i % 2 - 0.5) * width / 2, (i / 2 - 0.5) * width / 2, 0, site(depth - 1, width / 2)));
            }
            lod.addChild(finer);
        }
        return lod;
    }

    private void edit(Group root) {
        PagedLOD lod = random.pick(root.findAll(PagedLOD.class));
        MatrixTransform transform = random.pick(root.findAll(MatrixTransform.class));
        int level = random.nextInt(3);
        switch (random.nextInt(10)) {
            case 0 -> lod.setRange(level, random.nextDouble(100), random.nextDouble(300));
            case 1 -> lod.setFileName(level, random.nextBoolean() ? "" : "other.osgb");
            case 2 -> lod.setRangeMode(random.pick(List.of(LOD.RangeMode.values())));
            case 3 -> lod.addChild(site(level, 8));
            case 4 -> unloadLast(lod == root.getChild(0) ? new PagedLOD() : lod);
            case 5 -> lod.setRadius(random.nextDouble(-1, 9));
            case 6 -> root.addChild(Scenes.at(0, 0, 9, lod));
            case 7 -> transform.setMatrix(new Matrix4d(transform.getMatrix()).scale(1, 1.2, 1));
            default -> transform.setMatrix(new Matrix4d(transform.getMatrix()).translate(random.vector(9)));
        }
    }

    private static void unloadLast(PagedLOD lod) {
        int last = lod.getNumChildren() - 1;
        if (last >= 0) {
            LOD.Range range = lod.getRange(last);
            lod.removeChildren(last, 1);
            lod.setRange(last, range.min(), range.max());
            lod.setFileName(last, "unloaded.osgb");
        }
    }
}
