package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.pick.Hit;
import dev.lucerna.pick.Picker;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Picture;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL11;

class ReadbackTest {
    private static final int WIDTH = 81;
    private static final int HEIGHT = 60;

    private static Viewer showingTheCube(PipelineKind pipeline, int samples) {
        Viewer viewer = Viewer.builder()
                .size(WIDTH, HEIGHT)
                .pipeline(pipeline)
                .samples(samples)
                .offscreen();
        viewer.setSceneData(Cube.create());
        viewer.setHome(new LookAt(new Vector3d(-5, -6, 4), new Vector3d(), new Vector3d(0, 0, 1)));
        viewer.frame();
        return viewer;
    }

    @ParameterizedTest
    @CsvSource({"FIXED, 1", "CORE, 4"})
    void coloursAreTheSnapshotsInAnyBuffer(PipelineKind pipeline, int samples) {
        try (Viewer viewer = showingTheCube(pipeline, samples)) {
            int[] expected =
                    Picture.of(viewer).colors().map(rgb -> 0xFF000000 | rgb).toArray();
            IntBuffer direct = ByteBuffer.allocateDirect(4 * expected.length).asIntBuffer();
            for (IntBuffer dest :
                    List.of(direct, IntBuffer.allocate(expected.length + 7).position(7))) {
                viewer.readColor(dest);
                assertEquals(IntBuffer.wrap(expected), dest);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"FIXED, 1, false, 1e-4", "CORE, 1, true, 1e-4", "FIXED, 4, false, 0.1"})
    void depthsAreThoseOfPickedPoints(PipelineKind pipeline, int samples, boolean orthographic, double error) {
        try (Viewer viewer = showingTheCube(pipeline, samples)) {
            if (orthographic) {
                viewer.setOrthographic();
            }
            viewer.frame();
            FloatBuffer depths = FloatBuffer.allocate(WIDTH * HEIGHT);
            viewer.readDepth(depths);
            for (int[] pixel : new int[][] {{40, 20}, {32, 35}, {48, 35}}) {
                Hit hit = Picker.through(viewer.getCamera())
                        .pickPixel(pixel[0], pixel[1])
                        .get(0);
                double ahead = -viewer.getCamera().getViewMatrix().transformPosition(hit.point(), new Vector3d()).z;
                // The driver rounds vertices to a 256th of a pixel, and a pixel here is 0.08 wide.
                assertEquals(ahead, depths.get(pixel[1] * WIDTH + pixel[0]), error + 1e-3);
            }
            assertEquals(Float.POSITIVE_INFINITY, depths.get(0));
            viewer.resize(30, 20);
            viewer.frame();
            viewer.readDepth(depths);
            assertEquals(7.5, depths.get(10 * 30 + 15), 0.5);
            assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        }
    }

    @Test
    void aSensorsFrameAllocatesNothing() {
        try (Viewer viewer = showingTheCube(PipelineKind.FIXED, 1)) {
            IntBuffer colors = IntBuffer.allocate(WIDTH * HEIGHT);
            FloatBuffer depths = FloatBuffer.allocate(WIDTH * HEIGHT);
            Allocation.assertNoneInSteadyFrames(frame -> {
                viewer.frame();
                viewer.readColor(colors);
                viewer.readDepth(depths);
            });
        }
    }

    @Test
    void aBufferThatIsTooSmallIsRefused() {
        try (Viewer viewer = showingTheCube(PipelineKind.FIXED, 1)) {
            var refusal = assertThrows(IllegalArgumentException.class, () -> viewer.readColor(IntBuffer.allocate(10)));
            assertTrue(refusal.getMessage().contains("4860"), refusal.getMessage());
        }
    }
}
