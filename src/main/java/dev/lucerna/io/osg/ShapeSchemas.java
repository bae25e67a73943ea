package dev.lucerna.io.osg;

import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.shape.TessellationHints.Part;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Shapes, their hints and the drawable that shows them. */
final class ShapeSchemas {
    private ShapeSchemas() {}

    private static final class DrawableDraft extends Draft {
        ShapeDrawable drawable = ShapeMeshes.unbuilt();
        TessellationHints hints = TessellationHints.DEFAULT;

        @Override
        Object finish(ObjectReader reader) throws IOException {
            ShapeMeshes.build(drawable, drawable.getShape(), hints, reader.context);
            return drawable;
        }

        @Override
        void start(Object value) {
            drawable = (ShapeDrawable) value;
            hints = drawable.getTessellationHints();
        }
    }

    private static final class HintsDraft extends Draft {
        TessellationHints hints = TessellationHints.DEFAULT;

        @Override
        Object finish(ObjectReader reader) {
            return hints;
        }

        @Override
        void start(Object value) {
            hints = (TessellationHints) value;
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::ShapeDrawable" ->
                Schema.<DrawableDraft>of(name, DrawableDraft::new)
                        .extending(NodeSchemas.drawable(), draft -> draft.drawable)
                        .field(
                                "Color",
                                Codecs.VEC4F,
                                draft -> draft.drawable.getColor(),
                                (draft, color) -> draft.drawable.setColor(color))
                        .field(
                                "TessellationHints",
                                Codecs.object(TessellationHints.class),
                                draft -> draft.hints,
                                (draft, hints) -> draft.hints = hints);
            case "osg::TessellationHints" -> hints(name);
            case "osg::Sphere" -> round(name);
            case "osg::Cone", "osg::Cylinder", "osg::Capsule" -> tall(name);
            case "osg::Box" ->
                turned(centered(name)
                        .field(
                                "HalfLengths",
                                Codecs.VEC3F,
                                draft -> draft.halfLengths,
                                (draft, value) -> draft.halfLengths = value));
            case "osg::CompositeShape" ->
                shape(name)
                        .hint("Shape", Codecs.object(Object.class), null)
                        .field(
                                "Children",
                                Codecs.block(Codecs.element(Shape.class)).optional(),
                                draft -> draft.children,
                                (draft, value) -> draft.children = value);
            default -> null;
        };
    }

    private static Schema<ShapeDraft> shape(String name) {
        return Schema.<ShapeDraft>of(name, () -> new ShapeDraft(name)).extending(NodeSchemas.object());
    }

    private static Schema<ShapeDraft> centered(String name) {
        return shape(name).field("Center", Codecs.VEC3F, draft -> draft.center, (draft, value) -> draft.center = value);
    }

    private static Schema<ShapeDraft> round(String name) {
        return centered(name)
                .field("Radius", Codecs.FLOAT, draft -> draft.radius, (draft, value) -> draft.radius = value);
    }

    private static Schema<ShapeDraft> tall(String name) {
        return turned(round(name)
                .field("Height", Codecs.FLOAT, draft -> draft.height, (draft, value) -> draft.height = value));
    }

    private static Schema<ShapeDraft> turned(Schema<ShapeDraft> schema) {
        return schema.field(
                "Rotation", Codecs.QUATERNION, draft -> draft.rotation, (draft, value) -> draft.rotation = value);
    }

    /** OSG's own tessellation pays no heed to the fields that are hints here. */
    private static Schema<HintsDraft> hints(String name) {
        return Schema.<HintsDraft>of(name, HintsDraft::new)
                .extending(NodeSchemas.object())
                .hint("TessellationMode", Codecs.SYMBOL, 0)
                .field(
                        "DetailRatio",
                        Codecs.FLOAT,
                        draft -> draft.hints.detailRatio(),
                        (draft, ratio) -> draft.hints = draft.hints.withDetailRatio(ratio))
                .hint("TargetNumFaces", Codecs.INT, 100)
                .extending(part("CreateFrontFace", Part.FRONT_FACE))
                .extending(part("CreateBackFace", Part.BACK_FACE))
                .hint("CreateNormals", Codecs.BOOLEAN, true)
                .hint("CreateTextureCoords", Codecs.BOOLEAN, false)
                .extending(part("CreateTop", Part.TOP))
                .extending(part("CreateBody", Part.BODY))
                .extending(part("CreateBottom", Part.BOTTOM));
    }

    private static Schema<HintsDraft> part(String field, Part part) {
        return Schema.<HintsDraft>base("osg::TessellationHints")
                .field(
                        field,
                        Codecs.BOOLEAN,
                        draft -> draft.hints.has(part),
                        (draft, made) -> draft.hints = draft.hints.with(part, made));
    }
}
