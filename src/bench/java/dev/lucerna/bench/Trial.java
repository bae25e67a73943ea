package dev.lucerna.bench;

import dev.lucerna.bench.scenes.Workload;

/** A workload with a driver and a number of frames: what every engine is given alike. */
record Trial(Workload workload, Driver driver, int warmup, int frames) {
    Trial(Workload workload, Driver driver) {
        this(workload, driver, driver.warmup, driver.frames);
    }

    /** Returns a longer trial, for frames so short that the clock and the JIT compiler need more of them. */
    Trial times(int factor) {
        return new Trial(workload, driver, warmup * factor, frames * factor);
    }

    Trial shortened(int divisor) {
        return new Trial(workload, driver, warmup, frames / divisor);
    }
}
