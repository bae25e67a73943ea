package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.pick.Hit;
import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
class ViewerTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private final Viewer viewer;

    ViewerTest(PipelineKind pipeline) {
        viewer = Viewer.builder().size(81, 60).pipeline(pipeline).offscreen();
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    private Picture picture() {
        viewer.frame(0);
        return Picture.of(viewer);
    }

    @Test
    void withoutASceneThereIsOnlyBackground() {
        assertEquals(
                81 * 60,
                picture().colors().filter(color -> color == Rig.BACKGROUND).count());
    }

    @Test
    void theHeadlightShinesUntilItIsTurnedOff() {
        viewer.setSceneData(Shapes.box(1));
        assertEquals(0xB8B8B8, picture().middle());
        viewer.setLightingMode(LightingMode.NO_LIGHT);
        assertEquals(0xCCCCCC, picture().middle());
    }

    @Test
    void picturesAreTheRightWayUp() {
        viewer.setSceneData(Cube.create());
        viewer.setHome(new LookAt(new Vector3d(-5, -5, 5), new Vector3d(), UP));
        Picture image = picture();
        assertEquals(Cube.TOP, image.rgb(40, 20));
        assertEquals(Cube.LEFT, image.rgb(32, 35));
        assertEquals(Cube.FRONT, image.rgb(48, 35));
    }

    @ParameterizedTest
    @CsvSource({"200, 100", "100, 200"})
    void homeFitsTheBoundToTheNarrowerSide(int width, int height) {
        viewer.resize(width, height);
        viewer.setSceneData(new MatrixTransform(new Matrix4d().translation(7, 8, 9), Shapes.box(2)));
        double halfAngle = Math.atan(Math.tan(Math.toRadians(15)) * Math.min(1.0, (double) width / height));
        var expected = new Vector3d(7, 8 - Math.sqrt(3) / Math.sin(halfAngle), 9);
        assertEquals(0, expected.distance(viewer.getCamera().getViewMatrix().originAffine(new Vector3d())), 1e-9);
    }

    @Test
    void aSceneFilledAfterItWasSetIsStillFramed() {
        var root = new Group();
        viewer.setSceneData(root);
        root.addChild(new MatrixTransform(new Matrix4d().translation(500, 0, 0), Cube.create()));
        assertEquals(Cube.FRONT, picture().middle());
    }

    @Test
    void aViewThatWasChosenOutlivesANewScene() {
        viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(-9, 0, 0), new Vector3d(), UP);
        viewer.setSceneData(Cube.create());
        assertEquals(Cube.LEFT, picture().middle());
        viewer.home();
        assertEquals(Cube.FRONT, picture().middle());
    }

    @Test
    void aNewSceneReplacesTheOld() {
        Node cube = Cube.create();
        viewer.setSceneData(cube);
        viewer.setSceneData(cube);
        assertEquals(Cube.FRONT, picture().middle());
        viewer.setSceneData(null);
        assertEquals(0, picture().drawn());
        assertEquals(List.of(), cube.getParents());
    }

    @Test
    void shrinkingToNothingAndBackGivesTheFirstPicture() {
        viewer.resize(800, 600);
        viewer.setSceneData(Shapes.torus(1, 0.3));
        Picture first = picture();
        for (int width : new int[] {0, 800}) {
            viewer.resize(width, 0);
            viewer.frame(0);
            assertTrue(viewer.getCamera().getProjectionMatrix().isFinite());
            assertThrows(IllegalStateException.class, viewer::snapshot);
        }
        viewer.resize(800, 600);
        picture().assertSameAs(first);
    }

    @ParameterizedTest
    @CsvSource({"800, 600, 2, STILL", "600, 450, 1.5, STILL", "800, 600, 2, MOVING", "600, 450, 1.5, MOVING"})
    void aPointerMeansTheSamePlaceAtAnyPixelRatio(int width, int height, double ratio, Company company) {
        viewer.resize(400, 300);
        viewer.setSceneData(Scenes.unlit(company.around(Scenes.at(2.5, 2.5, 0, Scenes.square(0.2, Scenes.RED)))));
        viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100);
        viewer.setLookAt(new LookAt(new Vector3d(0, 0, 9), new Vector3d(), new Vector3d(0, 1, 0)));
        viewer.frame();
        viewer.frame();
        viewer.resize(width, height, ratio);
        picture().assertColor(Scenes.RED, 2.5, 2.5);
        assertTrue(viewer.getStatistics().getDrawCalls() < 10, "the scene is not batched");
        Hit hit = viewer.pick(new Event.PointerMoved(0.5, 0.5)).orElseThrow();
        assertEquals(0, hit.point().distance(2.5, 2.5, 0), 1e-9);
    }

    @Test
    void aWiderPictureShowsMoreWithoutStretching() {
        viewer.resize(80, 60);
        viewer.setSceneData(Cube.create());
        Picture narrow = picture();
        viewer.resize(160, 60);
        picture().crop(40, 0, 80, 60).assertSameAs(narrow);
    }

    @Test
    void anImpossibleSizeIsRefusedAndChangesNothing() {
        viewer.setSceneData(Cube.create());
        Picture before = picture();
        assertThrows(IllegalArgumentException.class, () -> viewer.resize(-1, 10));
        assertThrows(IllegalArgumentException.class, () -> viewer.resize(1_000_000, 10));
        assertThrows(IllegalArgumentException.class, () -> Viewer.offscreen(1_000_000, 10));
        picture().assertSameAs(before);
    }

    @Test
    void samplesSmoothEdges() {
        viewer.setSceneData(Cube.create());
        assertEquals(2, picture().colors().distinct().count());
        try (Viewer smooth = Viewer.builder().size(81, 60).samples(1000).offscreen()) {
            smooth.setSceneData(Cube.create());
            smooth.frame();
            assertEquals(Cube.FRONT, Picture.of(smooth).middle());
            assertTrue(Picture.of(smooth).colors().distinct().count() > 2);
        }
    }

    @Test
    void aSavedPictureIsTheSnapshotAndReplacesTheOldFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a picture.png"), "old");
        viewer.setSceneData(Cube.create());
        viewer.setHome(new LookAt(new Vector3d(-5, -6, 4), new Vector3d(), UP));
        Picture expected = picture();
        viewer.saveSnapshot(file);
        Picture.read(file).assertSameAs(expected);
        assertArrayEquals(new String[] {"a picture.png"}, folder.toFile().list());
    }

    @Test
    void aFailedSaveNamesTheFileAndLeavesNothingBehind(@TempDir Path folder) throws IOException {
        Path taken = Files.createDirectory(folder.resolve("taken.png"));
        viewer.frame();
        for (Path file : List.of(taken, folder.resolve("missing/out.png"))) {
            String message = assertThrows(IOException.class, () -> viewer.saveSnapshot(file))
                    .getMessage();
            assertTrue(message.startsWith(file + ": "), message);
        }
        assertArrayEquals(new String[] {"taken.png"}, folder.toFile().list());
    }

    @Test
    void theClockStartsAtZeroGoesOnFromASetTimeAndPauses() {
        FrameStamp stamp = viewer.getFrameStamp();
        viewer.frame();
        assertEquals(0, stamp.getSimulationTime());
        viewer.frame(1000);
        viewer.setPaused(true);
        viewer.frame();
        assertEquals(1000, stamp.getSimulationTime());
        viewer.setPaused(false);
        viewer.frame();
        assertTrue(stamp.getSimulationTime() > 1000);
        assertThrows(IllegalArgumentException.class, () -> viewer.frame(Double.NaN));
    }

    @Test
    void runEndsWhenTheViewerIsDone() {
        var root = new Group();
        root.addUpdateCallback(
                NodeCallback.timed(time -> viewer.setDone(viewer.getFrameStamp().getFrameNumber() == 2)));
        viewer.setSceneData(root);
        viewer.run();
        assertEquals(2, viewer.getFrameStamp().getFrameNumber());
    }

    @Test
    void aKeyHandlerTakesThePlaceOfTheViewersOwn() {
        var presses = new ArrayList<Key>();
        EventHandler handler = viewer.onKey(Key.ESCAPE, () -> presses.add(Key.ESCAPE));
        viewer.dispatch(new Event.KeyPressed(Key.A));
        viewer.dispatch(new Event.KeyPressed(Key.ESCAPE));
        assertEquals(List.of(Key.ESCAPE), presses);
        assertFalse(viewer.isDone());
        viewer.removeEventHandler(handler);
        viewer.dispatch(new Event.KeyPressed(Key.ESCAPE));
        assertTrue(viewer.isDone());
    }

    @Test
    void aCallbackThatClosesTheViewerIsRefusedAndDrawingGoesOn() {
        Node cube = Cube.create();
        NodeCallback closing = NodeCallback.timed(time -> viewer.close());
        cube.addUpdateCallback(closing);
        viewer.setSceneData(cube);
        assertInstanceOf(
                IllegalStateException.class,
                assertThrows(CallbackException.class, viewer::frame).getCause());
        cube.removeUpdateCallback(closing);
        assertEquals(Cube.FRONT, picture().middle());
    }

    @Test
    void anotherThreadAndAClosedViewerAreRefused() {
        var failure = assertThrows(CompletionException.class, CompletableFuture.runAsync(viewer::frame)::join);
        assertTrue(assertInstanceOf(IllegalStateException.class, failure.getCause())
                .getMessage()
                .contains("thread"));
        viewer.close();
        assertEquals(
                "The viewer is closed",
                assertThrows(IllegalStateException.class, viewer::frame).getMessage());
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        viewer.setSceneData(Cube.create());
        Allocation.assertNoneInSteadyFrames(frame -> viewer.frame());
    }
}
