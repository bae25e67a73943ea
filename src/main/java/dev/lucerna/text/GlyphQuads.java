package dev.lucerna.text;

import dev.lucerna.internal.Internal;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.State;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector4dc;

/**
 * Turns texts into textured quads in eye space, so that any number can be drawn in one call. Each renderer has its
 * own.
 */
@Internal
public final class GlyphQuads {
    /** A vertex is a position, two texture coordinates and a colour. A quad's four go anticlockwise. */
    public static final int STRIDE = 9;

    public static final int MOST_QUADS = 16_384;

    /** Larger text is magnified from glyphs of this many pixels to the em. */
    private static final double LARGEST_EM = 512;

    /** Above this em, a fraction of a pixel does not show in the spacing. */
    private static final double LARGEST_PHASED_EM = 40;

    /** How far from its pen a glyph is taken to reach, in ems. */
    private static final double GLYPH_REACH = 3;

    private final Runnable draw;
    private final GlyphAtlas atlas;
    private final Matrix4d toEye = new Matrix4d();
    private final Matrix4d toClip = new Matrix4d();
    private final Frustum frustum = new Frustum();
    private float[] vertices = new float[64 * 4 * STRIDE];
    private int length;

    /** Of the text being added. */
    private double pixelsPerEm;

    private boolean onPixels;
    private boolean whollyInView;

    /** Calls {@code draw} when the quads so far must be drawn and {@linkplain #clear cleared} to make room. */
    public GlyphQuads(Runnable draw) {
        this.draw = draw;
        atlas = new GlyphAtlas(draw);
    }

    public void beginFrame() {
        atlas.beginFrame();
        clear();
    }

    /** Adds the glyphs of a text that are in view. */
    public void add(Text text, Viewpoint viewpoint) {
        if (!text.computePlacement(viewpoint, toEye)) {
            return;
        }
        frustum.clear().addSides(RowMajor.multiply(toEye, viewpoint.getProjectionMatrix(), toClip));
        if (!text.isLaidOut() && isFarOutside(text)) {
            return;
        }
        BoxView box = text.getLayoutBox();
        if (!box.isValid()) {
            return;
        }
        double halfWidth = (box.max().x() - box.min().x()) / 2;
        double halfHeight = (box.max().y() - box.min().y()) / 2;
        double x = box.min().x() + halfWidth;
        double y = box.min().y() + halfHeight;
        Frustum.Containment containment =
                frustum.test(x, y, 0, halfWidth + text.margin(), halfHeight + text.margin(), 0);
        if (containment == Frustum.Containment.OUTSIDE) {
            return;
        }
        whollyInView = containment == Frustum.Containment.INSIDE;
        boolean screenSized = text.getSizeMode() == Text.SizeMode.SCREEN;
        double wanted =
                screenSized ? Placement.pixelsPerEm(text, viewpoint) : apparentEm(x, y, viewpoint.getViewport());
        onPixels = screenSized && wanted <= LARGEST_EM;
        pixelsPerEm = Math.min(wanted, LARGEST_EM);
        if (text.getOutlineWidth() > 0) {
            addGlyphs(text.layout().glyphs, text.getOutlineWidth(), text.getOutlineColor());
        }
        addGlyphs(text.layout().glyphs, 0, text.getColor());
    }

    public int count() {
        return length / (4 * STRIDE);
    }

    /** Returns an array that starts with the quads. */
    public float[] vertices() {
        return vertices;
    }

    /** Brings the glyphs' texture up to date, and returns whether that changed it. */
    public boolean updateTexture() {
        return atlas.publish();
    }

    /** Returns the state to draw with, given the one that holds at the texts. */
    public State textured(State inherited) {
        return TextStates.showing(atlas.texture, inherited);
    }

    public void clear() {
        length = 0;
    }

    /** Judges by the number of characters, since laying out a text that keeps changing costs more than drawing it. */
    private boolean isFarOutside(Text text) {
        double reach = (text.getText().length() + 2) * GLYPH_REACH * Math.max(1, text.getLineSpacing());
        return frustum.test(0, 0, 0, reach, reach, 0) == Frustum.Containment.OUTSIDE;
    }

    /** Returns the pixels that an em covers around a point, rounded up to a power of the root of 2. */
    private double apparentEm(double x, double y, Viewport viewport) {
        Matrix4d m = toClip;
        double w = m.m03() * x + m.m13() * y + m.m33();
        double determinant = m.m00() * (m.m11() * m.m33() - m.m13() * m.m31())
                - m.m10() * (m.m01() * m.m33() - m.m03() * m.m31())
                + m.m30() * (m.m01() * m.m13() - m.m03() * m.m11());
        double area = Math.abs(determinant) / (w * w * w) * viewport.width() * viewport.height() / 4;
        return w > 0 && Double.isFinite(area)
                ? Math.sqrt(Math.scalb(2.0, Math.max(Math.getExponent(area), 1)))
                : LARGEST_EM;
    }

    private void addGlyphs(List<Layout.Glyph> glyphs, double fattening, Vector4dc color) {
        int phases = onPixels && pixelsPerEm <= LARGEST_PHASED_EM ? Strike.PHASES : 1;
        for (int i = 0; i < glyphs.size(); i++) {
            Layout.Glyph glyph = glyphs.get(i);
            if (!whollyInView
                    && frustum.test(glyph.x(), glyph.y(), 0, GLYPH_REACH, GLYPH_REACH, 0)
                            == Frustum.Containment.OUTSIDE) {
                continue;
            }
            double x = glyph.x() * pixelsPerEm;
            double y = glyph.y() * pixelsPerEm;
            int phase = 0;
            if (onPixels) {
                double steps = Math.rint(x * phases);
                x = Math.floor(steps / phases);
                y = Math.rint(y);
                phase = (int) (steps - x * phases);
            }
            Strike.Cell cell = atlas.cell(glyph.face(), glyph.index(), pixelsPerEm, fattening, phase, onPixels);
            if (cell.width() > 0) {
                addQuad(cell, x + cell.left(), y + cell.bottom(), color);
            }
        }
    }

    private void addQuad(Strike.Cell cell, double left, double bottom, Vector4dc color) {
        if (count() == MOST_QUADS) {
            draw.run();
        } else if (length == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * length);
        }
        double perPixel = 1 / pixelsPerEm;
        float perTexel = 1f / atlas.side();
        Matrix4d m = toEye;
        for (int corner = 0; corner < 4; corner++) {
            int right = corner == 1 || corner == 2 ? cell.width() : 0;
            int up = corner >= 2 ? cell.height() : 0;
            double x = (left + right) * perPixel;
            double y = (bottom + up) * perPixel;
            int at = length + corner * STRIDE;
            vertices[at] = (float) (m.m00() * x + m.m10() * y + m.m30());
            vertices[at + 1] = (float) (m.m01() * x + m.m11() * y + m.m31());
            vertices[at + 2] = (float) (m.m02() * x + m.m12() * y + m.m32());
            vertices[at + 3] = (cell.column() + right) * perTexel;
            vertices[at + 4] = (cell.row() + up) * perTexel;
            vertices[at + 5] = (float) color.x();
            vertices[at + 6] = (float) color.y();
            vertices[at + 7] = (float) color.z();
            vertices[at + 8] = (float) color.w();
        }
        length += 4 * STRIDE;
    }
}
