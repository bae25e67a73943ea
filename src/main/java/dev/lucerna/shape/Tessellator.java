package dev.lucerna.shape;

import dev.lucerna.scene.Geometry;
import dev.lucerna.shape.TessellationHints.Part;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Divides shapes into the triangles that OSG draws for them. */
final class Tessellator {
    private static final int FEWEST_ROWS = 3;
    private static final int OUTSIDE = 1;
    private static final int INSIDE = -1;

    private final MeshBuilder mesh = new MeshBuilder();
    private final TessellationHints hints;
    private final Lathe lathe;

    private Tessellator(TessellationHints hints) {
        this.hints = hints;
        this.lathe = new Lathe(mesh, hints);
    }

    /** Replaces the mesh of {@code dest}, and returns it. */
    static Geometry tessellate(Shape shape, TessellationHints hints, Geometry dest) {
        var tessellator = new Tessellator(hints);
        tessellator.add(shape);
        return tessellator.mesh.into(dest);
    }

    private void add(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            addSphere(sphere);
        } else if (shape instanceof Shape.Box box) {
            addBox(box);
        } else if (shape instanceof Shape.Cone cone) {
            addCone(cone);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            addCylinder(cylinder);
        } else if (shape instanceof Shape.Capsule capsule) {
            addCapsule(capsule);
        } else {
            ((Shape.Composite) shape).children().forEach(this::add);
        }
    }

    private void addBox(Shape.Box box) {
        mesh.place(box.center(), box.rotation());
        var z = new Vector3d(0, 0, 1);
        if (hints.has(Part.BODY)) {
            addFace(box, new Vector3d(0, -1, 0), z);
            addFace(box, new Vector3d(0, 1, 0), z);
            addFace(box, new Vector3d(1, 0, 0), z);
            addFace(box, new Vector3d(-1, 0, 0), z);
        }
        if (hints.has(Part.TOP)) {
            addFace(box, z, new Vector3d(0, 1, 0));
        }
        if (hints.has(Part.BOTTOM)) {
            addFace(box, new Vector3d(0, 0, -1), new Vector3d(0, 1, 0));
        }
    }

    private void addFace(Shape.Box box, Vector3dc normal, Vector3dc up) {
        Vector3dc right = up.cross(normal, new Vector3d());
        int first = mesh.next();
        for (int v = 0; v <= 1; v++) {
            for (int u = 0; u <= 1; u++) {
                Vector3d corner = new Vector3d(normal).fma(2.0 * u - 1, right).fma(2.0 * v - 1, up);
                mesh.vertex(corner.mul(box.halfLengths()), normal, u, v);
            }
        }
        mesh.band(first + 2, first, 1);
    }

    private void addSphere(Shape.Sphere sphere) {
        mesh.place(sphere.center(), new Quaterniond());
        int rows = hints.divisions(20, FEWEST_ROWS);
        addZone(sphere.radius(), 0, 0, rows, rows, INSIDE);
        addZone(sphere.radius(), 0, 0, rows, rows, OUTSIDE);
    }

    private void addCone(Shape.Cone cone) {
        mesh.place(cone.center(), cone.rotation());
        double base = -cone.height() / 4;
        if (hints.has(Part.BODY)) {
            // OSG's normals rise by the sine of the half angle, a little less than the surface's tangent.
            double rise = Math.sin(Math.atan2(cone.radius(), Math.abs(cone.height())));
            double outward = 1 / Math.hypot(1, rise);
            int rows = hints.divisions(10, FEWEST_ROWS);
            int above = 0;
            for (int row = 0; row <= rows; row++) {
                double v = 1 - (double) row / rows;
                int ring = lathe.ring(cone.radius() * (1 - v), base + cone.height() * v, outward, rise * outward, v);
                if (row > 0) {
                    lathe.join(above, ring);
                }
                above = ring;
            }
        }
        if (hints.has(Part.BOTTOM)) {
            lathe.disc(cone.radius(), base, -1);
        }
    }

    private void addCylinder(Shape.Cylinder cylinder) {
        mesh.place(cylinder.center(), cylinder.rotation());
        addTube(cylinder.radius(), cylinder.height(), OUTSIDE);
        addTube(cylinder.radius(), cylinder.height(), INSIDE);
        if (hints.has(Part.TOP)) {
            lathe.disc(cylinder.radius(), cylinder.height() / 2, 1);
        }
        if (hints.has(Part.BOTTOM)) {
            lathe.disc(cylinder.radius(), -cylinder.height() / 2, -1);
        }
    }

    private void addCapsule(Shape.Capsule capsule) {
        mesh.place(capsule.center(), capsule.rotation());
        int half = (hints.divisions(20, FEWEST_ROWS) + 1) / 2;
        for (int side : new int[] {OUTSIDE, INSIDE}) {
            addTube(capsule.radius(), capsule.height(), side);
            if (hints.has(Part.TOP)) {
                addZone(capsule.radius(), capsule.height() / 2, half, 2 * half, 2 * half, side);
            }
            if (hints.has(Part.BOTTOM)) {
                addZone(capsule.radius(), -capsule.height() / 2, 0, half, 2 * half, side);
            }
        }
    }

    private void addTube(double radius, double height, int side) {
        if (hints.has(Part.BODY) && wants(side)) {
            join(lathe.ring(radius, height / 2, side, 0, 1), lathe.ring(radius, -height / 2, side, 0, 0), side);
        }
    }

    /** Adds some of the rows of a sphere centred at height {@code z}, counted from its south pole. */
    private void addZone(double radius, double z, int firstRow, int lastRow, int rows, int side) {
        if (!wants(side)) {
            return;
        }
        int below = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            double v = (double) row / rows;
            double upward = Math.sin(Math.PI * (v - 0.5));
            double outward = Math.sin(Math.PI * Math.min(v, 1 - v));
            int ring = lathe.ring(radius * outward, z + radius * upward, side * outward, side * upward, v);
            if (row > firstRow) {
                join(ring, below, side);
            }
            below = ring;
        }
    }

    private void join(int upper, int lower, int side) {
        if (side == OUTSIDE) {
            lathe.join(upper, lower);
        } else {
            lathe.join(lower, upper);
        }
    }

    private boolean wants(int side) {
        return hints.has(side == OUTSIDE ? Part.FRONT_FACE : Part.BACK_FACE);
    }
}
