package dev.lucerna.cull;

/**
 * Where a chunk ends though it has room: before a live row that would keep many entries from merging, and between paged
 * rows and many others, which each file that comes or goes would otherwise have batched again.
 */
final class Seams {
    /** So many entries are worth calls of their own. */
    private static final int MANY = Chunk.CAPACITY / 4;

    /** One that could be merged counts as this many. */
    private static final int WEIGHT_OF_OWN_PATH = 4;

    private Seams() {}

    /** Returns whether one lies between the entries before {@code end} and those from {@code start} on. */
    static boolean liesBetween(Entries earlier, int end, Entries later, int start) {
        if (end == 0 || start == later.size) {
            return false;
        }
        boolean pagedNext = later.sight.isPaged(start);
        if (pagedNext != earlier.sight.isPaged(end - 1)) {
            return pagedNext ? areManyUnpaged(earlier, end - 1, -1) : areManyUnpaged(later, start, 1);
        }
        return !pagedNext && later.isVisited(start) && MergePlan.areEnoughBefore(earlier, end);
    }

    private static boolean areManyUnpaged(Entries entries, int first, int step) {
        int weight = 0;
        for (int entry = first;
                weight < MANY && entry >= 0 && entry < entries.size && !entries.sight.isPaged(entry);
                entry += step) {
            weight += MergePlan.mayBeOwn(entries.paths[entry]) ? WEIGHT_OF_OWN_PATH : 1;
        }
        return weight >= MANY;
    }
}
