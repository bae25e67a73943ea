package dev.lucerna.shape;

import org.joml.Vector3d;

/** Makes surfaces of revolution about Z, from rings that start and end on +X. */
final class Lathe {
    private final MeshBuilder mesh;
    private final int segments;
    private final Vector3d position = new Vector3d();
    private final Vector3d normal = new Vector3d();

    Lathe(MeshBuilder mesh, TessellationHints hints) {
        this.mesh = mesh;
        this.segments = hints.divisions(40, 5);
    }

    /** Adds a ring whose normals lean {@code outward} and {@code upward}, and returns its first vertex. */
    int ring(double radius, double z, double outward, double upward, double v) {
        int first = mesh.next();
        for (int i = 0; i <= segments; i++) {
            double cosine = Math.cos(angle(i, segments));
            double sine = Math.sin(angle(i, segments));
            position.set(radius * cosine, radius * sine, z);
            mesh.vertex(position, normal.set(outward * cosine, outward * sine, upward), (double) i / segments, v);
        }
        return first;
    }

    /** Joins two rings by faces that look outward if the first is above the second, and else inward. */
    void join(int first, int second) {
        mesh.band(first, second, segments);
    }

    /** Adds a disc that faces up for a {@code side} of 1, and down for -1. */
    void disc(double radius, double z, int side) {
        int center = mesh.next();
        mesh.vertex(position.set(0, 0, z), normal.set(0, 0, side), 0.5, 0.5);
        for (int i = 0; i < segments; i++) {
            double angle = angle(side * i, segments);
            double cosine = Math.cos(angle);
            double sine = Math.sin(angle);
            mesh.vertex(position.set(radius * cosine, radius * sine, z), normal, (cosine + 1) / 2, (sine + 1) / 2);
            mesh.triangle(center, center + 1 + i, center + 1 + (i + 1) % segments);
        }
    }

    /** Returns the angle of a step round a circle. A full turn is exactly 0 again, so seams close. */
    static double angle(int step, int steps) {
        return 2 * Math.PI * Math.floorMod(step, steps) / steps;
    }
}
