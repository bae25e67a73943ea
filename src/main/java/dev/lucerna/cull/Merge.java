package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a chunk whose entries have state paths of their own as a few runs, each under a stand-in. That holds only as
 * long as the states stay alike and nothing else in the stage turns out to have one of the paths, so the runs are added
 * when the stage is finished. Otherwise the entries are <em>spread</em>: added one by one under their own paths.
 */
final class Merge {
    private static final long NEVER = -1;
    private static final int FRAMES_TO_PAY = 4;

    /** The first entry that it may take. */
    final int from;

    final MergePlan.Terms terms;
    final MergedStates states;
    final HeldEntries held;

    /** For each entry, its stand-in or else its own path. */
    final @Nullable StatePath[] runPaths;

    /** The {@link Space#pixelDiagonal} of the view that it was last tested for, if that matters. */
    double lastPixel;

    private final Chunk chunk;
    private final List<StatePath> paths;
    private final List<Runs.Grant> grants;
    private final BitSet spanned;

    /** How many entries were restless, if that matters: a box that has moved may have come near another. */
    private final int restlessCount;

    private final boolean allSorted;
    private final boolean reordered;
    private final boolean reorderedByBoxes;
    private final boolean cheap;
    private final boolean mended;
    private boolean stale;
    private long framesSeen;

    /** Whether some stage of the last frame to see it has its runs, and will read its states as they are. */
    private boolean inUse;

    /** Whether all its paths name it as their merge. That of another view may have the same ones. */
    private boolean claimed;

    /** The stage in which it has been spread, or has to be, and that in which a visit waits to be added. */
    private long spreadIn = NEVER;

    private long waitingIn = NEVER;
    private @Nullable BitSet shown;
    private @Nullable Space space;
    private int order;

    /** A mended one has been planned outside a cull, and so may have taken a path that something else has too. */
    Merge(Chunk chunk, MergePlan plan, boolean mended) {
        this.mended = mended;
        this.chunk = chunk;
        from = plan.from;
        held = new HeldEntries(this, chunk);
        runPaths = plan.runPaths;
        paths = plan.paths;
        grants = plan.runs.grants();
        spanned = plan.runs.spanned();
        reordered = plan.runs.reordered;
        reorderedByBoxes = plan.runs.reorderedByBoxes;
        allSorted = plan.runs.areAllSorted();
        terms = plan.terms;
        cheap = plan.wasCheap();
        restlessCount = chunk.restlessCount();
        states = new MergedStates(chunk.entries, plan);
    }

    /** Returns whether it will be spread from now on. */
    boolean isStale() {
        return stale;
    }

    /** Returns whether its members are known to go to bins that sort them. */
    boolean isAllSorted() {
        return allSorted && !stale;
    }

    /** Returns whether it has been spread in a stage, or has to be. */
    boolean isSpread(Bins bins) {
        return spreadIn == bins.serial;
    }

    void outdate() {
        stale = true;
    }

    void beginFrame() {
        inUse = false;
        framesSeen++;
    }

    /** Returns whether its runs were drawn when its chunk was last in view, and it was cheap or has lasted. */
    boolean hasPaid() {
        return inUse && (cheap || framesSeen > FRAMES_TO_PAY);
    }

    /** Takes the slots in a set, or all if that is null. Entry 0 has the place {@code newOrder} in traversal order. */
    void visit(@Nullable BitSet newShown, int newOrder, Space newSpace, Bins bins) {
        if (waitingIn == bins.serial) {
            giveWay(bins);
        }
        if (!claimed) {
            claim(bins);
        }
        shown = newShown;
        order = newOrder;
        space = newSpace;
        // The first to ask for a bin chooses its order, so a member that has changed bins cannot wait.
        stale |= !states.setsHold(!inUse);
        boolean inOrder = meetOtherPaths(bins);
        addRuns(false, bins);
        waitingIn = bins.serial;
        if (inOrder && !stale && !isSpread(bins)) {
            bins.postpone(this);
        } else {
            giveWay(bins);
        }
    }

    /** Spreads the visit that waits, and any later one in this stage. */
    void giveWay(Bins bins) {
        spreadIn = bins.serial;
        if (waitingIn != bins.serial) {
            return;
        }
        waitingIn = NEVER;
        stale |= mended;
        for (int entry = from; entry < runPaths.length; entry++) {
            if (isMember(entry) && isShown(entry)) {
                bins.addEntry(chunk, entry, order, requireNonNull(space));
            }
        }
    }

    /** Adds the visit that waits, now that nothing more can be met or edited. */
    void finish(Bins bins) {
        if (waitingIn != bins.serial) {
            return;
        }
        stale |= !holds(bins);
        if (stale) {
            giveWay(bins);
        } else {
            waitingIn = NEVER;
            inUse = true;
            int before = bins.drawableCount;
            addRuns(true, bins);
            bins.mergedCount += bins.drawableCount - before;
        }
    }

    /** Lets go of the paths. */
    void close() {
        for (StatePath path : paths) {
            path.merge = path.merge == this ? null : path.merge;
        }
    }

    private void claim(Bins bins) {
        for (int i = 0; i < paths.size(); i++) {
            StatePath path = paths.get(i);
            Merge rival = path.merge;
            if (rival != null && rival != this) {
                rival.claimed = false;
                rival.giveWay(bins);
            }
            path.merge = this;
            spreadIn = bins.hasMet(path) ? bins.serial : spreadIn;
        }
        claimed = true;
    }

    /** Returns whether the runs still draw what the entries would. */
    private boolean holds(Bins bins) {
        boolean apart = !reordered || (bins.hasDepth && (!reorderedByBoxes || chunk.restlessCount() == restlessCount));
        return apart && states.hold(!inUse) && grantsHold();
    }

    /** Returns false if a path that is new to the stage has to be drawn between two entries of a stand-in. */
    private boolean meetOtherPaths(Bins bins) {
        boolean inOrder = true;
        for (int entry = from; entry < runPaths.length; entry++) {
            if (!isShown(entry)) {
                continue;
            }
            StatePath path = requireNonNull(stale ? chunk.entries.paths[entry] : runPaths[entry]);
            RenderBin bin = path.bin(bins);
            if (isMember(entry)) {
                stale |= path.needsSorting && !bin.isSorted();
            } else if (!bins.hasMet(path)) {
                inOrder &= bin.isSorted() || !spanned.get(entry);
                bins.meet(path, order + entry);
            }
        }
        return inOrder;
    }

    private void addRuns(boolean merged, Bins bins) {
        for (int run = 0; run < chunk.runCount(); run++) {
            if (isMember(chunk.slots.entry(chunk.slots.runStart(run))) == merged) {
                bins.addRun(chunk, run, shown, order, requireNonNull(space));
            }
        }
    }

    private boolean grantsHold() {
        double pixels = Double.POSITIVE_INFINITY;
        if (terms.gap() > 0) {
            lastPixel = requireNonNull(space).pixelDiagonal(chunk);
            pixels = terms.gap() / lastPixel;
        }
        for (int i = 0; i < grants.size(); i++) {
            if (!grants.get(i).holds(pixels)) {
                return false;
            }
        }
        return true;
    }

    private boolean isMember(int entry) {
        return runPaths[entry] != chunk.entries.paths[entry];
    }

    private boolean isShown(int entry) {
        return shown == null || shown.get(chunk.entries.slots[entry]);
    }
}
