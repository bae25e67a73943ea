package dev.lucerna.gl.core;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.gl.ShaderKey;
import dev.lucerna.gl.ShaderKey.Option;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonMode.Style;
import dev.lucerna.state.PolygonOffset;
import org.jspecify.annotations.Nullable;

/** Decides for each draw whether a core context can outline it and widen its lines, or {@code outlines.glsl} must. */
final class Outlines {
    /** The style that the shader knows for a culled face, after those of {@link Style}. */
    private static final int CULLED = 3;

    /** llvmpipe offsets filled triangles while any of them is on. */
    private static final long OFFSETS =
            Mode.POLYGON_OFFSET_FILL.bit() | Mode.POLYGON_OFFSET_LINE.bit() | Mode.POLYGON_OFFSET_POINT.bit();

    /** Those of the viewport, in pixels. */
    int width;

    int height;
    double lineWidth;
    double frontFactor;
    double backFactor;

    private @Nullable Style front;
    private @Nullable Style back;

    /** What the shader takes, as it numbers them, or 0 if it is not needed. */
    private int input;

    private LineShape shape = LineShape.STEPPED;
    private boolean thin;

    /** How OpenGL widens a line: along a screen axis, at right angles if multisampled, or so and with a soft rim. */
    enum LineShape {
        STEPPED,
        SQUARE,
        SOFT,

        /** Outlines that need no widening, offset or rim leave the shader as lines. llvmpipe cannot smooth those. */
        THIN
    }

    void setLines(LineWidth line, LineShape newShape) {
        lineWidth = Math.max(1, newShape == LineShape.STEPPED ? Math.round(line.getWidth()) : line.getWidth());
        shape = newShape;
    }

    void choose(PrimitiveMode mode, PolygonMode styles, @Nullable Face culled, long modes) {
        front = null;
        back = null;
        thin = false;
        if (mode.corners() != 3) {
            input = mode.corners() == 2 && lineWidth > 1 ? 1 : 0;
            return;
        }
        front = culled == null || culled == Face.BACK ? styles.getMode(Face.FRONT) : null;
        back = culled == null || culled == Face.FRONT ? styles.getMode(Face.BACK) : null;
        boolean mixed = front != null && back != null && front != back;
        int taken = mode == PrimitiveMode.QUADS ? 3 : mode == PrimitiveMode.POLYGON ? 4 : 2;
        boolean beyondCore = mixed
                || (commonStyle() != Style.FILL && taken > 2)
                || (commonStyle() == Style.LINE && lineWidth > 1)
                || (commonStyle() == Style.POINT && (modes & Mode.POINT_SMOOTH.bit()) != 0);
        input = beyondCore ? taken : 0;
        thin = !mixed
                && commonStyle() == Style.LINE
                && lineWidth == 1
                && shape != LineShape.SOFT
                && !isOffset(Style.LINE, modes);
    }

    boolean needsShader() {
        return input != 0;
    }

    boolean drawsCorners() {
        return front == Style.POINT || back == Style.POINT;
    }

    /** Returns the style of the front, or of the back if the front is culled. */
    Style commonStyle() {
        return front != null ? front : back != null ? back : Style.FILL;
    }

    void describe(ShaderKey key) {
        key.set(Option.OUTLINES, input);
        key.set(Option.LINE_SHAPE, input == 0 ? 0 : (thin ? LineShape.THIN : shape).ordinal());
        key.set(Option.FRONT_STYLE, input == 0 ? 0 : front == null ? CULLED : front.ordinal());
        key.set(Option.BACK_STYLE, input == 0 ? 0 : back == null ? CULLED : back.ordinal());
    }

    /** Works out the shader's share of a polygon offset, since the driver does not see the slopes of the polygons. */
    void setOffset(PolygonOffset offset, Depth depth, long modes) {
        double factor = offset.getFactor() * Math.signum(depth.getFar() - depth.getNear());
        frontFactor = isOffset(front, modes) ? factor : 0;
        backFactor = isOffset(back, modes) ? factor : 0;
    }

    /** The shader culls for itself, and its filled triangles take the offset's units for whatever they stand for. */
    long modesForShader(long modes) {
        long others = modes & ~Mode.CULL_FACE.bit() & ~OFFSETS;
        return isOffset(front, modes) || isOffset(back, modes) ? others | Mode.POLYGON_OFFSET_FILL.bit() : others;
    }

    private static boolean isOffset(@Nullable Style style, long modes) {
        if (style == null) {
            return false;
        }
        Mode offset = switch (style) {
            case POINT -> Mode.POLYGON_OFFSET_POINT;
            case LINE -> Mode.POLYGON_OFFSET_LINE;
            case FILL -> Mode.POLYGON_OFFSET_FILL;
        };
        return (modes & offset.bit()) != 0;
    }
}
