package dev.lucerna.io.model;

import org.joml.Vector4d;

/** Between glTF's colours, which are linear, and Lucerna's, which go to an sRGB display as they are. */
final class Colors {
    private Colors() {}

    /** Converts red, green and blue in place. */
    static Vector4d toDisplay(Vector4d color) {
        for (int i = 0; i < 3; i++) {
            double linear = clamp(color.get(i));
            color.setComponent(i, linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
        }
        return color;
    }

    static double toLinear(double display) {
        return clamp(display <= 0.04045 ? display / 12.92 : Math.pow((display + 0.055) / 1.055, 2.4));
    }

    static double clamp(double share) {
        return share > 0 ? Math.min(1, share) : 0;
    }
}
