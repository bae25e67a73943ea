package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries of a chunk whose state paths nothing else has, and gives those of one family a common stand-in. An
 * entry joins the first stand-in that comes after everything that it might have to be drawn after.
 */
final class MergePlan {
    /** A merge needs this many paths to be worth keeping, and that many for each stand-in. */
    private static final int FEWEST_PATHS = 32;

    private static final int PATHS_PER_STAND_IN = 4;

    /** A merged chunk is drawn as instances. With more slots than this for each path, baking it is better. */
    private static final int SLOTS_PER_PATH = 8;

    /** Boxes with a gap of less than this share of their size may be at one depth as far as the depth buffer knows. */
    private static final double CLEARANCE = 1.0 / 16;

    /** A plan that counts on the size of pixels holds until they are this much larger. */
    private static final double ROOM_TO_ZOOM = 1.5;

    private static final int NONE = -1;
    private static final List<Freedom> FREEDOMS = List.of(Freedom.values());

    /** The first entry that it may take. */
    final int from;

    /** For each entry, its stand-in or else its own path. */
    final @Nullable StatePath[] runPaths;

    final List<StatePath> members = new ArrayList<>();

    /** What the stand-ins' states have to go on allowing, if entries have changed places. */
    final List<Grant> grants = new ArrayList<>();

    /** The entries that lie between the first and the last of some stand-in's. */
    final BitSet spanned = new BitSet();

    /** Whether any entry comes before one that OSG draws first. */
    boolean reordered;

    /** Whether states that differ in their {@link Skins} are of one family. */
    final boolean skins;

    /** How far apart any two entries that have changed places are, or 0 if lines have only passed offset faces. */
    final double gap;

    private final Chunk chunk;
    private final boolean hasDepth;
    private final List<Run> runs = new ArrayList<>();
    private final int[] runOfEntry;

    /** For each freedom, the first run that entries with it may still join. */
    private final int[] floors = new int[FREEDOMS.size()];

    record Grant(StatePath standIn, Freedom freedom) {
        /** Returns whether it holds where entries are some pixels apart. */
        boolean holds(double pixels) {
            State state = standIn.resolveForNow();
            return freedom.isGivenBy(state) && 2 * freedom.margin(state) <= pixels;
        }
    }

    private record Run(StatePath standIn, int hash, int firstEntry, Set<Freedom> granted) {}

    private MergePlan(Chunk chunk, int from, Bins bins, int copies, boolean skins, double gap) {
        this.chunk = chunk;
        this.from = from;
        this.skins = skins;
        this.gap = gap;
        hasDepth = bins.hasDepth;
        runPaths = Arrays.copyOf(chunk.entries.paths, chunk.size());
        runOfEntry = new int[chunk.size()];
        Arrays.fill(runOfEntry, NONE);
        var counts = new HashMap<StatePath, Integer>();
        var passed = new HashSet<StatePath>();
        for (int slot = 0; slot < chunk.slotCount(); slot++) {
            counts.merge(chunk.slots.path(slot), 1, Integer::sum);
        }
        for (int first = from; first < chunk.size() && runs.size() * PATHS_PER_STAND_IN <= chunk.size(); ) {
            StatePath path = runPaths[first];
            int to = first + 1;
            while (to < chunk.size() && runPaths[to] == path) {
                to++;
            }
            if (path != null && !bins.hasMet(path) && !path.asksForSorting()) {
                boolean own =
                        requireNonNull(counts.get(path)) == to - first && path.entryCount <= (to - first) * copies;
                if (own && !haveDrawCallback(first, to)) {
                    addMember(path, first, to);
                } else if (passed.add(path)) {
                    // All that has this path, wherever it lies, is drawn at this point.
                    Arrays.fill(floors, runs.size());
                }
            }
            first = to;
        }
    }

    /**
     * Plans for a settled chunk from an entry on, given what the cull has met and how many cameras may have a copy.
     *
     * @param pixel the greatest {@link Space#pixelDiagonal} to allow for
     * @return null if no merge pays
     */
    static @Nullable MergePlan of(Chunk chunk, int from, Bins bins, int copies, double pixel) {
        var plan = new MergePlan(chunk, from, bins, copies, false, 0);
        if (!plan.pays() && hasManySkins(chunk, from)) {
            plan = new MergePlan(chunk, from, bins, copies, true, 0);
        }
        double gap = plan.pays() ? 0 : ROOM_TO_ZOOM * 2 * widestMargin(chunk, from) * pixel;
        if (gap > 0 && Double.isFinite(gap)) {
            plan = new MergePlan(chunk, from, bins, copies, plan.skins, gap);
        }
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

    private boolean pays() {
        return areEnough(members.size(), chunk) && members.size() >= runs.size() * PATHS_PER_STAND_IN;
    }

    private void addMember(StatePath path, int first, int to) {
        members.add(path);
        State state = path.resolveForNow();
        int hash = state.hashApartFromLook(skins);
        for (int entry = first; entry < to; entry++) {
            Freedom freedom = hasDepth && !chunk.entries.restless[entry]
                    ? Freedom.of(requireNonNull(chunk.entries.geometries[entry]), state)
                    : Freedom.NONE;
            int run = firstLike(path, hash, floors[freedom.ordinal()]);
            if (freedom.passesClear(freedom, gap > 0) && run < runs.size() - 1) {
                run = firstLike(path, hash, lastRunNear(entry, run));
            }
            if (run == runs.size()) {
                runs.add(new Run(path.standIn(), hash, entry, EnumSet.noneOf(Freedom.class)));
                runs.get(run).standIn.resolveForNow();
            }
            join(run, freedom);
            reordered |= run < runs.size() - 1;
            runOfEntry[entry] = run;
            runPaths[entry] = runs.get(run).standIn;
            spanned.set(runs.get(run).firstEntry, entry);
        }
    }

    /** A callback may edit its own state before it draws. */
    private boolean haveDrawCallback(int first, int to) {
        for (int entry = first; entry < to; entry++) {
            if (requireNonNull(chunk.entries.geometries[entry]).getDrawCallback() != null) {
                return true;
            }
        }
        return false;
    }

    private void join(int run, Freedom freedom) {
        if (!runs.get(run).granted.add(freedom)) {
            return;
        }
        for (Freedom later : FREEDOMS) {
            if (!later.passesAny(freedom) && !later.passesClear(freedom, gap > 0)) {
                floors[later.ordinal()] = Math.max(floors[later.ordinal()], run);
            }
        }
        if (freedom != Freedom.NONE) {
            grants.add(new Grant(runs.get(run).standIn, freedom));
        }
    }

    /** Returns the first run from one on that can draw a path, or else the number of runs. */
    private int firstLike(StatePath path, int hash, int first) {
        int run = first;
        while (run < runs.size() && !(runs.get(run).hash == hash && path.isLike(runs.get(run).standIn, skins))) {
            run++;
        }
        return run;
    }

    /** Returns the last run with an entry near this one, or {@code known} if that is later. */
    private int lastRunNear(int entry, int known) {
        Boxes boxes = chunk.entries.boxes;
        int last = known;
        for (int first = 0; first < entry; first += Chunk.BLOCK) {
            boolean clear = boxes.isClearOf(entry, chunk.hull.blocks, first / Chunk.BLOCK, gap, CLEARANCE);
            for (int other = first; !clear && other < first + Chunk.BLOCK && other < entry; other++) {
                if (runOfEntry[other] > last && !boxes.isClearOf(entry, boxes, other, gap, CLEARANCE)) {
                    last = runOfEntry[other];
                }
            }
        }
        return last;
    }
}
