package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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

    private static final int NONE = -1;

    /** For each entry, its stand-in or else its own path. */
    final @Nullable StatePath[] runPaths;

    final List<StatePath> members = new ArrayList<>();

    /** The stand-ins whose states have allowed entries to change places. */
    final List<StatePath> orderless = new ArrayList<>();

    /** The entries that lie between the first and the last of some stand-in's. */
    final BitSet spanned = new BitSet();

    /** Whether any entry comes before one that OSG draws first. */
    boolean reordered;

    private final Chunk chunk;
    private final boolean hasDepth;
    private final List<Run> runs = new ArrayList<>();
    private final int[] runOfEntry;

    /** No more entries may join a run before this one. */
    private int floor;

    private record Run(StatePath standIn, int hash, int firstEntry) {}

    /** Plans for a settled chunk, given what the cull has met before it and how many cameras may have a copy of it. */
    MergePlan(Chunk chunk, Bins bins, int copies) {
        this.chunk = chunk;
        hasDepth = bins.hasDepth;
        runPaths = Arrays.copyOf(chunk.entries.paths, chunk.size());
        runOfEntry = new int[chunk.size()];
        Arrays.fill(runOfEntry, NONE);
        var counts = new HashMap<StatePath, Integer>();
        var passed = new HashSet<StatePath>();
        for (int slot = 0; slot < chunk.slotCount(); slot++) {
            counts.merge(chunk.slots.path(slot), 1, Integer::sum);
        }
        for (int from = chunk.plainFrom(); from < chunk.size() && runs.size() * PATHS_PER_STAND_IN <= chunk.size(); ) {
            StatePath path = requireNonNull(runPaths[from]);
            int to = from + 1;
            while (to < chunk.size() && runPaths[to] == path) {
                to++;
            }
            boolean takesItsTurnHere = !bins.hasMet(path) && !path.asksForSorting();
            boolean own = requireNonNull(counts.get(path)) == to - from && path.entryCount <= (to - from) * copies;
            if (takesItsTurnHere && own && !haveDrawCallback(from, to)) {
                addMember(path, from, to);
            } else if (takesItsTurnHere && passed.add(path)) {
                // All that has this path, wherever it lies, is drawn at this point.
                floor = runs.size();
            }
            from = to;
        }
    }

    /** Returns whether merging some of a chunk's paths could pay. */
    static boolean areEnough(int paths, Chunk chunk) {
        return paths >= FEWEST_PATHS && paths * SLOTS_PER_PATH >= chunk.slotCount();
    }

    boolean pays() {
        return areEnough(members.size(), chunk) && members.size() >= runs.size() * PATHS_PER_STAND_IN;
    }

    private void addMember(StatePath path, int from, int to) {
        members.add(path);
        State state = path.resolveForNow();
        int hash = state.hashApartFromLook();
        boolean free = hasDepth && StateNeeds.isOrderless(state);
        for (int entry = from; entry < to; entry++) {
            boolean movable = free && staysInItsBox(entry);
            int run = firstLike(path, hash, movable ? floor : Math.max(floor, runs.size() - 1));
            if (run < runs.size() - 1) {
                run = firstLike(path, hash, lastRunNear(entry, run));
            }
            if (run == runs.size()) {
                open(new Run(path.standIn(), hash, entry), free);
            }
            floor = movable ? floor : run;
            reordered |= run < runs.size() - 1;
            runOfEntry[entry] = run;
            runPaths[entry] = runs.get(run).standIn;
            spanned.set(runs.get(run).firstEntry, entry);
        }
    }

    /** A callback may edit its own state before it draws. */
    private boolean haveDrawCallback(int from, int to) {
        for (int entry = from; entry < to; entry++) {
            if (requireNonNull(chunk.entries.geometries[entry]).getDrawCallback() != null) {
                return true;
            }
        }
        return false;
    }

    private void open(Run run, boolean free) {
        run.standIn.resolveForNow();
        runs.add(run);
        if (free) {
            orderless.add(run.standIn);
        }
    }

    /** Returns the first run from one on that can draw a path, or else the number of runs. */
    private int firstLike(StatePath path, int hash, int from) {
        int run = from;
        while (run < runs.size() && !(runs.get(run).hash == hash && path.isLike(runs.get(run).standIn))) {
            run++;
        }
        return run;
    }

    /** Returns the last run with an entry near this one, or {@code known} if that is later. */
    private int lastRunNear(int entry, int known) {
        Boxes boxes = chunk.entries.boxes;
        int last = known;
        for (int first = 0; first < entry; first += Chunk.BLOCK) {
            boolean clear = boxes.isClearOf(entry, chunk.hull.blocks, first / Chunk.BLOCK, CLEARANCE);
            for (int other = first; !clear && other < first + Chunk.BLOCK && other < entry; other++) {
                if (runOfEntry[other] > last && !boxes.isClearOf(entry, boxes, other, CLEARANCE)) {
                    last = runOfEntry[other];
                }
            }
        }
        return last;
    }

    /** Points and lines are as wide as pixels, however small those are beside their boxes. */
    private boolean staysInItsBox(int entry) {
        Geometry geometry = requireNonNull(chunk.entries.geometries[entry]);
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            if (geometry.getPrimitiveSet(i).mode().corners() < 3) {
                return false;
            }
        }
        return !chunk.entries.restless[entry] && Chunk.hasTrueBox(geometry);
    }
}
