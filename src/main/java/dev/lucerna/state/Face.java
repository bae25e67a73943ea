package dev.lucerna.state;

import dev.lucerna.data.GlConstant;

/** The sides of a polygon. The front is the side from which its vertices run counter-clockwise. */
public enum Face implements GlConstant {
    FRONT(0x0404),
    BACK(0x0405),
    FRONT_AND_BACK(0x0408);

    private final int glValue;

    Face(int glValue) {
        this.glValue = glValue;
    }

    @Override
    public int glValue() {
        return glValue;
    }
}
