package dev.lucerna.shape;

import dev.lucerna.internal.Require;
import dev.lucerna.scene.Geometry;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Makes common meshes about the origin, with Z up. Each is a new geometry of outward-facing triangles, with normals
 * and texture coordinates on unit 0 but no colour. For other places and levels of detail, see {@link ShapeDrawable}.
 */
public final class Shapes {
    private static final Vector3dc ORIGIN = new Vector3d();
    private static final int TORUS_ROWS = 20;
    private static final int MOST_GRID_CELLS = 1 << 24;

    private Shapes() {}

    /** A cube with sides of the given length. */
    public static Geometry box(double length) {
        return box(length, length, length);
    }

    public static Geometry box(double lengthX, double lengthY, double lengthZ) {
        return of(new Shape.Box(ORIGIN, size(lengthX, "length"), size(lengthY, "length"), size(lengthZ, "length")));
    }

    public static Geometry sphere(double radius) {
        return of(new Shape.Sphere(ORIGIN, size(radius, "radius")));
    }

    public static Geometry cylinder(double radius, double height) {
        return of(new Shape.Cylinder(ORIGIN, size(radius, "radius"), size(height, "height")));
    }

    /** A cone that points up, with its base a quarter of the height below the origin. */
    public static Geometry cone(double radius, double height) {
        return of(new Shape.Cone(ORIGIN, size(radius, "radius"), size(height, "height")));
    }

    /** A cylinder of the given height with half a sphere added at each end. */
    public static Geometry capsule(double radius, double height) {
        return of(new Shape.Capsule(ORIGIN, size(radius, "radius"), size(height, "height")));
    }

    /** A tube whose middle runs round the Z axis at {@code ringRadius}. */
    public static Geometry torus(double ringRadius, double tubeRadius) {
        size(ringRadius, "ring radius");
        size(tubeRadius, "tube radius");
        var mesh = new MeshBuilder();
        var lathe = new Lathe(mesh, TessellationHints.DEFAULT);
        int previous = 0;
        for (int row = 0; row <= TORUS_ROWS; row++) {
            double outward = Math.cos(Lathe.angle(row, TORUS_ROWS));
            double upward = Math.sin(Lathe.angle(row, TORUS_ROWS));
            double v = (double) row / TORUS_ROWS;
            int ring = lathe.ring(ringRadius + tubeRadius * outward, tubeRadius * upward, outward, upward, v);
            if (row > 0) {
                lathe.join(ring, previous);
            }
            previous = ring;
        }
        return mesh.into(new Geometry());
    }

    /** A rectangle in the XY plane that faces up, divided into at most 2<sup>24</sup> cells. */
    public static Geometry grid(double lengthX, double lengthY, int columns, int rows) {
        size(lengthX, "length");
        size(lengthY, "length");
        if (columns < 1 || rows < 1 || (long) columns * rows > MOST_GRID_CELLS) {
            throw new IllegalArgumentException(
                    "A grid has from 1 to " + MOST_GRID_CELLS + " cells, not " + columns + " x " + rows);
        }
        var mesh = new MeshBuilder();
        var position = new Vector3d();
        var up = new Vector3d(0, 0, 1);
        for (int row = 0; row <= rows; row++) {
            double v = (double) row / rows;
            for (int column = 0; column <= columns; column++) {
                double u = (double) column / columns;
                mesh.vertex(position.set((u - 0.5) * lengthX, (v - 0.5) * lengthY, 0), up, u, v);
            }
            if (row > 0) {
                mesh.band(row * (columns + 1), (row - 1) * (columns + 1), columns);
            }
        }
        return mesh.into(new Geometry());
    }

    private static Geometry of(Shape shape) {
        return Tessellator.tessellate(shape, TessellationHints.DEFAULT, new Geometry());
    }

    private static double size(double value, String what) {
        return Require.notNegative(value, what, "a shape");
    }
}
