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
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Texture;
import java.util.Set;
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
        targets = new Resources<>(
                camera -> new RenderTarget(textures, driver.core()), RenderTarget::close, RenderTargets::bytesOf);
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
        bound = targets.of(camera);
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

    /** A camera that does not clear goes on from what it has drawn before, which must not be swept away. */
    private static long bytesOf(Camera camera) {
        Viewport area = camera.getViewport();
        Set<Camera.Buffer> cleared = camera.getClearMask();
        boolean clears = cleared == null || cleared.containsAll(Set.of(Camera.Buffer.COLOR, Camera.Buffer.DEPTH));
        return area != null && clears ? 2L * Integer.BYTES * area.width() * area.height() : 0;
    }
}
