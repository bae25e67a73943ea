package dev.lucerna.viewer;

import dev.lucerna.scene.Camera;

/** Moves a camera as the user asks. The camera holds the view, so the application may move it too. */
public interface CameraManipulator {
    /** Learns that the camera has been put at {@code view}, whose centre is now the point of interest. */
    void reset(LookAt view);

    /** Moves the camera if the event calls for that, and returns whether the event was used. */
    boolean handle(Event event, Camera camera);
}
