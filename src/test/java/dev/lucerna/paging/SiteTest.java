package dev.lucerna.paging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.examples.Terrain;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SiteTest {
    private static final int LEVELS = 5;

    @TempDir
    static Path site;

    private static long siteBytes;

    @BeforeAll
    static void writeSite() throws IOException {
        Terrain.write(site, LEVELS);
        try (Stream<Path> files = Files.list(site.resolve("Data/Land"))) {
            for (Path file : files.toList()) {
                siteBytes += Footprint.of(SceneFiles.read(file).node().findAll(Node.class));
            }
        }
    }

    private static void hover(Viewer viewer, double x, double y, double scale) {
        Tiles.lookAt(viewer, x * scale, y * scale, (Terrain.height(x, y) + 350) * scale);
    }

    @Test
    void aFlightOverTenTimesTheBudgetStaysWithinItAndShowsNoHoles() throws IOException {
        Node scene = Sites.read(site).node();
        long coarsest = Footprint.of(scene.findAll(Node.class));
        try (Viewer viewer = Viewer.offscreen(200, 200)) {
            DatabasePager pager = viewer.getPager();
            pager.setMemoryBudget(siteBytes / 10);
            viewer.setSceneData(scene);
            for (int step = 0; step < 200; step++) {
                double angle = step * Math.PI / 50;
                hover(viewer, 2000 + 8 * step * Math.cos(angle), 2000 + 8 * step * Math.sin(angle), 1);
                if (step % 4 == 0) {
                    viewer.frameWhenLoaded(0);
                } else {
                    viewer.frame(0);
                }
                assertEquals(0, Picture.of(viewer).count(Rig.BACKGROUND), "step " + step);
                assertEquals(Footprint.of(scene.findAll(Node.class)) - coarsest, pager.getResidentBytes());
                assertTrue(pager.getResidentBytes() <= siteBytes / 10);
                assertTrue(viewer.getStatistics().getGlObjects() < 40 * (pager.getResidentTiles() + 2));
            }
            assertTrue(pager.getFilesRead() > 40, "only " + pager.getFilesRead() + " files were needed");
        }
    }

    @ParameterizedTest
    @MethodSource(Company.IN_BOTH_PIPELINES)
    void aScaledSiteAsksForTheSameTiles(PipelineKind pipeline, Company company) throws IOException {
        List<String> unscaled = filesLoadedAtScale(1, pipeline, company);
        assertTrue(unscaled.size() > 3);
        assertEquals(unscaled, filesLoadedAtScale(1e-6, pipeline, company));
    }

    private static List<String> filesLoadedAtScale(double scale, PipelineKind pipeline, Company company)
            throws IOException {
        var scene = new MatrixTransform(
                new Matrix4d().scaling(scale), Sites.read(site).node());
        scene.addChild(Scenes.at(1500, 1010, Terrain.height(1500, 1010), company.around()));
        try (Viewer viewer = Viewer.builder().size(200, 200).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(scene);
            hover(viewer, 1500, 1010, scale);
            viewer.frameWhenLoaded(0);
            return scene.findAll(PagedLOD.class).stream()
                    .filter(lod -> lod.getNumChildren() == 2)
                    .map(lod -> lod.getFileName(1))
                    .toList();
        }
    }

    @Test
    void theFinestLevelThatIsPresentIsTaken(@TempDir Path small) throws IOException {
        Terrain.write(small, 3);
        Files.delete(small.resolve("Data/Land/Land_L2_0_0.osgb"));
        ReadResult result = FinestLevels.load(Sites.read(small).node(), FileOptions.defaults());
        assertEquals(List.of(), result.losses());
        assertEquals(3 * 4 + 1, result.node().findAll(Geometry.class).size());
    }

    @Test
    void aFileThatNamesItselfIsLeftOut(@TempDir Path folder) throws IOException {
        Path file = writeNaming(folder.resolve("self.osgt"), "other.osgt");
        writeNaming(folder.resolve("other.osgt"), "self.osgt", "other.osgt");
        var refusal = assertThrows(
                SceneFileException.class,
                () -> FinestLevels.load(SceneFiles.read(file).node(), FileOptions.defaults()));
        assertTrue(refusal.getMessage().contains("never end"));
        assertEquals(1, tilesLoadedUntil(file, "includes itself"));
    }

    @Test
    void aChainOfFilesEndsAtTheGreatestDepth(@TempDir Path folder) throws IOException {
        for (int i = 0; i < 70; i++) {
            writeNaming(folder.resolve(i + ".osgt"), (i + 1) + ".osgt");
        }
        assertEquals(DatabasePager.GREATEST_DEPTH, tilesLoadedUntil(folder.resolve("0.osgt"), "files deep"));
    }

    @Test
    void filesThatEachNameTheNextTwiceEndSoon(@TempDir Path folder) throws IOException {
        for (int i = 0; i < 30; i++) {
            writeNaming(folder.resolve(i + ".osgt"), (i + 1) + ".osgt", (i + 1) + ".osgt");
        }
        writeNaming(folder.resolve("30.osgt"));
        int tiles = tilesLoadedUntil(folder.resolve("0.osgt"), "the rest stay coarse");
        assertEquals(DatabasePager.MOST_INSIDE_REPEATS, tiles, 2 * DatabasePager.LONGEST_QUEUE);
    }

    /** Writes a node that always wants all of some files. */
    private static Path writeNaming(Path file, String... names) throws IOException {
        var lod = new PagedLOD();
        for (int i = 0; i < names.length; i++) {
            lod.setRange(i, 0, Float.MAX_VALUE);
            lod.setFileName(i, names[i]);
        }
        SceneFiles.write(lod, file);
        return file;
    }

    private static int tilesLoadedUntil(Path file, String cause) throws IOException {
        var losses = new ArrayList<Loss>();
        try (Viewer viewer = Viewer.offscreen(8, 8)) {
            viewer.getPager().setLossListener(losses::add);
            viewer.setSceneData(SceneFiles.read(file).node());
            viewer.frameWhenLoaded(0);
            assertEquals(1, losses.size());
            assertTrue(losses.get(0).detail().contains(cause), losses.toString());
            return viewer.getPager().getResidentTiles();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"D:\\gone\\", "/gone", "http://localhost/tiles/", "\\\\localhost\\share", "."})
    void aMovedTileFindsItsFilesBesideIt(String storedFolder, @TempDir Path folder) throws IOException {
        var lod = new PagedLOD();
        lod.setRange(0, 0, Float.MAX_VALUE);
        lod.setFileName(0, "sub\\é 1.osgb");
        lod.setDatabasePath(storedFolder);
        SceneFiles.write(lod, folder.resolve("top.osgb"));
        SceneFiles.write(
                Shapes.box(1), Files.createDirectory(folder.resolve("Sub")).resolve("é 1.OSGB"));
        Node scene = FinestLevels.load(
                        SceneFiles.read(folder.resolve("top.osgb")).node(), FileOptions.defaults())
                .node();
        assertEquals(1, scene.findAll(Geometry.class).size());
    }

    @Test
    void aSiteLiesAtItsOriginFromWhicheverFolderItIsOpened(@TempDir Path small) throws IOException {
        Terrain.write(small, 1);
        Files.writeString(
                small.resolve("Metadata.XML"),
                "\uFEFF<M>\r\n<SRS>EPSG:4547</SRS><SRSOrigin> 501027.524, 2488718.808,3\r\n</SRSOrigin></M>");
        for (String inner : List.of("", "Data", "Data/Land")) {
            var root = (MatrixTransform) Sites.read(small.resolve(inner)).node();
            assertEquals(
                    new Vector3d(501027.524, 2488718.808, 3), root.getMatrix().getTranslation(new Vector3d()));
            assertEquals("EPSG:4547", root.getUserValues().get(Sites.SPATIAL_REFERENCE));
            assertEquals(1, root.getNumChildren());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<M><SRSOrigin>1;2</SRSOrigin></M>", "<M>", "<!DOCTYPE M SYSTEM 'other.dtd'><M/>"})
    void badMetadataIsRefusedByName(String text, @TempDir Path small) throws IOException {
        Terrain.write(small, 1);
        Files.writeString(small.resolve("metadata.xml"), text);
        assertTrue(assertThrows(SceneFileException.class, () -> Sites.read(small))
                .getMessage()
                .contains("metadata.xml"));
    }

    @Test
    void aDamagedTileCostsOnlyItself(@TempDir Path small) throws IOException {
        assertTrue(assertThrows(SceneFileException.class, () -> Sites.read(small))
                .getMessage()
                .contains("no tiles"));
        Terrain.write(small, 1);
        Files.writeString(Files.createDirectory(small.resolve("Data/Bad")).resolve("Bad.osgb"), "damaged");
        ReadResult result = Sites.read(small);
        assertEquals(1, result.node().findAll(Geometry.class).size());
        assertTrue(result.warnings().get(0).contains("Bad.osgb"));
    }
}
