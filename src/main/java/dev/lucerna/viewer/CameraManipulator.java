package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;

/** Moves a camera as the user asks. The camera holds the view, so the application may move it too. */
public interface CameraManipulator {
    /** Learns that the camera has been put at {@code view}, whose centre is now the point of interest. */
    void reset(LookAt view);

    /** Returns how far ahead of the eye the point of interest is, in world units. It is above 0. */
    double getDistance();

    /** Moves the camera if the event calls for that, and returns whether the event was used. */
    default boolean handle(Event event, Camera camera) {
        return false;
    }

    /**
     * Moves the camera in each frame, after the scene's update and before its cull.
     *
     * @param time the simulation time in seconds
     * @param elapsed the seconds since the last frame, which pass even while the simulation is paused
     * @return whether it is under way, and so needs another frame although nothing else happens
     */
    default boolean update(Camera camera, double time, double elapsed) {
        return false;
    }
}
