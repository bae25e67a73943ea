package dev.lucerna.gl;

import static org.lwjgl.opengl.GL11.GL_CCW;
import static org.lwjgl.opengl.GL11.GL_CW;
import static org.lwjgl.opengl.GL11.glFrontFace;

import dev.lucerna.state.FrontFace;

/** Which side of a polygon the driver takes for its front. Each of two flags swaps the one that the state names. */
final class Sides {
    /** Whether the model-view matrix mirrors. */
    boolean mirrored;

    boolean insideOut;

    /** What the driver has, or 0 if that is not known. */
    private int frontFace;

    void apply(FrontFace front) {
        boolean swapped = mirrored != insideOut;
        int wanted = swapped == (front.getWinding() == FrontFace.Winding.CLOCKWISE) ? GL_CCW : GL_CW;
        if (wanted != frontFace) {
            glFrontFace(wanted);
            frontFace = wanted;
        }
    }

    boolean isFrontCounterClockwise() {
        return frontFace == GL_CCW;
    }

    void forget() {
        frontFace = 0;
    }
}
