package dev.lucerna.scene;

import dev.lucerna.internal.Require;

/** Which frame is being made, and for what time. One object is reused from frame to frame. */
public final class FrameStamp {
    private long frameNumber = -1;
    private double simulationTime;
    private double deltaTime;

    /** Moves on to the next frame, at a time in seconds that may stand still or go back. */
    public void advance(double time) {
        Require.finite(time, "simulation time", "the frame");
        deltaTime = frameNumber < 0 ? 0 : time - simulationTime;
        simulationTime = time;
        frameNumber++;
    }

    /** Returns the number of this frame: 0 for the first, and -1 before it. */
    public long getFrameNumber() {
        return frameNumber;
    }

    /** Returns the time that animations show, in seconds. */
    public double getSimulationTime() {
        return simulationTime;
    }

    /** Returns the simulation time since the previous frame, in seconds. */
    public double getDeltaTime() {
        return deltaTime;
    }
}
