package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;

class ViewerLifeTest {
    private static Picture drawOnce(Node scene) {
        return drawOnce(scene, PipelineKind.FIXED);
    }

    private static Picture drawOnce(Node scene, PipelineKind pipeline) {
        FrameStatistics statistics;
        Picture image;
        try (Viewer viewer = Viewer.builder().size(64, 48).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(scene);
            viewer.frame(0);
            image = Picture.of(viewer);
            statistics = viewer.getStatistics();
            assertTrue(statistics.getGlObjects() > 0);
            assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        }
        assertEquals(0, statistics.getGlObjects());
        return image;
    }

    private static Node texturedBox() {
        var pattern = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        pattern.setRGB(0, 0, 0xFF8000);
        Node box = Shapes.box(1);
        box.getOrCreateStateSet().setTextureAttributeAndModes(0, new Texture2D(Image.of(pattern)));
        return box;
    }

    @ParameterizedTest
    @EnumSource
    void twentyViewersInTurnDrawTheSameAndLeaveNothing(PipelineKind pipeline) {
        Node scene = Company.STILL.around(texturedBox());
        Picture first = drawOnce(scene, pipeline);
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        for (int i = 1; i < 20; i++) {
            drawOnce(scene, pipeline).assertSameAs(first);
        }
        assertTrue(threads.containsAll(Thread.getAllStackTraces().keySet()));
        assertEquals(List.of(), scene.getParents());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDriversThreadsEndWithTheLastViewer() throws IOException {
        Set<String> before = driverThreads();
        drawOnce(Cube.create());
        assertTrue(before.containsAll(driverThreads()));
    }

    private static Set<String> driverThreads() throws IOException {
        var found = new HashSet<String>();
        for (String task : Path.of("/proc/self/task").toFile().list()) {
            Path name = Path.of("/proc/self/task", task, "comm");
            if (Files.exists(name) && Files.readString(name).startsWith("llvmpipe")) {
                found.add(task);
            }
        }
        return found;
    }

    @Test
    void viewersShareASceneAndOutliveEachOther() {
        Node cube = Cube.create();
        try (Viewer side = Viewer.offscreen(30, 40)) {
            side.setSceneData(cube);
            side.setHome(new LookAt(new Vector3d(-9, 0, 0), new Vector3d(), new Vector3d(0, 0, 1)));
            try (Viewer front = Viewer.offscreen(40, 30)) {
                front.setSceneData(cube);
                front.frame();
                side.frame();
                assertEquals(Cube.FRONT, Picture.of(front).middle());
                assertEquals(Cube.LEFT, Picture.of(side).middle());
            }
            side.frame();
            assertEquals(Cube.LEFT, Picture.of(side).middle());
        }
    }

    @ParameterizedTest
    @EnumSource
    @EnabledOnOs(OS.LINUX)
    void viewersOnSeveralThreadsDrawTheirOwnScenes(PipelineKind pipeline) {
        Picture expected = drawOnce(Cube.create(), pipeline);
        var pictures = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> drawOnce(Cube.create(), pipeline), task -> new Thread(task).start()))
                .limit(3)
                .toList();
        pictures.forEach(picture -> picture.join().assertSameAs(expected));
    }
}
