package dev.lucerna.testing;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;

/** Seeded random numbers, with the choices that generated scenes need. */
@SuppressWarnings("serial") // Never serialised.
public final class Dice extends Random {
    public Dice(long seed) {
        super(seed);
    }

    public <T> T pick(List<T> options) {
        return options.get(nextInt(options.size()));
    }

    /** Returns a point that is at most {@code reach} from the origin along each axis. */
    public Vector3d vector(double reach) {
        return new Vector3d(nextDouble(-1, 1), nextDouble(-1, 1), nextDouble(-1, 1)).mul(reach);
    }
}
