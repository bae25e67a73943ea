package dev.lucerna.state;

import dev.lucerna.data.GlConstant;
import java.util.List;

/** The switches of the pipeline, named after OpenGL's. */
public enum Mode implements GlConstant {
    LIGHTING(0x0B50),
    LIGHT0(0x4000),
    LIGHT1(0x4001),
    LIGHT2(0x4002),
    LIGHT3(0x4003),
    LIGHT4(0x4004),
    LIGHT5(0x4005),
    LIGHT6(0x4006),
    LIGHT7(0x4007),
    CLIP_PLANE0(0x3000),
    CLIP_PLANE1(0x3001),
    CLIP_PLANE2(0x3002),
    CLIP_PLANE3(0x3003),
    CLIP_PLANE4(0x3004),
    CLIP_PLANE5(0x3005),
    CULL_FACE(0x0B44),
    DEPTH_TEST(0x0B71),
    BLEND(0x0BE2),
    ALPHA_TEST(0x0BC0),
    STENCIL_TEST(0x0B90),
    FOG(0x0B60),
    POLYGON_OFFSET_FILL(0x8037),
    POLYGON_OFFSET_LINE(0x2A02),
    POLYGON_OFFSET_POINT(0x2A01),
    POINT_SMOOTH(0x0B10),
    LINE_SMOOTH(0x0B20),
    VERTEX_PROGRAM_POINT_SIZE(0x8642),
    VERTEX_PROGRAM_TWO_SIDE(0x8643),

    /** Kept for files, with no effect: a {@link Material}'s colour mode decides. */
    COLOR_MATERIAL(0x0B57),

    /** Kept for files, with no effect: normals are always renormalised. */
    NORMALIZE(0x0BA1),

    /** Kept for files, with no effect: normals are always renormalised. */
    RESCALE_NORMAL(0x803A);

    /** How many numbered lights there are. */
    public static final int LIGHTS = 8;

    /** How many clip planes there are. */
    public static final int CLIP_PLANES = 6;

    private static final List<Mode> ALL = List.of(values());

    private final int glValue;

    Mode(int glValue) {
        this.glValue = glValue;
    }

    /** Returns the mode that switches a numbered light. */
    public static Mode light(int number) {
        return numbered(LIGHT0, number, LIGHTS, "Light");
    }

    /** Returns the mode that switches a clip plane. */
    public static Mode clipPlane(int number) {
        return numbered(CLIP_PLANE0, number, CLIP_PLANES, "Clip plane");
    }

    private static Mode numbered(Mode first, int number, int count, String what) {
        if (number < 0 || number >= count) {
            throw new IllegalArgumentException(
                    what + " number " + number + " is out of range: OpenGL has numbers 0 to " + (count - 1));
        }
        return ALL.get(first.ordinal() + number);
    }

    @Override
    public int glValue() {
        return glValue;
    }

    /** Returns this mode's bit in {@link State#enabledModes()}. */
    public long bit() {
        return 1L << ordinal();
    }
}
