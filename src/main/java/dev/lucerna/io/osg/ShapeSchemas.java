package dev.lucerna.io.osg;

import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.shape.TessellationHints.Part;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Shapes, their hints and the drawable that shows them. */
final class ShapeSchemas {
    private ShapeSchemas() {}

    /** Holds the fields of any shape, with OSG's defaults. */
    private static final class ShapeDraft extends Draft {
        final Function<ShapeDraft, Shape> maker;
        Vector3dc center = new Vector3d();
        Vector3dc halfLengths = new Vector3d(0.5);
        Quaterniondc rotation = new Quaterniond();
        double radius = 1;
        double height = 1;
        List<Shape> children = List.of();

        ShapeDraft(Function<ShapeDraft, Shape> maker) {
            this.maker = maker;
        }

        @Override
        Object finish(ObjectReader reader) {
            return maker.apply(this);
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
                Schema.<ShapeDrawable>of(name, ShapeDrawable::new)
                        .extending(NodeSchemas.drawable())
                        .field("Color", Codecs.VEC4F, ShapeDrawable::getColor, ShapeDrawable::setColor)
                        .field(
                                "TessellationHints",
                                Codecs.object(TessellationHints.class),
                                ShapeDrawable::getTessellationHints,
                                ShapeDrawable::setTessellationHints);
            case "osg::TessellationHints" -> hints(name);
            case "osg::Sphere" -> round(name, draft -> new Shape.Sphere(draft.center, draft.radius));
            case "osg::Cone" ->
                tall(name, draft -> new Shape.Cone(draft.center, draft.radius, draft.height, draft.rotation));
            case "osg::Cylinder" ->
                tall(name, draft -> new Shape.Cylinder(draft.center, draft.radius, draft.height, draft.rotation));
            case "osg::Capsule" ->
                tall(name, draft -> new Shape.Capsule(draft.center, draft.radius, draft.height, draft.rotation));
            case "osg::Box" ->
                turned(centered(name, draft -> new Shape.Box(draft.center, draft.halfLengths, draft.rotation))
                        .field(
                                "HalfLengths",
                                Codecs.VEC3F,
                                draft -> draft.halfLengths,
                                (draft, value) -> draft.halfLengths = value));
            case "osg::CompositeShape" ->
                shape(
                                name,
                                draft -> new Shape.Composite(draft.children.stream()
                                        .filter(Objects::nonNull)
                                        .toList()))
                        .hint("Shape", Codecs.object(Object.class), null)
                        .field(
                                "Children",
                                Codecs.block(Codecs.element(Shape.class)).optional(),
                                draft -> draft.children,
                                (draft, value) -> draft.children = value);
            default -> null;
        };
    }

    private static Schema<ShapeDraft> shape(String name, Function<ShapeDraft, Shape> maker) {
        return Schema.<ShapeDraft>of(name, () -> new ShapeDraft(maker)).extending(NodeSchemas.object());
    }

    private static Schema<ShapeDraft> centered(String name, Function<ShapeDraft, Shape> maker) {
        return shape(name, maker)
                .field("Center", Codecs.VEC3F, draft -> draft.center, (draft, value) -> draft.center = value);
    }

    private static Schema<ShapeDraft> round(String name, Function<ShapeDraft, Shape> maker) {
        return centered(name, maker)
                .field("Radius", Codecs.FLOAT, draft -> draft.radius, (draft, value) -> draft.radius = value);
    }

    private static Schema<ShapeDraft> tall(String name, Function<ShapeDraft, Shape> maker) {
        return turned(round(name, maker)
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
