package dev.lucerna.gl;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL11C.glFinish;

import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import org.junit.jupiter.api.Test;

class FrameFenceTest {
    @Test
    void aFrameHasFinishedOnlyOnceItHasEndedAndTheDriverHasCaughtUp() {
        try (Viewer viewer =
                Viewer.builder().size(8, 8).pipeline(PipelineKind.CORE).offscreen()) {
            viewer.frame();
            var fence = new FrameFence();
            long first = fence.currentFrame();
            glFinish();
            assertFalse(fence.hasFinished(first));

            fence.endFrame();
            long second = fence.currentFrame();
            glFinish();
            assertTrue(fence.hasFinished(first));
            assertFalse(fence.hasFinished(second));
            fence.close();
        }
    }
}
