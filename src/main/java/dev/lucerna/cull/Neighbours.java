package dev.lucerna.cull;

import java.util.Arrays;

/**
 * Finds the last of the {@link Runs} with a member near an entry. One that has been found to have none need only be
 * tested against newcomers. Members that have moved since do not count as near, since none may pass them by its box.
 */
final class Neighbours {
    /** Boxes with a gap of less than this share of their size may be at one depth as far as the depth buffer knows. */
    private static final double CLEARANCE = 1.0 / 16;

    /** With more, it is quicker to search by blocks. */
    private static final int FEW_NEWCOMERS = 32;

    private static final int NO_RUN = -1;

    /** How many pairs of boxes it has tested. */
    int testCount;

    private final Chunk chunk;
    private final double gap;
    private final int[] runOfEntry;

    /** The first few members so far that the last plan did not have. */
    private final int[] newcomers = new int[FEW_NEWCOMERS];

    private int newcomerCount;

    /** Whether any earlier member is near one. */
    enum Company {
        UNKNOWN,
        NONE,
        SOME
    }

    Neighbours(Chunk chunk, double gap) {
        this.chunk = chunk;
        this.gap = gap;
        runOfEntry = new int[chunk.size()];
        Arrays.fill(runOfEntry, NO_RUN);
    }

    /** Takes note of the run that the next member has joined. */
    void add(int entry, Member member, int run) {
        runOfEntry[entry] = run;
        if (isNewcomer(entry, member) && newcomerCount < FEW_NEWCOMERS) {
            newcomers[newcomerCount++] = entry;
        }
    }

    /** Returns the last run with a member near the next one, or {@code earliest} if that is later. */
    int lastRunNear(int entry, Member member, int earliest, int runCount) {
        // Ruling out every neighbour takes longer, and pays only where a chunk is planned again and again.
        if (member.company == Company.SOME || isNewcomer(entry, member)) {
            return earliest == runCount - 1 ? earliest : search(entry, earliest);
        }
        boolean onlyNewcomers = member.company == Company.NONE && newcomerCount < FEW_NEWCOMERS;
        int near = onlyNewcomers ? searchNewcomers(entry) : search(entry, NO_RUN);
        member.company = near == NO_RUN ? Company.NONE : Company.SOME;
        return Math.max(near, earliest);
    }

    private boolean isNewcomer(int entry, Member member) {
        return member != chunk.entries.members.get(entry);
    }

    private int searchNewcomers(int entry) {
        int last = NO_RUN;
        for (int i = 0; i < newcomerCount; i++) {
            last = laterIfNear(entry, newcomers[i], last);
        }
        return last;
    }

    private int search(int entry, int earliest) {
        int last = earliest;
        for (int first = 0; first < entry; first += Chunk.BLOCK) {
            boolean clear = isClearOf(entry, chunk.hull.blocks, first / Chunk.BLOCK);
            for (int other = first; !clear && other < first + Chunk.BLOCK && other < entry; other++) {
                last = laterIfNear(entry, other, last);
            }
        }
        return last;
    }

    private int laterIfNear(int entry, int other, int run) {
        return runOfEntry[other] > run && !isClearOf(entry, chunk.entries.boxes, other) ? runOfEntry[other] : run;
    }

    private boolean isClearOf(int entry, Boxes others, int other) {
        testCount++;
        return chunk.entries.boxes.isClearOf(entry, others, other, gap, CLEARANCE);
    }
}
