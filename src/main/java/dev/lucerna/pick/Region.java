package dev.lucerna.pick;

import dev.lucerna.math.SphereView;

/** What a search can reach, in some node's space. */
interface Region {
    /** The answer of {@link #entry} for a box that is out of reach. It fails every comparison. */
    double MISS = Double.NaN;

    /** Returns the least distance at which anything in a box could be hit. The box is three minima and three maxima. */
    double entry(float[] boxes, int at);

    /** Returns the greatest distance that is still of interest. */
    double limit();

    boolean misses(SphereView sphere);
}
