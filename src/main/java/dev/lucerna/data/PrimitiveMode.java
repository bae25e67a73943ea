package dev.lucerna.data;

/** OpenGL's ways of joining vertices. The adjacency modes and patches feed shaders. */
public enum PrimitiveMode implements GlConstant {
    POINTS(0x0, 1),
    LINES(0x1, 2),
    LINE_LOOP(0x2, 2),
    LINE_STRIP(0x3, 2),
    TRIANGLES(0x4, 3),
    TRIANGLE_STRIP(0x5, 3),
    TRIANGLE_FAN(0x6, 3),
    QUADS(0x7, 3),
    QUAD_STRIP(0x8, 3),
    POLYGON(0x9, 3),
    LINES_ADJACENCY(0xA, 2),
    LINE_STRIP_ADJACENCY(0xB, 2),
    TRIANGLES_ADJACENCY(0xC, 3),
    TRIANGLE_STRIP_ADJACENCY(0xD, 3),
    PATCHES(0xE, 0);

    private final int glValue;
    private final int corners;

    PrimitiveMode(int glValue, int corners) {
        this.glValue = glValue;
        this.corners = corners;
    }

    @Override
    public int glValue() {
        return glValue;
    }

    /** Returns 1, 2 or 3 for a mode that comes down to points, lines or triangles, and 0 for patches. */
    public int corners() {
        return corners;
    }

    /** Returns whether it has vertices that only a geometry or tessellation shader can use. */
    public boolean feedsShaders() {
        return glValue >= LINES_ADJACENCY.glValue;
    }
}
