package dev.lucerna.pick;

import dev.lucerna.math.Frustum;
import dev.lucerna.math.SphereView;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** The space behind an area of the picture. Unlike a ray, it can be taken into a flattened space. */
final class Volume implements Region {
    /** Distances this close, as a share, are taken to be level. */
    private static final double LEVEL = Math.ulp(2f);

    private final Frustum inWorld = new Frustum();
    private final Frustum frustum = new Frustum();

    /** The coefficients of a local point's distance along the ray. */
    private final Vector4d distance = new Vector4d();

    private double far;

    /** Becomes what a probe covers in the space that {@code model} leads out of. */
    void set(Probe probe, Matrix4dc model) {
        frustum.setLocal(probe.enclose(inWorld), model);
        if (model.isAffine()) {
            Vector3dc direction = probe.ray.direction();
            model.transformTranspose(distance.set(direction, -direction.dot(probe.ray.origin())));
        } else {
            distance.set(0, 0, 0, Double.NEGATIVE_INFINITY);
        }
    }

    /** Leaves out what lies beyond a distance. */
    void endAt(double limit) {
        far = limit + LEVEL * Math.abs(limit);
    }

    @Override
    public double entry(float[] boxes, int at) {
        double halfX = ((double) boxes[at + 3] - boxes[at]) / 2;
        double halfY = ((double) boxes[at + 4] - boxes[at + 1]) / 2;
        double halfZ = ((double) boxes[at + 5] - boxes[at + 2]) / 2;
        double x = boxes[at] + halfX;
        double y = boxes[at + 1] + halfY;
        double z = boxes[at + 2] + halfZ;
        if (halfX < 0 || frustum.test(x, y, z, halfX, halfY, halfZ) == Frustum.Containment.OUTSIDE) {
            return MISS;
        }
        double reach = Math.abs(distance.x) * halfX + Math.abs(distance.y) * halfY + Math.abs(distance.z) * halfZ;
        return distance.dot(x, y, z, 1) - reach;
    }

    @Override
    public double limit() {
        return far;
    }

    @Override
    public boolean misses(SphereView sphere) {
        return frustum.excludes(sphere);
    }
}
