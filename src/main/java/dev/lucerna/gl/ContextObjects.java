package dev.lucerna.gl;

import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Program;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Texture;
import org.joml.Matrix4dc;

/** Owns the buffers, textures, framebuffers and programs of one context. */
final class ContextObjects {
    final GlBuffers buffers = new GlBuffers();
    final TextureBindings units;
    final TextureStacks stacks;
    final RenderTargets targets;
    final Programs programs;

    private final Resources<Texture, GlTexture> textures;

    ContextObjects(Driver driver) {
        textures = new Resources<>(texture -> new GlTexture(texture, driver), GlTexture::close, GlTexture::bytesOf);
        targets = new RenderTargets(textures, driver);
        units = new TextureBindings(textures);
        stacks = new TextureStacks(driver, units);
        programs = new Programs(driver.core());
    }

    void beginFrame(FrameStamp stamp, Matrix4dc view) {
        stacks.beginFrame(stamp.getFrameNumber());
        textures.beginFrame(stamp.getFrameNumber());
        targets.beginFrame(stamp.getFrameNumber());
        programs.beginFrame(stamp, view);
    }

    /** Frees what was made for a node's own state set and, if it is a camera, for its attachments. */
    void release(Node node) {
        State own =
                node.getStateSet() == null ? State.EMPTY : node.getStateSet().getState();
        for (int unit = 0; unit < own.textureUnitCount(); unit++) {
            if (own.getTextureAttribute(unit, StateAttribute.Type.TEXTURE) instanceof Texture texture) {
                textures.release(texture);
                stacks.release(texture);
            }
        }
        if (own.getAttribute(StateAttribute.Type.PROGRAM) instanceof Program used) {
            programs.release(used);
        }
        if (node instanceof Camera camera) {
            targets.release(camera);
        }
    }

    int count() {
        return buffers.count() + textures.size() + stacks.size() + programs.count() + targets.size();
    }

    void close() {
        buffers.close();
        targets.closeAll();
        textures.closeAll();
        stacks.close();
        programs.close();
    }
}
