package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the entries of a chunk whose state paths nothing else has, and gives those of one family common stand-ins. */
final class MergePlan {
    /** A merge needs this many paths to be worth keeping, and that many for each stand-in. */
    private static final int FEWEST_PATHS = 32;

    private static final int PATHS_PER_STAND_IN = 4;

    /** A merged chunk is drawn as instances. With more slots than this for each path, baking it is better. */
    private static final int SLOTS_PER_PATH = 8;

    /** A plan that counts on the size of pixels holds until they are this much larger. */
    private static final double ROOM_TO_ZOOM = 1.5;

    /** With more, planning for a chunk takes about as long as drawing it unmerged. */
    private static final int BOX_TESTS_PER_ENTRY = 32;

    /** The first entry that it may take. */
    final int from;

    /** For each entry, its stand-in or else its own path. */
    final @Nullable StatePath[] runPaths;

    /** The members' own paths. */
    final List<StatePath> paths = new ArrayList<>();

    final Runs runs;
    final Terms terms;

    private final Chunk chunk;
    private final List<Family> families;
    private final Map<@Nullable StatePath, Integer> counts = new HashMap<>();
    private final BitSet own = new BitSet();

    /** The first entry with each of the other paths. All that has the path, wherever it lies, is drawn there. */
    private final BitSet barriers = new BitSet();

    /** Whether a state set may have been edited since the last plan's members were read. */
    private final boolean edited;

    private int newcomerCount;

    /**
     * What a plan goes by.
     *
     * @param copies how many cameras may have a copy of each entry
     * @param sorted whether it takes entries that ask to be sorted
     * @param skins whether states that differ in their {@link Skins} are of one family
     * @param gap how far apart any two entries that change places are, or 0 if lines only pass offset faces
     */
    record Terms(boolean hasDepth, int copies, boolean sorted, boolean skins, double gap) {
        Terms withoutSorted() {
            return new Terms(hasDepth, copies, false, skins, gap);
        }

        Terms withSkins() {
            return new Terms(hasDepth, copies, sorted, true, gap);
        }

        Terms withGap(double newGap) {
            return new Terms(hasDepth, copies, sorted, skins, newGap);
        }
    }

    private MergePlan(Chunk chunk, int from, Terms terms, Predicate<StatePath> met, boolean edited) {
        this.chunk = chunk;
        this.from = from;
        this.terms = terms;
        this.edited = edited;
        runs = new Runs(chunk, terms.gap);
        runPaths = Arrays.copyOf(chunk.entries.paths, chunk.size());
        families = new ArrayList<>(chunk.entries.members.families());
        families.forEach(Family::refresh);
        findOwnPaths(met);
        if (areEnough(paths.size(), chunk) && readMembers()) {
            deal();
        }
    }

    /**
     * Plans for a settled chunk from an entry on, given what the cull has met and how many cameras may have a copy.
     *
     * @param pixel the greatest {@link Space#pixelDiagonal} to allow for
     * @return null if no merge pays
     */
    static @Nullable MergePlan of(Chunk chunk, int from, Bins bins, int copies, double pixel) {
        var terms = new Terms(bins.hasDepth, copies, true, false, 0);
        MergePlan plan = new MergePlan(chunk, from, terms, bins::hasMet, true).improve(bins, pixel);
        if (!plan.pays() && plan.families.stream().anyMatch(family -> family.sorted)) {
            plan = new MergePlan(chunk, from, terms.withoutSorted(), bins::hasMet, true).improve(bins, pixel);
        }
        return plan.pays() ? plan : null;
    }

    /**
     * Plans for a chunk in which entries have come or gone since a merge, or returns null if that pays no more.
     * No cull has begun, so it takes no path for met.
     */
    static @Nullable MergePlan after(Merge former, Chunk chunk, int from) {
        var plan = new MergePlan(chunk, from, former.terms, path -> false, former.states.seeEdit());
        return plan.pays() ? plan : null;
    }

    /** Returns whether merging some of a chunk's paths could pay. */
    static boolean areEnough(int paths, Chunk chunk) {
        return paths >= FEWEST_PATHS && paths * SLOTS_PER_PATH >= chunk.slotCount();
    }

    /** Returns whether an entry has a path that few others have. */
    static boolean mayBeOwn(@Nullable StatePath path) {
        return path != null && path.entryCount <= SLOTS_PER_PATH;
    }

    /** Returns whether many paths of their own come just before an entry. A live row there would keep them unmerged. */
    static boolean areEnoughBefore(Entries entries, int end) {
        int own = 0;
        for (int entry = end - 1; entry >= 0 && entries.isPlain(entry) && own < 2 * FEWEST_PATHS; entry--) {
            own += mayBeOwn(entries.paths[entry]) ? 1 : 0;
        }
        return own == 2 * FEWEST_PATHS;
    }

    private static boolean hasManySkins(Chunk chunk, int from) {
        int count = 0;
        for (int entry = from; entry < chunk.size() && count < Skins.FEWEST; entry++) {
            StatePath path = chunk.entries.paths[entry];
            count += path != null && Skins.has(path.resolveForNow()) ? 1 : 0;
        }
        return count == Skins.FEWEST;
    }

