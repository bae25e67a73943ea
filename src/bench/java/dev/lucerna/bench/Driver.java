package dev.lucerna.bench;

import java.util.Map;

/** An OpenGL driver, and how many frames are run with it. */
enum Driver {
    /** Mesa checks each call and draws nothing, which leaves the CPU's side of a frame. */
    NOOP(300, 200),
    /** Mesa's llvmpipe, which draws on the CPU. */
    RASTER(20, 15);

    final int warmup;
    final int frames;

    Driver(int warmup, int frames) {
        this.warmup = warmup;
        this.frames = frames;
    }

    void select(Map<String, String> environment) {
        environment.put("LIBGL_ALWAYS_SOFTWARE", "1");
        environment.put("GALLIUM_NOOP", String.valueOf(this == NOOP));
    }
}
