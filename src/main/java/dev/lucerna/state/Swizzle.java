package dev.lucerna.state;

import dev.lucerna.data.GlConstant;

/** Which channel of a texel each channel of the sampled colour takes. */
public record Swizzle(Channel red, Channel green, Channel blue, Channel alpha) {
    /** Leaves each channel in its place. */
    public static final Swizzle NONE = new Swizzle(Channel.RED, Channel.GREEN, Channel.BLUE, Channel.ALPHA);

    /** A texel's channel, or a constant. */
    public enum Channel implements GlConstant {
        RED(0x1903),
        GREEN(0x1904),
        BLUE(0x1905),
        ALPHA(0x1906),
        ZERO(0x0000),
        ONE(0x0001);

        private final int glValue;

        Channel(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }
}
