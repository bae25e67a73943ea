package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.testing.Scenes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;

/** The build sets {@code lucerna.debug}, so an OpenGL error fails whichever test raises it. */
class DebugLogTest {
    private static final int NO_SUCH_MODE = 1;

    @ParameterizedTest
    @EnumSource
    void anErrorFailsItsFrameOrElseTheClosing(PipelineKind pipeline) {
        Viewer viewer = Viewer.builder().size(8, 8).pipeline(pipeline).offscreen();
        Geometry square = Scenes.square(1);
        square.setDrawCallback((drawable, info) -> GL11.glEnable(NO_SUCH_MODE));
        viewer.setSceneData(square);
        String message =
                assertThrows(IllegalStateException.class, viewer::frame).getMessage();
        assertTrue(message.startsWith("OpenGL reports "), message);

        square.setDrawCallback(null);
        viewer.frame();
        GL11.glEnable(NO_SUCH_MODE);
        assertThrows(IllegalStateException.class, viewer::close);
        assertTrue(viewer.isClosed());
    }
}
