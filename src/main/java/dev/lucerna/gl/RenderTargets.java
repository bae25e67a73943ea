package dev.lucerna.gl;

import static org.lwjgl.opengl.GL30.GL_DRAW_BUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30.GL_NONE;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;
import static org.lwjgl.opengl.GL30.glDrawBuffer;
import static org.lwjgl.opengl.GL30.glGetIntegerv;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Camera;
import dev.lucerna.state.Texture;
import org.jspecify.annotations.Nullable;

/** Chooses what each stage draws on, and keeps the framebuffers of a context's cameras that have attachments. */
final class RenderTargets {
    private final Resources<Camera, RenderTarget> targets;

    /** The framebuffer to go back to. An array receives it, since LWJGL's other ways of asking allocate. */
    private final int[] outerFramebuffer = new int[1];

    /** The draw buffer to go back to, or GL_NONE if there is no need. */
    private final int[] outerDrawBuffer = {GL_NONE};

    private @Nullable RenderTarget bound;

    RenderTargets(Resources<Texture, GlTexture> textures, Driver driver) {
        targets = new Resources<>(camera -> new RenderTarget(textures, driver.core()), RenderTarget::close);
    }

    /** Binds what a stage draws on, unless that is the frame's own framebuffer. */
    void begin(RenderStage stage) {
        bound = null;
        Camera camera = stage.camera();
        if (!camera.hasAttachments()) {
            if (!stage.drawsColor()) {
                glGetIntegerv(GL_DRAW_BUFFER, outerDrawBuffer);
                glDrawBuffer(GL_NONE);
            }
            return;
        }
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, outerFramebuffer);
        // A camera that does not clear goes on from what it has drawn before.
        bound = targets.keep(
                camera,
                2L * Integer.BYTES * stage.viewport().width() * stage.viewport().height());
        bound.begin(camera, stage.viewport());
    }

    /** Finishes what the stage drew on, and binds the frame's framebuffer again. */
    void end(RenderStage stage) {
        if (outerDrawBuffer[0] != GL_NONE) {
            glDrawBuffer(outerDrawBuffer[0]);
            outerDrawBuffer[0] = GL_NONE;
        }
        if (bound == null) {
            return;
        }
        try {
            bound.end(stage.camera(), stage.viewport());
        } finally {
            glBindFramebuffer(GL_FRAMEBUFFER, outerFramebuffer[0]);
        }
    }

    void beginFrame(long number) {
        targets.beginFrame(number);
    }

    void release(Camera camera) {
        targets.release(camera);
    }

    int size() {
        return targets.size();
    }

    void closeAll() {
        targets.closeAll();
    }
}
