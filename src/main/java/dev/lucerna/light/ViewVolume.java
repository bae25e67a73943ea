package dev.lucerna.light;

import dev.lucerna.math.RowMajor;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The part of eye space that a projection shows. Depths count along -Z. */
final class ViewVolume {
    static final int CORNERS = 8;

    /** How many times farther than the near plane an infinite far plane is taken to be. */
    private static final double ENDLESS = 1e4;

    private final Matrix4d inverse = new Matrix4d();
    private final Vector3d onward = new Vector3d();

    double near;
    double far;
    boolean perspective;

    /** Returns false for a projection that shows nothing. */
    boolean set(Matrix4dc projection) {
        if (!RowMajor.invert(inverse.set(projection))) {
            return false;
        }
        perspective = projection.m23() != 0;
        double first = -inverse.transformProject(onward.set(0, 0, -1)).z;
        double last = -inverse.transformProject(onward.set(0, 0, 1)).z;
        if (!Double.isFinite(last) || (perspective && last <= 0)) {
            last = ENDLESS * first;
        }
        near = Math.min(first, last);
        far = Math.max(first, last);
        perspective &= near > 0;
        return near < far && Double.isFinite(far - near);
    }

    /** Gives a corner of the stretch between two depths. */
    Vector3d corner(int corner, double from, double to, Vector3d dest) {
        double x = (corner & 1) == 0 ? -1 : 1;
        double y = (corner & 2) == 0 ? -1 : 1;
        inverse.transformProject(dest.set(x, y, -1));
        inverse.transformProject(onward.set(x, y, 0.5));
        return dest.lerp(onward, (((corner & 4) == 0 ? from : to) + dest.z) / (dest.z - onward.z));
    }
}
