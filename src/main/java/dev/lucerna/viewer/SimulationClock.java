package dev.lucerna.viewer;

/** Simulation time in seconds, which follows the wall clock from wherever it was last put. */
final class SimulationClock {
    private double time;
    private double elapsed;
    private long lastNanos;
    private boolean started;
    private boolean paused;

    /** Moves on to a frame that begins now. */
    void tick() {
        long now = System.nanoTime();
        elapsed = started ? (now - lastNanos) / 1e9 : 0;
        time += paused ? 0 : elapsed;
        started = true;
        lastNanos = now;
    }

    /** Moves on to a frame at a given time. */
    void set(double seconds) {
        double step = started ? Math.max(seconds - time, 0) : 0;
        tick();
        time = seconds;
        elapsed = step;
    }

    double time() {
        return time;
    }

    /** Returns the seconds between the last two frames, paused or not. */
    double elapsed() {
        return elapsed;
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
