package dev.lucerna.draw;

import dev.lucerna.scene.FrameStatistics;
import java.util.Locale;

/** The statistics as the drawers add them up. */
final class FrameCounts implements FrameStatistics {
    private static final double NANOS_PER_MILLI = 1e6;

    long updateNanos;
    long cullNanos;
    long drawNanos;
    long lastDrawNanos;
    int drawables;
    int instances;
    int drawCalls;
    long triangles;

    /** Points, lines and triangles, in this frame and in the last. */
    long primitives;

    long lastPrimitives;
    int lights;
    int glObjects;

    void beginDrawing() {
        cullNanos = 0;
        lastDrawNanos = drawNanos;
        drawNanos = 0;
        drawables = 0;
        instances = 0;
        drawCalls = 0;
        lastPrimitives = primitives;
        primitives = 0;
        triangles = 0;
        lights = 0;
    }

    /** Counts separate points, lines or triangles by their indices. */
    void countPrimitives(int corners, int indices) {
        int count = corners == 3 ? indices / 3 : indices >> (corners - 1);
        primitives += count;
        triangles += corners == 3 ? count : 0;
    }

    @Override
    public double getUpdateMillis() {
        return updateNanos / NANOS_PER_MILLI;
    }

    @Override
    public double getCullMillis() {
        return cullNanos / NANOS_PER_MILLI;
    }

    @Override
    public double getDrawMillis() {
        return drawNanos / NANOS_PER_MILLI;
    }

    @Override
    public int getDrawables() {
        return drawables;
    }

    @Override
    public int getInstances() {
        return instances;
    }

    @Override
    public int getDrawCalls() {
        return drawCalls;
    }

    @Override
    public long getTriangles() {
        return triangles;
    }

    @Override
    public int getLights() {
        return lights;
    }

    @Override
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
