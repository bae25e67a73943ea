package dev.lucerna.shape;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Geometry;
import java.util.List;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** A geometry that builds its mesh from a {@link Shape}, again whenever that or the hints change. It starts white. */
public class ShapeDrawable extends Geometry {
    private @Nullable Shape shape;
    private TessellationHints hints = TessellationHints.DEFAULT;

    public ShapeDrawable() {
        setColor(new Vector4d(1));
    }

    public ShapeDrawable(Shape shape) {
        this(shape, TessellationHints.DEFAULT);
    }

    public ShapeDrawable(Shape shape, TessellationHints hints) {
        this();
        setTessellationHints(hints);
        setShape(shape);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected ShapeDrawable(ShapeDrawable original, Copier copier) {
        super(original, copier);
        shape = original.shape;
        hints = original.hints;
    }

    @Override
    protected ShapeDrawable duplicate(Copier copier) {
        return new ShapeDrawable(this, copier);
    }

    public final @Nullable Shape getShape() {
        return shape;
    }

    public final void setShape(@Nullable Shape value) {
        shape = value;
        Tessellator.tessellate(value == null ? new Shape.Composite(List.of()) : value, hints, this);
    }

    public final TessellationHints getTessellationHints() {
        return hints;
    }

    public final void setTessellationHints(TessellationHints value) {
        hints = requireNonNull(value, "hints");
        if (shape != null) {
            setShape(shape);
        }
    }

    /** Returns a copy of the colour that {@link #setColor} gave, or white if the colours have been removed. */
    public final Vector4dc getColor() {
        Vec4Array colors = getColorArray();
        return colors == null || colors.size() == 0 ? new Vector4d(1) : colors.get(0, new Vector4d());
    }
}
