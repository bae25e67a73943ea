package dev.lucerna.viewer;

/** Simulation time in seconds, which follows the wall clock from wherever it was last put. */
final class SimulationClock {
    private double time;
    private long lastNanos;
    private boolean started;
    private boolean paused;

    /** Returns the time for a frame that begins now. */
    double tick() {
        long now = System.nanoTime();
        if (started && !paused) {
            time += (now - lastNanos) / 1e9;
        }
        started = true;
        lastNanos = now;
        return time;
    }

    void set(double seconds) {
        tick();
        time = seconds;
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean value) {
        if (paused && !value) {
            lastNanos = System.nanoTime();
        }
        paused = value;
    }
}
