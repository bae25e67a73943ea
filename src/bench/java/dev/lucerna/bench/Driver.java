package dev.lucerna.bench;

import java.util.List;
import java.util.Map;

/** An OpenGL driver, and how many frames are run with it. */
enum Driver {
    /** Mesa checks each call and draws nothing, which leaves the CPU's side of a frame. */
    NOOP("noop", 300, 100),
    /** Mesa's llvmpipe, which draws on the CPU. */
    RASTER("llvmpipe", 20, 10),
    /** The driver of the machine's graphics card. */
    CARD("card", 300, 300);

    /** The drivers that every machine can have. */
    static final List<Driver> MESA = List.of(NOOP, RASTER);

    final String label;
    final int warmup;
    final int frames;

    Driver(String label, int warmup, int frames) {
        this.label = label;
        this.warmup = warmup;
        this.frames = frames;
    }

    void select(Map<String, String> environment) {
        environment.put("GALLIUM_NOOP", String.valueOf(this == NOOP));
        environment.put("LIBGL_ALWAYS_SOFTWARE", String.valueOf(this != CARD));
    }
}
