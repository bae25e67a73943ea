package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL21.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL21.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL21.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL21.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL21.glClear;
import static org.lwjgl.opengl.GL21.glClearColor;
import static org.lwjgl.opengl.GL21.glClearDepth;
import static org.lwjgl.opengl.GL21.glClearStencil;
import static org.lwjgl.opengl.GL21.glColorMask;
import static org.lwjgl.opengl.GL21.glDepthFunc;
import static org.lwjgl.opengl.GL21.glDepthMask;
import static org.lwjgl.opengl.GL21.glDepthRange;
import static org.lwjgl.opengl.GL21.glDisable;
import static org.lwjgl.opengl.GL21.glEnable;
import static org.lwjgl.opengl.GL21.glScissor;
import static org.lwjgl.opengl.GL21.glStencilFunc;
import static org.lwjgl.opengl.GL21.glStencilMask;
import static org.lwjgl.opengl.GL21.glStencilOp;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Depth;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Stencil;
import org.joml.Vector4dc;

/** Applies the attributes that mean the same in every OpenGL profile. */
final class RasterState {
    private RasterState() {}

    /** Applies an attribute, or returns false if it is not one of those. */
    static boolean apply(StateAttribute attribute) {
        if (attribute instanceof BlendFunc blend) {
            glBlendFuncSeparate(
                    blend.getSourceRgb().glValue(),
                    blend.getDestinationRgb().glValue(),
                    blend.getSourceAlpha().glValue(),
                    blend.getDestinationAlpha().glValue());
        } else if (attribute instanceof Depth depth) {
            glDepthFunc(depth.getFunction().glValue());
            glDepthMask(depth.isWriteMask());
            glDepthRange(depth.getNear(), depth.getFar());
        } else if (attribute instanceof Stencil stencil) {
            glStencilFunc(stencil.getFunction().glValue(), stencil.getFunctionRef(), stencil.getFunctionMask());
            glStencilOp(
                    stencil.getStencilFailOperation().glValue(),
                    stencil.getDepthFailOperation().glValue(),
                    stencil.getDepthPassOperation().glValue());
            glStencilMask(stencil.getWriteMask());
        } else if (attribute instanceof ColorMask mask) {
            glColorMask(mask.isRed(), mask.isGreen(), mask.isBlue(), mask.isAlpha());
        } else {
            return false;
        }
        return true;
    }

    /** Clears what a stage asks for, inside its viewport and whatever masks the last state left. */
    static void clear(RenderStage stage) {
        Viewport area = stage.viewport();
        Vector4dc color = stage.clearColor();
        int buffers = (stage.clears(Camera.Buffer.COLOR) ? GL_COLOR_BUFFER_BIT : 0)
                | (stage.clears(Camera.Buffer.DEPTH) ? GL_DEPTH_BUFFER_BIT : 0)
                | (stage.clears(Camera.Buffer.STENCIL) ? GL_STENCIL_BUFFER_BIT : 0);
        glScissor(area.x(), area.y(), area.width(), area.height());
        glEnable(GL_SCISSOR_TEST);
        ColorMask channels = stage.colorMask();
        if (channels == null) {
            glColorMask(true, true, true, true);
        } else {
            apply(channels);
        }
        glDepthMask(true);
        glStencilMask(~0);
        glClearColor((float) color.x(), (float) color.y(), (float) color.z(), (float) color.w());
        glClearDepth(stage.camera().getClearDepth());
        glClearStencil(stage.camera().getClearStencil());
        glClear(buffers);
        glDisable(GL_SCISSOR_TEST);
        if (channels != null) {
            glColorMask(true, true, true, true);
        }
    }
}
