package dev.lucerna.scene;

import org.joml.Matrix4dc;

/**
 * What a drawable may use while it draws; valid only during that call. Direct OpenGL calls are allowed. The renderer
 * applies again whatever a state set can set; anything else must be put back.
 */
public interface RenderInfo {
    FrameStamp getFrameStamp();

    /** Returns the matrix from the drawable's space to the eye's. */
    Matrix4dc getModelViewMatrix();

    Matrix4dc getProjectionMatrix();

    /** Draws the primitives of {@code geometry} with the current state and matrices. */
    void draw(Geometry geometry);
}
