package dev.lucerna.io.osg;

import dev.lucerna.io.ReadContext;
import dev.lucerna.shape.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Holds the fields of any shape, with OSG's defaults. */
final class ShapeDraft extends Draft {
    private final String className;
    Vector3dc center = new Vector3d();
    Vector3dc halfLengths = new Vector3d(0.5);
    Quaterniondc rotation = new Quaterniond();
    double radius = 1;
    double height = 1;
    List<Shape> children = new ArrayList<>();

    ShapeDraft(String className) {
        this.className = className;
    }

    @Override
    Object finish(ObjectReader reader) throws IOException {
        return toShape(reader.context);
    }

    Shape toShape(ReadContext context) throws IOException {
        Shape shape = switch (className) {
            case "osg::Sphere" -> new Shape.Sphere(center, radius);
            case "osg::Box" -> new Shape.Box(center, halfLengths, rotation);
            case "osg::Cone" -> new Shape.Cone(center, radius, height, rotation);
            case "osg::Cylinder" -> new Shape.Cylinder(center, radius, height, rotation);
            case "osg::Capsule" -> new Shape.Capsule(center, radius, height, rotation);
            default ->
                new Shape.Composite(children.stream().filter(Objects::nonNull).toList());
        };
        if (shape instanceof Shape.Composite composite) {
            context.reserve((long) composite.children().size() * Long.BYTES, "a composite shape");
        }
        return shape;
    }

    @Override
    void start(Object value) {
        if (value instanceof Shape.Sphere sphere) {
            take(sphere.center(), sphere.radius(), height, rotation);
        } else if (value instanceof Shape.Box box) {
            take(box.center(), radius, height, box.rotation());
            halfLengths = box.halfLengths();
        } else if (value instanceof Shape.Cone cone) {
            take(cone.center(), cone.radius(), cone.height(), cone.rotation());
        } else if (value instanceof Shape.Cylinder cylinder) {
            take(cylinder.center(), cylinder.radius(), cylinder.height(), cylinder.rotation());
        } else if (value instanceof Shape.Capsule capsule) {
            take(capsule.center(), capsule.radius(), capsule.height(), capsule.rotation());
        } else {
            children = ((Shape.Composite) value).children();
        }
    }

    private void take(Vector3dc newCenter, double newRadius, double newHeight, Quaterniondc newRotation) {
        center = newCenter;
        radius = newRadius;
        height = newHeight;
        rotation = newRotation;
    }
}
