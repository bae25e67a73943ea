package dev.lucerna.internal;

import org.joml.Vector4dc;

/** Lays numbers out for a driver. */
public final class Packing {
    /** The length of one face of a packed material. */
    public static final int MATERIAL_FLOATS = 16;

    private Packing() {}

    /** Stores four numbers. */
    public static void put(Vector4dc vector, float[] dest, int offset) {
        dest[offset] = (float) vector.x();
        dest[offset + 1] = (float) vector.y();
        dest[offset + 2] = (float) vector.z();
        dest[offset + 3] = (float) vector.w();
    }
}
