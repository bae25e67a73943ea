package dev.lucerna.io.model;

import org.joml.Vector3d;

/** Collects positions as floats. Those in map coordinates are kept relative to an origin, so that they stay exact. */
final class Positions {
    /** From here on, floats are further apart than a thousandth. */
    static final double FAR = 16384;

    final Floats numbers = new Floats();
    final Vector3d origin = new Vector3d();

    void add(double x, double y, double z) {
        if (numbers.size() == 0) {
            origin.set(originFor(x), originFor(y), originFor(z));
        }
        numbers.add(x - origin.x, y - origin.y, z - origin.z);
    }

    int size() {
        return numbers.size() / 3;
    }

    Vector3d get(int index, Vector3d dest) {
        return dest.set(numbers.get(3 * index), numbers.get(3 * index + 1), numbers.get(3 * index + 2));
    }

    private static double originFor(double first) {
        return Math.abs(first) >= FAR && Double.isFinite(first) ? Math.rint(first) : 0;
    }
}
