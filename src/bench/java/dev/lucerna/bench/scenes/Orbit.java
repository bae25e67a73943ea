package dev.lucerna.bench.scenes;

import org.joml.Vector3d;

/** The eye's circle about the origin, with Z up. It turns a quarter of a degree each frame. */
public record Orbit(double distance, double height) {
    public static final Orbit ABOVE = new Orbit(400, 400);
    public static final Orbit INSIDE = new Orbit(60, 45);
    /** Sees the same few hundred objects in any field of a thousand or more. */
    public static final Orbit CLOSE = new Orbit(10, 40);

    private static final double RADIANS_PER_FRAME = Math.toRadians(0.25);

    public Vector3d eye(int frame, Vector3d dest) {
        double angle = frame * RADIANS_PER_FRAME;
        return dest.set(distance * Math.sin(angle), -distance * Math.cos(angle), height);
    }
}
