package dev.lucerna.paging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.Loss;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class DatabasePagerTest {
    private static final long ROOM_FOR_TWO = Tiles.BYTES * 5 / 2;

    @TempDir
    Path folder;

    private Tiles tiles;

    @BeforeEach
    void makeTiles() {
        tiles = new Tiles(folder);
    }

    @Test
    void framesShowTheCoarseLevelWhileTheFileIsSlow() throws Exception {
        tiles.gate.drainPermits();
        try (Viewer viewer = tiles.show(tiles.lod("a", 2))) {
            viewer.frame(0);
            tiles.begun.acquire();
            viewer.frame(0);
            assertEquals(Scenes.RED, Picture.of(viewer).middle());
            tiles.gate.release();
            viewer.frameWhenLoaded(0);
            assertEquals(Scenes.GREEN, Picture.of(viewer).middle());
            assertEquals(List.of("a"), tiles.reads);
            Allocation.assertNoneInSteadyFrames(viewer::frame);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "absent.tile",
                "damaged.tile",
                "http://localhost/absent.tile",
                "\\\\localhost\\share\\absent.tile"
            })
    void aFileThatCannotBeHadLeavesTheCoarseLevelAndIsReportedOnce(String name) throws IOException {
        Files.writeString(folder.resolve("damaged.tile"), "damaged");
        PagedLOD lod = tiles.lod("a", 2);
        lod.setFileName(1, name);
        var losses = new ArrayList<Loss>();
        try (Viewer viewer = tiles.show(lod)) {
            viewer.getPager().setLossListener(losses::add);
            viewer.frameWhenLoaded(0);
            viewer.frame(0);
            assertEquals(0, viewer.getPager().getPendingTiles());
            assertEquals(Scenes.RED, Picture.of(viewer).middle());
        }
        assertEquals(1, losses.size());
        assertTrue(losses.get(0).toString().contains(name), losses::toString);
    }

    @Test
    void theLargestOnScreenAreReadFirstAndStaleRequestsNever() throws Exception {
        var row = new Group();
        for (int i = 0; i < 100; i++) {
            row.addChild(tiles.lod("t" + i, 2 + i / 100.0));
        }
        tiles.gate.drainPermits();
        try (Viewer viewer = tiles.show(row)) {
            viewer.frame(0);
            assertEquals(DatabasePager.LONGEST_QUEUE, viewer.getPager().getPendingTiles());
            tiles.begun.acquire();
            Tiles.lookAt(viewer, 1000, 0, 20);
            viewer.frame(0);
            tiles.gate.release(1000);
            assertFalse(viewer.getPager().awaitRequests());
            assertEquals(0, viewer.getPager().getFilesRead());
            assertTrue(Set.of("t99", "t98", "t97", "t96").containsAll(tiles.reads), tiles.reads::toString);
        }
    }

    @Test
    void aFrameTakesInNoMoreThanTheUploadBudget() throws IOException {
        try (Viewer viewer = tiles.show(tiles.lod("a", 2), tiles.lod("b", 2), tiles.lod("c", 2), tiles.lod("d", 2))) {
            viewer.getPager().setUploadBudget(Tiles.BYTES * 3 / 2);
            for (int before = 0; before < 4; before = viewer.getPager().getResidentTiles()) {
                viewer.frame(0);
                assertTrue(viewer.getPager().getResidentTiles() <= before + 1);
            }
        }
    }

    @Test
    void aViewThatNeedsMoreThanTheBudgetKeepsTheLargestAndSettles() throws IOException {
        List<PagedLOD> lods = List.of(tiles.lod("a", 1.2), tiles.lod("b", 16), tiles.lod("c", 2), tiles.lod("d", 8));
        try (Viewer viewer = tiles.show(lods.toArray(Node[]::new))) {
            viewer.getPager().setMemoryBudget(ROOM_FOR_TWO);
            viewer.frameWhenLoaded(0);
            assertEquals(
                    List.of(1, 2, 1, 2),
                    lods.stream().map(Group::getNumChildren).toList());
            Allocation.assertNoneInSteadyFrames(viewer::frame);
            assertEquals(0, viewer.getPager().getPendingTiles());
            assertEquals(4, tiles.reads.size());

            viewer.getPager().setMemoryBudget(ROOM_FOR_TWO / 2);
            viewer.frameWhenLoaded(0);
            assertEquals(
                    List.of(1, 2, 1, 1),
                    lods.stream().map(Group::getNumChildren).toList());
        }
    }

    @Test
    void tilesExpireOutOfViewAndComeBack() throws IOException {
        PagedLOD lod = tiles.lod("a", 2);
        PagedLOD lasting = tiles.lod("b", 2);
        lasting.setNumChildrenThatCannotBeExpired(2);
        try (Viewer viewer = tiles.show(lod, lasting)) {
            viewer.getPager().setExpiry(Duration.ZERO);
            viewer.frameWhenLoaded(0);
            Tiles.lookAt(viewer, 0, 0, 1000);
            viewer.frame(0);
            viewer.frame(0);
            assertEquals(List.of(1, 2), List.of(lod.getNumChildren(), lasting.getNumChildren()));
            Tiles.lookAt(viewer, 0, 0, 20);
            viewer.frameWhenLoaded(0);
            assertEquals(2, lod.getNumChildren());
        }
        assertEquals(List.of(1, 1), List.of(lod.getNumChildren(), lasting.getNumChildren()));
        assertEquals("a.tile", lod.getFileName(1));
    }

    @Test
    void levelsLoadInOrderAndDeferredProxiesLoadToo() throws IOException {
        PagedLOD lod = tiles.lod("middle", 2);
        lod.setRange(1, 20, 21);
        lod.setRange(2, 21, Float.MAX_VALUE);
        lod.setFileName(2, tiles.lod("fine", 1).getFileName(1).toUpperCase(Locale.ROOT));
        var proxy = new ProxyNode();
        proxy.setLoadingMode(ProxyNode.LoadingMode.DEFER_LOADING_TO_DATABASE_PAGER);
        proxy.setFileName(0, folder.resolve("fine.tile").toString());
        try (Viewer viewer = tiles.show(lod, proxy)) {
            viewer.frameWhenLoaded(0);
            assertEquals(List.of(3, 1), List.of(lod.getNumChildren(), proxy.getNumChildren()));
        }
    }

    @Test
    void twoViewersShareAPagedScene() throws IOException {
        PagedLOD lod = tiles.lod("a", 2);
        try (Viewer second = tiles.show(lod)) {
            try (Viewer first = tiles.show(lod)) {
                first.frameWhenLoaded(0);
                second.frameWhenLoaded(0);
                assertEquals(2, lod.getNumChildren());
            }
            second.frameWhenLoaded(0);
            assertEquals(Scenes.GREEN, Picture.of(second).middle());
        }
    }

    @Test
    void aViewerOnDemandWakesForATile() throws Exception {
        tiles.gate.drainPermits();
        try (Viewer viewer = tiles.show(tiles.lod("a", 2))) {
            viewer.frame(0);
            assertFalse(viewer.poll());
            tiles.gate.release();
            while (!viewer.poll()) {
                Thread.sleep(1);
            }
            viewer.frame(0);
            assertEquals(Scenes.GREEN, Picture.of(viewer).middle());
        }
    }
}
