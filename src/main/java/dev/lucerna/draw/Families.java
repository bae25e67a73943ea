package dev.lucerna.draw;

import dev.lucerna.state.State;
import java.util.Arrays;

/** Sorts the states of a stage into families, which differ at most in their looks. Each goes by its first's index. */
final class Families {
    /** A state is compared with the last few families that have about its hash. */
    private static final int MOST_BUCKETS = 512;

    private static final int BUCKETS_PER_STATE = 4;
    private static final int FAMILIES_TO_TRY = 4;
    private static final int NONE = -1;

    private final int[] lastInBucket = new int[MOST_BUCKETS];
    private int[] earlierInBucket = {};
    private int[] families = {};
    private int bucketMask;

    /** Sorts the first of some states, given their {@link State#hashApartFromLook hashes}. */
    void sort(State[] states, int[] hashes, int count, boolean skinsMayDiffer) {
        if (families.length < count) {
            families = new int[states.length];
            earlierInBucket = new int[states.length];
        }
        bucketMask = Math.min(MOST_BUCKETS, BUCKETS_PER_STATE * Integer.highestOneBit(2 * count + 1)) - 1;
        Arrays.fill(lastInBucket, 0, bucketMask + 1, NONE);
        for (int i = 0; i < count; i++) {
            families[i] = place(i, states, hashes, skinsMayDiffer);
        }
    }

    int of(int index) {
        return families[index];
    }

    private int place(int index, State[] states, int[] hashes, boolean skinsMayDiffer) {
        int bucket = hashes[index] & bucketMask;
        int other = lastInBucket[bucket];
        for (int tries = 0; other != NONE && tries < FAMILIES_TO_TRY; tries++, other = earlierInBucket[other]) {
            if (hashes[other] == hashes[index] && states[index].equalsApartFromLook(states[other], skinsMayDiffer)) {
                return other;
            }
        }
        earlierInBucket[index] = lastInBucket[bucket];
        lastInBucket[bucket] = index;
        return index;
    }
}
