package dev.lucerna.scene;

/** What the last frame took and drew. One object serves every frame, so read it on their thread. */
public interface FrameStatistics {
    double getUpdateMillis();

    double getCullMillis();

    /** Returns the time spent handing work to the driver, which may finish it later. */
    double getDrawMillis();

    /** Returns how many occurrences of drawables passed the cull. */
    int getDrawables();

    /** Returns how many of those were drawn as instances, rather than baked or singly. */
    int getInstances();

    int getDrawCalls();

    /** Returns how many triangles were sent, which leaves out some of a large mesh that reaches out of the view. */
    long getTriangles();

    /** Returns how many lights the top camera's stage had, the viewer's own included. */
    int getLights();

    /** Returns how many buffers, textures, programs and framebuffers the renderer holds. */
    int getGlObjects();
}
