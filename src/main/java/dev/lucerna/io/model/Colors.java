package dev.lucerna.io.model;

import java.util.stream.IntStream;
import org.joml.Vector4d;
import org.joml.Vector4dc;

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

    /** Returns red, green and blue. */
    static double[] toLinear(Vector4dc color) {
        return IntStream.range(0, 3)
                .mapToDouble(color::get)
                .map(display -> clamp(display <= 0.04045 ? display / 12.92 : Math.pow((display + 0.055) / 1.055, 2.4)))
                .toArray();
    }

    static double clamp(double share) {
        return share > 0 ? Math.min(1, share) : 0;
    }
}
