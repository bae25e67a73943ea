package dev.lucerna.draw;

import java.util.Locale;

/** What the last frame took and drew. The object is reused for every frame. */
public final class FrameStatistics {
    private static final double NANOS_PER_MILLI = 1e6;

    long updateNanos;
    long cullNanos;
    long drawNanos;
    int drawables;
    int instances;
    int drawCalls;
    long triangles;
    long lastTriangles;
    int lights;
    int glObjects;

    FrameStatistics() {}

    void beginDrawing() {
        cullNanos = 0;
        drawNanos = 0;
        drawables = 0;
        instances = 0;
        drawCalls = 0;
        lastTriangles = triangles;
        triangles = 0;
        lights = 0;
    }

    public double getUpdateMillis() {
        return updateNanos / NANOS_PER_MILLI;
    }

    public double getCullMillis() {
        return cullNanos / NANOS_PER_MILLI;
    }

    /** Returns the time spent handing work to the driver, which may finish it later. */
    public double getDrawMillis() {
        return drawNanos / NANOS_PER_MILLI;
    }

    /** Returns how many occurrences of drawables passed the cull. */
    public int getDrawables() {
        return drawables;
    }

    /** Returns how many of those were drawn as instances, rather than baked or singly. */
    public int getInstances() {
        return instances;
    }

    public int getDrawCalls() {
        return drawCalls;
    }

    public long getTriangles() {
        return triangles;
    }

    /** Returns how many lights the top camera's stage had, the viewer's own included. */
    public int getLights() {
        return lights;
    }

    /** Returns how many buffers, textures, programs and framebuffers the renderer holds. */
    public int getGlObjects() {
        return glObjects;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "update %.2f ms, cull %.2f ms, draw %.2f ms; %d drawables, %d draw calls, %d triangles, %d lights",
                getUpdateMillis(),
                getCullMillis(),
                getDrawMillis(),
                drawables,
                drawCalls,
                triangles,
                lights);
    }
}
