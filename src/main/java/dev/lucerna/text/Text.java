package dev.lucerna.text;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.Change;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.RenderInfo;
import dev.lucerna.scene.Viewpoint;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * Lines of Unicode text at a point of the scene. By default it is a white label of 16 pixels that faces the screen.
 *
 * <pre>{@code
 * var label = new Text("Ø 12 mm", new Vector3d(0, 0, 1));
 * label.setAlignment(Text.Horizontal.CENTER, Text.Vertical.BOTTOM);
 * label.setOutline(0.08, new Vector4d(0, 0, 0, 1));
 * part.addChild(label);
 * }</pre>
 *
 * <p>It is unlit and blended, and needs no state set. Texts that have none of their own are drawn together, whatever
 * their fonts, sizes and colours. Setters copy; getters return live, read-only views.
 */
public class Text extends Drawable {
    /** How far accents and swashes may stand out of the lines, in ems. */
    private static final double OVERHANG = 0.25;

    private final Vector3d position = new Vector3d();
    private final Vector2d offset = new Vector2d();
    private final Vector4d color = new Vector4d(1);
    private final Vector4d outlineColor = new Vector4d(0, 0, 0, 1);
    private String text = "";
    private @Nullable Font font;
    private SizeMode sizeMode = SizeMode.SCREEN;
    private double size = 16;
    private Plane plane = Plane.SCREEN;
    private Horizontal horizontal = Horizontal.LEFT;
    private Vertical vertical = Vertical.BASELINE;
    private double lineSpacing = 1;
    private double outlineWidth;
    private boolean alwaysOnTop;
    private @Nullable Layout layout;

    /** What the size and the offset are measured in. */
    public enum SizeMode {
        /** Pixels times the camera's pixel ratio, however far away the text is. It always faces the screen. */
        SCREEN,
        /** Local units, so that it shrinks with distance as anything else does. */
        WORLD
    }

    /** The plane that world-sized text lies in. It reads along the first axis, and its top is along the second. */
    public enum Plane {
        /** Parallel to the screen and upright. */
        SCREEN,
        XY,
        XZ,
        YZ
    }

    /** Which part of each line is at the position. */
    public enum Horizontal {
        LEFT(0),
        CENTER(0.5),
        RIGHT(1);

        final double share;

        Horizontal(double share) {
            this.share = share;
        }
    }

    /** Which part of the block of lines is at the position. */
    public enum Vertical {
        TOP,
        CENTER,
        /** Of the first line. */
        BASELINE,
        BOTTOM
    }

    /** A label at the origin. */
    public Text(String text) {
        setText(text);
        setCullingActive(false);
    }

