package dev.lucerna.pick;

import dev.lucerna.math.Frustum;
import dev.lucerna.math.SphereView;

/** The space behind an area of the picture. Unlike a ray, it can be taken into a flattened space. */
final class Volume implements Region {
    final Frustum frustum = new Frustum();

    @Override
    public double entry(float[] boxes, int at) {
        double halfX = ((double) boxes[at + 3] - boxes[at]) / 2;
        double halfY = ((double) boxes[at + 4] - boxes[at + 1]) / 2;
        double halfZ = ((double) boxes[at + 5] - boxes[at + 2]) / 2;
        boolean outside = halfX < 0
                || frustum.test(boxes[at] + halfX, boxes[at + 1] + halfY, boxes[at + 2] + halfZ, halfX, halfY, halfZ)
                        == Frustum.Containment.OUTSIDE;
        return outside ? MISS : 0;
    }

    @Override
    public double limit() {
        return 0;
    }

    @Override
    public boolean misses(SphereView sphere) {
        return frustum.excludes(sphere);
    }
}
