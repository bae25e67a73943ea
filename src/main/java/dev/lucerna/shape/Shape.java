package dev.lucerna.shape;

import dev.lucerna.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An immutable solid for a {@link ShapeDrawable}. Round ones stand along Z until their rotation turns them about their
 * centre. Vectors are copied, and rotations are normalised.
 */
public sealed interface Shape {
    /** A ball. */
    record Sphere(Vector3dc center, double radius) implements Shape {
        public Sphere {
            center = copy(center, "centre", "a sphere");
            Require.finite(radius, "radius", "a sphere");
        }
    }

    /** A cuboid that reaches {@code halfLengths} to either side of its centre. */
    record Box(Vector3dc center, Vector3dc halfLengths, Quaterniondc rotation) implements Shape {
        public Box {
            center = copy(center, "centre", "a box");
            halfLengths = copy(halfLengths, "half lengths", "a box");
            rotation = Require.rotation(rotation, "rotation", "a box", new Quaterniond());
        }

        /** An unturned box with the given whole lengths. */
        public Box(Vector3dc center, double lengthX, double lengthY, double lengthZ) {
            this(center, new Vector3d(lengthX, lengthY, lengthZ).div(2), new Quaterniond());
        }
    }

    /** A cone whose centre is that of its mass: the base lies a quarter of the height below it. */
    record Cone(Vector3dc center, double radius, double height, Quaterniondc rotation) implements Shape {
        public Cone {
            center = copy(center, "centre", "a cone");
            rotation = checkRound(radius, height, rotation, "a cone");
        }

        public Cone(Vector3dc center, double radius, double height) {
            this(center, radius, height, new Quaterniond());
        }
    }

    /** A cylinder with flat ends. */
    record Cylinder(Vector3dc center, double radius, double height, Quaterniondc rotation) implements Shape {
        public Cylinder {
            center = copy(center, "centre", "a cylinder");
            rotation = checkRound(radius, height, rotation, "a cylinder");
        }

        public Cylinder(Vector3dc center, double radius, double height) {
            this(center, radius, height, new Quaterniond());
        }
    }

    /** A cylinder of the given height with half a sphere added at each end. */
    record Capsule(Vector3dc center, double radius, double height, Quaterniondc rotation) implements Shape {
        public Capsule {
            center = copy(center, "centre", "a capsule");
            rotation = checkRound(radius, height, rotation, "a capsule");
        }

        public Capsule(Vector3dc center, double radius, double height) {
            this(center, radius, height, new Quaterniond());
        }
    }

    /** Up to {@value #MOST_CHILDREN} shapes, drawn in order. A composite among them is replaced by its own children. */
    record Composite(List<Shape> children) implements Shape {
        public static final int MOST_CHILDREN = 65_536;

        public Composite {
            var solids = new ArrayList<Shape>();
            for (Shape child : children) {
                solids.addAll(child instanceof Composite composite ? composite.children() : List.of(child));
                Require.within(solids.size(), 0, MOST_CHILDREN, "number of children", "a composite shape");
            }
            children = List.copyOf(solids);
        }
    }

    private static Vector3dc copy(Vector3dc value, String what, String owner) {
        return new Vector3d(Require.finite(value, what, owner));
    }

    private static Quaterniondc checkRound(double radius, double height, Quaterniondc rotation, String owner) {
        Require.finite(radius, "radius", owner);
        Require.finite(height, "height", owner);
        return Require.rotation(rotation, "rotation", owner, new Quaterniond());
    }
}
