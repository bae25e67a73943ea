package dev.lucerna.io.osg.legacy;

import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.shape.TessellationHints.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Shapes, their hints and the drawable that shows them. An instance gathers the fields of one shape. */
final class Solids {
    private final List<Shape> children = new ArrayList<>();
    private Vector3d center = new Vector3d();
    private Vector3d halfLengths = new Vector3d(0.5);
    private Quaterniond rotation = new Quaterniond();
    private double radius = 1;
    private double height = 1;

    static void drawableField(ShapeDrawable drawable, String field, Block in) throws IOException {
        if (field.equals("color")) {
            drawable.setColor(in.vector4());
        } else {
            Nodes.nodeField(drawable, field, in);
        }
    }

    static TessellationHints hints(Block block) throws IOException {
        TessellationHints[] hints = {TessellationHints.DEFAULT};
        return block.fill(hints, (held, field, in) -> held[0] = withField(held[0], field, in))[0];
    }

    Shape read(String className, Block in) throws IOException {
        in.fill(this, Solids::shapeField);
        return switch (className) {
            case "Sphere" -> new Shape.Sphere(center, radius);
            case "Box" -> new Shape.Box(center, halfLengths, rotation);
            case "Cone" -> new Shape.Cone(center, radius, height, rotation);
            case "Cylinder" -> new Shape.Cylinder(center, radius, height, rotation);
            case "Capsule" -> new Shape.Capsule(center, radius, height, rotation);
            default -> new Shape.Composite(children);
        };
    }

    private static TessellationHints withField(TessellationHints hints, String field, Block in) throws IOException {
        return switch (field) {
            case "detailRatio" -> hints.withDetailRatio(in.number());
            case "createFaces" -> hints.with(Part.FRONT_FACE, in.flag()).with(Part.BACK_FACE, in.flag());
            case "createParts" ->
                hints.with(Part.TOP, in.flag()).with(Part.BODY, in.flag()).with(Part.BOTTOM, in.flag());
            case "createNormals", "createTextureCoords" -> {
                in.flag();
                yield hints;
            }
            default -> {
                in.other(field);
                yield hints;
            }
        };
    }

    private void shapeField(String field, Block in) throws IOException {
        switch (field) {
            case "Center" -> center = in.vector3();
            case "HalfLengths" -> halfLengths = in.vector3();
            case "Rotation" -> rotation = in.quaternion();
            case "Radius" -> radius = in.number();
            case "Height" -> height = in.number();
            // A composite's own shape only bounds its children.
            case "Shape" -> in.object(in.text());
            default -> {
                Object object = in.object(field);
                if (object instanceof Shape child) {
                    children.add(child);
                } else {
                    in.misplaced(object);
                }
            }
        }
    }
}
