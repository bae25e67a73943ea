package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's entries in the order they are drawn: the geometries grouped by state path, paths in order of first
 * appearance. The slots of one path are a <em>run</em>. Live rows have numbers after the last slot.
 */
final class Slots {
    /**
     * Each leads to the space of its entry's body, or else of the recording. They are filled in when the chunk comes
     * into view, which most of a large scene never does, and go if it is baked.
     */
    final Matrices matrices = new Matrices();

    private final Entries entries;
    private int[] entryOfSlot = {};

    /** Where each run starts, and after them where the last ends. */
    private int[] runStarts = {0};

    /** For each entry, the path that it is drawn under. */
    private @Nullable StatePath[] runPaths = {};

    private int count;
    private Table table = Table.UNNEEDED;

    /** Whether any has quads or polygons. Null until it is asked for, and again once a geometry may have changed. */
    private @Nullable Boolean polygons;

    /** The same for draw callbacks. */
    private @Nullable Boolean drawCallbacks;

    /** What has become of the {@link #matrices}. */
    private enum Table {
        UNNEEDED,
        KEPT,

        /** Not needed although the chunk is in view, until something changes. */
        SPARED
    }

    Slots(Entries entries) {
        this.entries = entries;
    }

    boolean havePolygons() {
        if (polygons == null) {
            polygons = anyMatches(Chunk::hasPolygons);
        }
        return polygons;
    }

    boolean haveDrawCallbacks() {
        if (drawCallbacks == null) {
            drawCallbacks = anyMatches(geometry -> geometry.getDrawCallback() != null);
        }
        return drawCallbacks;
    }

    void shapesChanged() {
        polygons = null;
        drawCallbacks = null;
    }

    int count() {
        return count;
    }

    int entry(int slot) {
        return entryOfSlot[slot];
    }

    StatePath path(int slot) {
        return requireNonNull(entries.paths[entryOfSlot[slot]]);
    }

    /** Returns the path that a run is drawn under, which may be a {@link Merge}'s stand-in. */
    StatePath runPath(int run) {
        return requireNonNull(runPaths[entryOfSlot[runStarts[run]]]);
    }

    int runCount() {
        return runStarts.length - 1;
    }

    int runStart(int run) {
        return runStarts[run];
    }

    /** Returns the end of the slots from one on whose entries follow one another, within the end of its run. */
    int endOfNeighbours(int slot, int runEnd) {
        int end = slot + 1;
        while (end < runEnd && entryOfSlot[end] == entryOfSlot[end - 1] + 1) {
            end++;
        }
        return end;
    }

    /** Returns whether {@link #matrices} has a slot's. */
    boolean hasMatrix(int slot) {
        return table == Table.KEPT && matrices.holds(slot);
    }

    /** Lets go of the matrices until one changes, or {@link #keepMatrices} is called. */
    void spareMatrices() {
        matrices.swapWith(new Matrices());
        table = Table.SPARED;
    }

    void keepMatricesUnlessSpared() {
        if (table != Table.SPARED) {
            keepMatrices();
        }
    }

    void keepMatrices() {
        if (table != Table.KEPT) {
            var scratch = new Matrix4d();
            matrices.makeRoom(entries.rows.length);
            for (int entry = 0; entry < entries.size; entry++) {
                matrices.set(entries.slots[entry], entries.row(entry).inBody(scratch));
            }
            table = Table.KEPT;
        }
    }

    int prefetch(int slot) {
        return (table == Table.KEPT ? matrices.prefetch(slot) : 0) + entry(slot);
    }

    void move(int entry, Matrix4dc world) {
        if (table == Table.KEPT) {
            matrices.set(entries.slots[entry], world);
        } else if (table == Table.SPARED) {
            table = Table.UNNEEDED;
        }
    }

    /**
     * Deals out the slots of compact entries. Those that had one before take their matrices along, and note which it
     * was.
     */
    void deal(@Nullable StatePath[] paths, Matrices spare, int[] formerSlots, Matrix4d scratch) {
        runPaths = paths;
        boolean kept = table == Table.KEPT;
        table = kept ? table : Table.UNNEEDED;
        if (entryOfSlot.length != entries.size) {
            entryOfSlot = new int[entries.size];
        }
        findRuns();
        shapesChanged();
        int[] ends = Arrays.copyOfRange(runStarts, 1, runStarts.length);
        count = entries.size;
        for (int entry = entries.size - 1; entry >= 0; entry--) {
            StatePath path = runPaths[entry];
            int slot = path == null ? --count : --ends[path.run];
            formerSlots[slot] = entries.slots[entry];
            entries.slots[entry] = slot;
            entryOfSlot[slot] = entry;
        }
        if (kept) {
            rearrangeMatrices(spare, formerSlots, scratch);
        }
    }

    private void rearrangeMatrices(Matrices spare, int[] formerSlots, Matrix4d scratch) {
        matrices.swapWith(spare);
        matrices.makeRoom(entries.rows.length);
        for (int slot = 0; slot < entries.size; ) {
            int length = Chunk.stayedTogether(formerSlots, slot, entries.size);
            if (length == 0) {
                matrices.set(slot, entries.row(entry(slot)).inBody(scratch));
            } else {
                spare.copy(formerSlots[slot], matrices, slot, length);
            }
            slot += Math.max(length, 1);
        }
    }

    /** Sets the starts of the runs, and leaves in each path its run. */
    private void findRuns() {
        int[] lengths = entryOfSlot;
        var met = new ArrayList<StatePath>();
        for (int entry = 0; entry < entries.size; entry++) {
            StatePath path = runPaths[entry];
            if (path == null) {
                continue;
            }
            if (path.run >= met.size() || met.get(path.run) != path) {
                path.run = met.size();
                lengths[path.run] = 0;
                met.add(path);
            }
            lengths[path.run]++;
        }
        runStarts = new int[met.size() + 1];
        for (int run = 0; run < met.size(); run++) {
            runStarts[run + 1] = runStarts[run] + lengths[run];
        }
    }

    private boolean anyMatches(Predicate<Geometry> test) {
        int slot = 0;
        while (slot < count && !test.test(requireNonNull(entries.geometries[entryOfSlot[slot]]))) {
            slot++;
        }
        return slot < count;
    }
}
