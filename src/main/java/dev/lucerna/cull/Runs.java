package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deals a chunk's members out to stand-ins, in traversal order. Each joins the first of its family that comes after
 * everything that it might have to be drawn after. Those whose bin sorts them need only one for each family.
 */
final class Runs {
    private static final List<Freedom> FREEDOMS = List.of(Freedom.values());

    private static final int FEW_SORTED_RUNS = 8;

    /** For each entry, null unless it has a stand-in. It becomes the column of the chunk's {@link Members}. */
    final @Nullable Member[] members;

    /** Whether any entry comes before one that OSG draws first. */
    boolean reordered;

    /** Whether any does so because their boxes lie apart. */
    boolean reorderedByBoxes;

    final Neighbours neighbours;

    private final double gap;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Family, Run> sortedRuns = new LinkedHashMap<>();
    private final List<Grant> grants = new ArrayList<>();

    /** For each freedom, the first run that entries with it may still join. */
    private final int[] floors = new int[FREEDOMS.size()];

    private int sortedCount;

    /** What a family's state has to go on allowing. */
    record Grant(Family family, Freedom freedom) {
        /** Returns whether it holds where entries are some pixels apart. */
        boolean holds(double pixels) {
            State state = family.state;
            return freedom.isGivenBy(state) && 2 * freedom.margin(state) <= pixels;
        }
    }

    /** The members that share a stand-in. */
    static final class Run {
        final Family family;
        final StatePath standIn;
        private final Set<Freedom> granted = EnumSet.noneOf(Freedom.class);
        private final int firstEntry;
        private int lastEntry;

        private Run(Family family, int firstEntry) {
            this.family = family;
            this.firstEntry = firstEntry;
            standIn = family.model.standIn();
            standIn.needsSorting = family.sorted;
        }
    }

    Runs(Chunk chunk, double gap) {
        this.gap = gap;
        members = new Member[chunk.entries.rows.length];
        neighbours = new Neighbours(chunk, gap);
    }

    int count() {
        return runs.size() + sortedRuns.size();
    }

    boolean areAllSorted() {
        return runs.isEmpty();
    }

    /** Returns whether the runs of sorted members are few, or have some number of members each on average. */
    boolean areSortedOnesWorthIt(int membersEach) {
        return sortedRuns.size() <= Math.max(FEW_SORTED_RUNS, sortedCount / membersEach);
    }

    List<Run> all() {
        return Stream.concat(runs.stream(), sortedRuns.values().stream()).toList();
    }

    List<Family> families() {
        return all().stream().map(run -> run.family).distinct().toList();
    }

    /** Returns what has to hold for the entries to keep their new order. */
    List<Grant> grants() {
        return reordered ? grants : List.of();
    }

    /** Returns the entries that lie between the first and the last of some run's. */
    BitSet spanned() {
        var spanned = new BitSet();
        runs.forEach(run -> spanned.set(run.firstEntry, run.lastEntry));
        return spanned;
    }

    /** Takes note that something else is drawn at this point, which nothing may pass. */
    void close() {
        Arrays.fill(floors, runs.size());
    }

    /** Deals out the next of the {@link #members}, and returns its stand-in. */
    StatePath add(int entry) {
        Member member = requireNonNull(members[entry]);
        if (member.family.sorted) {
            sortedCount++;
            return sortedRuns.computeIfAbsent(member.family, family -> new Run(family, entry)).standIn;
        }
        boolean byBoxes = member.freedom.goesByBoxes(gap > 0);
        int number = firstOf(member.family, floors[member.freedom.ordinal()]);
        if (byBoxes && runs.size() > 1 && number < runs.size()) {
            int near = neighbours.lastRunNear(entry, member, number, runs.size());
            number = firstOf(member.family, near);
        } else {
            member.company = Neighbours.Company.UNKNOWN;
        }
        if (number == runs.size()) {
            runs.add(new Run(member.family, entry));
        }
        neighbours.add(entry, member, number);
        reordered |= number < runs.size() - 1;
        reorderedByBoxes |= byBoxes && number < runs.size() - 1;
        Run run = runs.get(number);
        run.lastEntry = entry;
        if (run.granted.add(member.freedom)) {
            grant(number, member.freedom);
        }
        return run.standIn;
    }

    private void grant(int run, Freedom freedom) {
        for (Freedom later : FREEDOMS) {
            if (!later.passesAny(freedom) && !later.passesClear(freedom, gap > 0)) {
                floors[later.ordinal()] = Math.max(floors[later.ordinal()], run);
            }
        }
        if (freedom != Freedom.NONE) {
            grants.add(new Grant(runs.get(run).family, freedom));
        }
    }

    /** Returns the first run of a family from one on, or else the number of runs. */
    private int firstOf(Family family, int first) {
        int run = first;
        while (run < runs.size() && runs.get(run).family != family) {
            run++;
        }
        return run;
    }
}