    /** Returns how many pixels the lines and points of a chunk reach beyond their boxes, or 0 if it has none. */
    static double widestMargin(Chunk chunk, int from) {
        double widest = 0;
        for (int entry = from; entry < chunk.size(); entry++) {
            StatePath path = chunk.entries.paths[entry];
            if (path != null) {
                State state = path.resolveForNow();
                Freedom freedom = Freedom.of(requireNonNull(chunk.entries.geometries[entry]), state);
                widest = Math.max(widest, freedom.margin(state));
            }
        }
        return widest;
    }

    /** Returns whether the last plan had read most of the states, and ruled out most neighbours. */
    boolean wasCheap() {
        return 2 * newcomerCount < chunk.size() && runs.neighbours.testCount < BOX_TESTS_PER_ENTRY * chunk.size();
    }

    /** Returns a plan that counts on skins, and then on the size of pixels, as far as that is needed. */
    private MergePlan improve(Bins bins, double pixel) {
        MergePlan plan = this;
        if (!pays() && hasManySkins(chunk, from)) {
            plan = new MergePlan(chunk, from, terms.withSkins(), bins::hasMet, true);
        }
        double gap = plan.pays() ? 0 : ROOM_TO_ZOOM * 2 * widestMargin(chunk, from) * pixel;
        if (gap > 0 && Double.isFinite(gap)) {
            plan = new MergePlan(chunk, from, plan.terms.withGap(gap), bins::hasMet, true);
        }
        return plan;
    }

    private boolean pays() {
        return runs.count() > 0 && isFew(runs.count()) && runs.areSortedOnesWorthIt(PATHS_PER_STAND_IN);
    }

    private boolean isFew(int standIns) {
        return standIns * PATHS_PER_STAND_IN <= paths.size();
    }

    private void findOwnPaths(Predicate<StatePath> met) {
        var passed = new HashSet<StatePath>();
        for (int first = from, to = from; first < chunk.size(); first = to) {
            StatePath path = runPaths[first];
            while (to < chunk.size() && runPaths[to] == path) {
                to++;
            }
            if (path == null || met.test(path) || (!terms.sorted && !isKnown(first) && path.asksForSorting())) {
                continue;
            }
            if (isOwn(path, to - first) && !haveDrawCallback(first, to)) {
                paths.add(path);
                own.set(first, to);
            } else if (passed.add(path) && !path.asksForSorting()) {
                barriers.set(first);
            }
        }
    }

    private boolean isKnown(int entry) {
        return !edited && chunk.entries.members.get(entry) != null;
    }

    /** Returns whether only some entries that follow one another, and their copies, have a path. */
    private boolean isOwn(StatePath path, int count) {
        if (path.entryCount <= count || path.entryCount > count * terms.copies) {
            return path.entryCount <= count;
        }
        if (counts.isEmpty()) {
            for (StatePath each : runPaths) {
                counts.merge(each, 1, Integer::sum);
            }
        }
        return requireNonNull(counts.get(path)) == count;
    }

    /** A callback may edit its own state before it draws. */
    private boolean haveDrawCallback(int first, int to) {
        for (int entry = first; entry < to; entry++) {
            // A geometry that gets one is recorded afresh.
            if (chunk.entries.members.get(entry) == null
                    && requireNonNull(chunk.entries.geometries[entry]).getDrawCallback() != null) {
                return true;
            }
        }
        return false;
    }

    /** Returns false if there are too many families. */
    private boolean readMembers() {
        int start = chunk.entries.members.nextToFound(chunk.size());
        for (int i = 0; i < chunk.size() && isFew(families.size()); i++) {
            int entry = (start + i) % chunk.size();
            if (own.get(entry)) {
                runs.members[entry] = read(entry);
            }
        }
        return isFew(families.size());
    }

    private Member read(int entry) {
        StatePath path = requireNonNull(runPaths[entry]);
        Member former = chunk.entries.members.get(entry);
        if (former != null
                && mayHave(entry, former.freedom)
                && (edited ? former.isCurrent(path) : former.isOfPresentFamily())) {
            return former;
        }
        newcomerCount++;
        State state = path.resolveForNow();
        Freedom freedom = Freedom.of(requireNonNull(chunk.entries.geometries[entry]), state);
        return new Member(state, familyOf(path, state), mayHave(entry, freedom) ? freedom : Freedom.NONE);
    }

    private boolean mayHave(int entry, Freedom freedom) {
        return freedom == Freedom.NONE
                || (terms.hasDepth && !(chunk.entries.restless[entry] && freedom.goesByBoxes(terms.gap > 0)));
    }

    private void deal() {
        for (int entry = from; entry < chunk.size() && isFew(runs.count()); entry++) {
            if (own.get(entry)) {
                runPaths[entry] = runs.add(entry);
            } else if (barriers.get(entry)) {
                runs.close();
            }
        }
    }

    private Family familyOf(StatePath path, State state) {
        int hash = state.hashApartFromLook(terms.skins);
        for (int i = 0; i < families.size(); i++) {
            if (families.get(i).mayAdmit(hash) && families.get(i).admits(path)) {
                return families.get(i);
            }
        }
        var family = new Family(path, terms.skins);
        families.add(family);
        return family;
    }
}
