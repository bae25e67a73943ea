package dev.lucerna.io.osg;

import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.shape.TessellationHints.Part;
import java.io.IOException;

/** Shapes, their hints and the drawable that shows them. */
final class LegacyShapes {
    private LegacyShapes() {}

    static ShapeDrawable drawable(LegacyBlock in) throws IOException {
        ShapeDrawable drawable = in.fill(ShapeMeshes.unbuilt(), LegacyShapes::drawableField);
        if (drawable.getTessellationHints() == ShapeMeshes.NO_PARTS) {
            ShapeMeshes.build(drawable, drawable.getShape(), TessellationHints.DEFAULT, in.document.context);
        }
        return drawable;
    }

    private static void drawableField(ShapeDrawable drawable, String field, LegacyBlock in) throws IOException {
        if (field.equals("color")) {
            drawable.setColor(in.vector4());
        } else {
            LegacyNodes.nodeField(drawable, field, in);
        }
    }

    static TessellationHints hints(LegacyBlock block) throws IOException {
        TessellationHints[] hints = {TessellationHints.DEFAULT};
        return block.fill(hints, (held, field, in) -> held[0] = withField(held[0], field, in))[0];
    }

    static Shape shape(LegacyBlock in) throws IOException {
        return in.fill(new ShapeDraft(in.className), LegacyShapes::shapeField).toShape(in.document.context);
    }

    private static TessellationHints withField(TessellationHints hints, String field, LegacyBlock in)
            throws IOException {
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

    private static void shapeField(ShapeDraft shape, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "Center" -> shape.center = in.vector3();
            case "HalfLengths" -> shape.halfLengths = in.vector3();
            case "Rotation" -> shape.rotation = in.quaternion();
            case "Radius" -> shape.radius = in.number();
            case "Height" -> shape.height = in.number();
            // A composite's own shape only bounds its children.
            case "Shape" -> in.object(in.text());
            default -> {
                Object object = in.object(field);
                if (object instanceof Shape child) {
                    shape.children.add(child);
                } else {
                    in.misplaced(object);
                }
            }
        }
    }
}
