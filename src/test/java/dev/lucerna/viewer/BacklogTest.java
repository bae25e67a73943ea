package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.scene.Group;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.testing.Scenes;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32;

class BacklogTest {
    @Test
    void framesThatNobodyReadsDoNotPileUpInTheDriver() {
        var layers = new Group();
        for (int i = 0; i < 16; i++) {
            layers.addChild(Scenes.at(0, 0, i / 16.0, Scenes.square(100)));
        }
        try (Viewer viewer = Viewer.offscreen(1024, 1024)) {
            assumeTrue(GL.getCapabilities().OpenGL32);
            viewer.setSceneData(Scenes.with(layers, new BlendFunc()));
            viewer.getCamera().setViewMatrix(new Matrix4d().translation(0, 0, -20));
            viewer.frame();
            viewer.finish();
            viewer.frame();
            long fence = GL32.glFenceSync(GL32.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);

            for (int i = 0; i < 3; i++) {
                viewer.frame();
            }

            assertEquals(GL32.GL_ALREADY_SIGNALED, GL32.glClientWaitSync(fence, 0, 0));
        }
    }
}
