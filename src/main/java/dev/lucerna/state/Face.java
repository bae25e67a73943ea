package dev.lucerna.state;

/** The sides of a polygon. The front is the side from which its vertices run counter-clockwise. */
public enum Face {
    FRONT(0x0404),
    BACK(0x0405),
    FRONT_AND_BACK(0x0408);

    private final int glValue;

    Face(int glValue) {
        this.glValue = glValue;
    }

    /** Returns the number that OpenGL and OSG's files use. */
    public int glValue() {
        return glValue;
    }
}
