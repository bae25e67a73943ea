package dev.lucerna.state;

import dev.lucerna.data.GlConstant;

/** How a test compares an incoming value, on the left, with a stored or reference value, on the right. */
public enum Comparison implements GlConstant {
    NEVER(0x0200),
    LESS(0x0201),
    EQUAL(0x0202),
    LEQUAL(0x0203),
    GREATER(0x0204),
    NOTEQUAL(0x0205),
    GEQUAL(0x0206),
    ALWAYS(0x0207);

    private final int glValue;

    Comparison(int glValue) {
        this.glValue = glValue;
    }

    @Override
    public int glValue() {
        return glValue;
    }
}
