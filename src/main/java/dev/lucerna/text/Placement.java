package dev.lucerna.text;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.Viewpoint;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Works out where a text's ems lie in space. */
final class Placement {
    private Placement() {}

    /** See {@link Text#computePlacement}. */
    static boolean compute(Text text, @Nullable Viewpoint viewpoint, Matrix4d dest) {
        boolean screenSized = text.getSizeMode() == Text.SizeMode.SCREEN;
        if (viewpoint == null) {
            inWorld(text, dest.translation(text.getPosition()));
            return !screenSized && text.getPlane() != Text.Plane.SCREEN;
        }
        dest.set(viewpoint.getModelViewMatrix()).translate(text.getPosition());
        if (screenSized) {
            return onPixels(text, viewpoint, dest);
        }
        if (text.getPlane() == Text.Plane.SCREEN) {
            double scale = Math.min(
                    Vector3d.length(dest.m00(), dest.m01(), dest.m02()),
                    Math.min(
                            Vector3d.length(dest.m10(), dest.m11(), dest.m12()),
                            Vector3d.length(dest.m20(), dest.m21(), dest.m22())));
            dest.translation(dest.m30(), dest.m31(), dest.m32()).scale(scale);
        }
        inWorld(text, dest);
        return true;
    }

    /** Grows a box around world-sized text, however the screen is turned. */
    static void enclose(Text text, BoundingBox dest) {
        BoxView box = text.getLayoutBox();
        double left = (box.min().x() - text.margin()) * text.getSize()
                + text.getOffset().x();
        double right = (box.max().x() + text.margin()) * text.getSize()
                + text.getOffset().x();
        double bottom = (box.min().y() - text.margin()) * text.getSize()
                + text.getOffset().y();
        double top = (box.max().y() + text.margin()) * text.getSize()
                + text.getOffset().y();
        double x = text.getPosition().x();
        double y = text.getPosition().y();
        double z = text.getPosition().z();
        switch (text.getPlane()) {
            case XY -> dest.expandBy(x + left, y + bottom, z).expandBy(x + right, y + top, z);
            case XZ -> dest.expandBy(x + left, y, z + bottom).expandBy(x + right, y, z + top);
            case YZ -> dest.expandBy(x, y + left, z + bottom).expandBy(x, y + right, z + top);
            case SCREEN -> {
                double reach = Math.hypot(Math.max(-left, right), Math.max(-bottom, top));
                dest.expandBy(x - reach, y - reach, z - reach).expandBy(x + reach, y + reach, z + reach);
            }
        }
    }

    /** Returns the em of screen-sized text in pixels of the surface, in the steps that glyphs are drawn at. */
    static double pixelsPerEm(Text text, Viewpoint viewpoint) {
        return Math.max(1, Math.rint(4 * text.getSize() * viewpoint.getPixelRatio()) / 4);
    }

    private static void inWorld(Text text, Matrix4d dest) {
        if (text.getPlane() == Text.Plane.XZ) {
            dest.mul3x3(1, 0, 0, 0, 0, 1, 0, -1, 0);
        } else if (text.getPlane() == Text.Plane.YZ) {
            dest.mul3x3(0, 1, 0, 0, 0, 1, 1, 0, 0);
        }
        dest.translate(text.getOffset().x(), text.getOffset().y(), 0).scale(text.getSize());
    }

    /**
     * Puts the origin on the corner of a pixel, at the depth that {@code dest} leads to, with axes along the screen's.
     */
    private static boolean onPixels(Text text, Viewpoint viewpoint, Matrix4d dest) {
        Matrix4dc p = viewpoint.getProjectionMatrix();
        double x = dest.m30() / dest.m33();
        double y = dest.m31() / dest.m33();
        double z = dest.m32() / dest.m33();
        double w = p.m03() * x + p.m13() * y + p.m23() * z + p.m33();
        double halfWidth = viewpoint.getViewport().width() / 2.0;
        double halfHeight = viewpoint.getViewport().height() / 2.0;
        double column = ((p.m00() * x + p.m10() * y + p.m20() * z + p.m30()) / w + 1) * halfWidth;
        double row = ((p.m01() * x + p.m11() * y + p.m21() * z + p.m31()) / w + 1) * halfHeight;
        double across = w / halfWidth / (p.m00() * p.m11() - p.m10() * p.m01());
        double up = across * halfWidth / halfHeight;
        dest.translation(x, y, z)
                .mul3x3(p.m11() * across, -p.m01() * across, 0, -p.m10() * up, p.m00() * up, 0, 0, 0, Math.abs(up))
                .translate(
                        snap(column + text.getOffset().x() * viewpoint.getPixelRatio()) - column,
                        snap(row + text.getOffset().y() * viewpoint.getPixelRatio()) - row,
                        0)
                .scale(pixelsPerEm(text, viewpoint));
        return w > 0 && dest.isFinite();
    }

    /**
     * Rounds a little off the half, where a label in the middle of an odd viewport would flicker with rounding errors.
     */
    private static double snap(double pixels) {
        return Math.floor(pixels + 0.501);
    }
}