    public Text(String text, Vector3dc position) {
        this(text);
        setPosition(position);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Text(Text original, Copier copier) {
        super(original, copier);
        position.set(original.position);
        offset.set(original.offset);
        color.set(original.color);
        outlineColor.set(original.outlineColor);
        text = original.text;
        font = original.font;
        sizeMode = original.sizeMode;
        size = original.size;
        plane = original.plane;
        horizontal = original.horizontal;
        vertical = original.vertical;
        lineSpacing = original.lineSpacing;
        outlineWidth = original.outlineWidth;
        alwaysOnTop = original.alwaysOnTop;
    }

    @Override
    protected Text duplicate(Copier copier) {
        return new Text(this, copier);
    }

    public final String getText() {
        return text;
    }

    /** Sets the characters. Any line end starts a new line, and a tab is four spaces. */
    public final void setText(String value) {
        if (!value.equals(text)) {
            text = value;
            layoutChanged();
        }
    }

    public final Font getFont() {
        return font != null ? font : Font.standard();
    }

    public final void setFont(Font value) {
        font = requireNonNull(value, "font");
        layoutChanged();
    }

    public final Vector3dc getPosition() {
        return position;
    }

    /** Sets the local point that the text is aligned on. */
    public final void setPosition(Vector3dc value) {
        position.set(Require.finite(value, "position", this));
        changed(Change.VERTICES);
    }

    public final Vector2dc getOffset() {
        return offset;
    }

    /** Moves the text to its right and up from the position, in the unit of its size. */
    public final void setOffset(double right, double up) {
        offset.set(Require.finite(right, "offset", this), Require.finite(up, "offset", this));
        changed(Change.VERTICES);
    }

    public final SizeMode getSizeMode() {
        return sizeMode;
    }

    public final double getSize() {
        return size;
    }

    /** Sets the font's em, a little more than the height of a capital. No bound can cull screen-sized text. */
    public final void setSize(double value, SizeMode mode) {
        size = Require.positive(value, "size", this);
        sizeMode = requireNonNull(mode, "mode");
        setCullingActive(mode == SizeMode.WORLD);
        changed(Change.VERTICES);
    }

    public final Plane getPlane() {
        return plane;
    }

    public final void setPlane(Plane value) {
        plane = requireNonNull(value, "plane");
        changed(Change.VERTICES);
    }

    public final Horizontal getHorizontalAlignment() {
        return horizontal;
    }

    public final Vertical getVerticalAlignment() {
        return vertical;
    }

    public final void setAlignment(Horizontal across, Vertical down) {
        horizontal = requireNonNull(across, "across");
        vertical = requireNonNull(down, "down");
        layoutChanged();
    }

    public final double getLineSpacing() {
        return lineSpacing;
    }

    /** Sets the distance between lines, where 1 is what the font asks for. */
    public final void setLineSpacing(double factor) {
        lineSpacing = Require.positive(factor, "line spacing", this);
        layoutChanged();
    }

    public final Vector4dc getColor() {
        return color;
    }

    public final void setColor(Vector4dc value) {
        color.set(Require.finite(value, "colour", this));
    }

    public final double getOutlineWidth() {
        return outlineWidth;
    }

    public final Vector4dc getOutlineColor() {
        return outlineColor;
    }

    /** Draws a rim around the glyphs, from 0 to 0.5 ems wide. About 0.08 keeps a label readable on anything. */
    public final void setOutline(double ems, Vector4dc rimColor) {
        Require.finite(rimColor, "outline colour", this);
        outlineWidth = Require.within(ems, 0, 0.5, "outline width", this);
        outlineColor.set(rimColor);
        changed(Change.VERTICES);
    }

    public final boolean isAlwaysOnTop() {
        return alwaysOnTop;
    }

    /** Sets whether the text shows through what is in front of it. By default that hides it. */
    public final void setAlwaysOnTop(boolean on) {
        alwaysOnTop = on;
    }

    /** Returns the rectangle of the lines, in ems from the point of alignment. It is empty if there is no text. */
    public final BoxView getLayoutBox() {
        return layout().box;
    }

    /**
     * Stores the matrix from the space of {@link #getLayoutBox} to the eye's, or with no viewpoint to local space.
     *
     * @return false if the text cannot be seen from there, or needs a viewpoint and has none
     */
    public final boolean computePlacement(@Nullable Viewpoint viewpoint, Matrix4d dest) {
        return Placement.compute(this, viewpoint, dest);
    }

    /** Draws nothing: the renderer gathers text itself. So a draw callback replaces the text and cannot wrap it. */
    @Override
    public final void drawImplementation(RenderInfo info) {}

    /** Screen-sized text counts as its position alone. */
    @Override
    protected final void computeBoundingBox(BoundingBox dest) {
        if (sizeMode == SizeMode.SCREEN) {
            dest.expandBy(position);
        } else if (layout().box.isValid()) {
            Placement.enclose(this, dest);
        }
    }

    final boolean isLaidOut() {
        return layout != null;
    }

    final Layout layout() {
        if (layout == null) {
            layout = new Layout(text, getFont(), horizontal, vertical, lineSpacing);
        }
        return layout;
    }

    /** Returns how far ink may stand out of the layout's box, in ems. */
    final double margin() {
        return OVERHANG + outlineWidth;
    }

    private void layoutChanged() {
        layout = null;
        changed(Change.VERTICES);
    }
}
