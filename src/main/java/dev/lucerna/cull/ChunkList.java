package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** A recording's entries in traversal order, in chunks that are on average half full or end at {@link Seams}. */
final class ChunkList {
    static final int REGION = 32;

    /** For how many frames after a row has gone new chunks count as {@link Chunk#isFleeting fleeting}. */
    private static final int FRAMES_OF_UNREST = 16;

    private final Gates gates;
    private final Bodies bodies;
    private final List<Chunk> disordered = new ArrayList<>();
    private final Matrix4d scratch = new Matrix4d();
    private final Matrices spare = new Matrices();

    /** The chunks in order, a box around each {@link #REGION} of them, and a copy of each one's own box. */
    private final List<Chunk> settled = new ArrayList<>();

    final Boxes regions = new Boxes(0);
    final Boxes extents = new Boxes(0);
    private final BitSet staleRegions = new BitSet();
    private int[] formerSlots = {};
    private @Nullable Chunk first;
    private int size;

    private long frame;
    private long fleetingUntil = -1;
    private boolean fleeting;

    ChunkList(Gates gates, Bodies bodies) {
        this.gates = gates;
        this.bodies = bodies;
    }

    /** Returns the chunks as {@link #settle} left them. */
    List<Chunk> settled() {
        return settled;
    }

    /** Returns the number of entries. */
    int size() {
        return size;
    }

    void beginFrame(long number) {
        frame = number;
        fleeting = frame <= fleetingUntil;
    }

    /** Inserts rows after {@code predecessor}, or at the start if that is null. */
    void insert(@Nullable Row predecessor, List<Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        Chunk chunk = predecessor == null ? addAfter(null) : requireNonNull(predecessor.chunk);
        disorder(chunk);
        int place = predecessor == null ? 0 : chunk.entries.find(predecessor) + 1;
        if (chunk.hasRoom(place, rows.size())) {
            chunk.insert(place, rows, scratch);
        } else {
            if (place < chunk.size()) {
                chunk.moveTail(place, addAfter(chunk));
            }
            for (int done = 0; done < rows.size(); done += Chunk.CAPACITY) {
                chunk = addAfter(chunk);
                chunk.insert(0, rows.subList(done, Math.min(done + Chunk.CAPACITY, rows.size())), scratch);
            }
        }
        size += rows.size();
    }

    void remove(Row row) {
        Chunk chunk = requireNonNull(row.chunk);
        chunk.entries.vacate(row);
        disorder(chunk);
        row.chunk = null;
        size--;
        fleetingUntil = frame + FRAMES_OF_UNREST;
    }

    /** Makes the chunks ready for culling after insertions, removals and moves. */
    void settle() {
        for (int i = 0; i < disordered.size(); i++) {
            disordered.get(i).entries.compact();
        }
        for (int i = 0; i < disordered.size(); i++) {
            mergeWithNeighbours(disordered.get(i));
        }
        for (int i = 0; i < disordered.size(); i++) {
            Chunk chunk = disordered.get(i);
            splitAtSeams(chunk);
            formerSlots = formerSlots.length < chunk.size() ? new int[chunk.entries.rows.length] : formerSlots;
            if (chunk.size() > 0) {
                chunk.settle();
                chunk.regroup(spare, formerSlots, scratch);
            }
        }
        if (!disordered.isEmpty()) {
            number();
        }
        disordered.clear();
        for (int region = staleRegions.nextSetBit(0); region >= 0; region = staleRegions.nextSetBit(region + 1)) {
            regions.fit(region, extents, region * REGION, Math.min((region + 1) * REGION, settled.size()));
        }
        staleRegions.clear();
    }

    /** Gives a settled chunk that is in view a new {@link Merge}, if it needs one. */
    void review(Chunk chunk, long frame, Space space, Bins bins, int copies) {
        if (chunk.merging.review(chunk, frame, space, bins, copies)) {
            chunk.regroup(spare, formerSlots, scratch);
        }
    }

    /** Takes note that the box around a settled chunk has changed. */
    void extentChanged(Chunk chunk) {
        chunk.hull.extent.copy(0, extents, chunk.number, 1);
        staleRegions.set(chunk.number / REGION);
    }

    private void number() {
        settled.clear();
        for (Chunk chunk = first; chunk != null; chunk = chunk.next) {
            chunk.number = settled.size();
            settled.add(chunk);
        }
        extents.resize(settled.size());
        regions.resize(settled.size() / REGION + 1);
        staleRegions.clear();
        for (int i = 0; i < settled.size(); i++) {
            extentChanged(settled.get(i));
        }
    }

    private void mergeWithNeighbours(Chunk chunk) {
        if (chunk != first && chunk.previous == null) {
            return;
        }
        if (chunk.size() == 0) {
            unlink(chunk);
            return;
        }
        if (chunk.next != null) {
            mergeIfRoom(chunk, chunk.next);
        }
        if (chunk.previous != null) {
            mergeIfRoom(chunk.previous, chunk);
        }
    }

    private void mergeIfRoom(Chunk earlier, Chunk later) {
        if (earlier.size() + later.size() <= Chunk.CAPACITY
                && !Seams.liesBetween(earlier.entries, earlier.size(), later.entries, 0)) {
            disorder(earlier);
            disorder(later);
            later.moveTail(0, earlier);
            unlink(later);
        }
    }

    private void splitAtSeams(Chunk chunk) {
        for (int entry = chunk.size() - 1; entry > 0; entry--) {
            if (Seams.liesBetween(chunk.entries, entry, chunk.entries, entry)) {
                chunk.moveTail(entry, addAfter(chunk));
            }
        }
    }

    private void disorder(Chunk chunk) {
        if (!chunk.disordered) {
            chunk.merging.rowsChange();
            chunk.disordered = true;
            disordered.add(chunk);
        }
    }

    private Chunk addAfter(@Nullable Chunk previous) {
        var chunk = new Chunk(gates, bodies, fleeting);
        join(chunk, previous == null ? first : previous.next);
        join(previous, chunk);
        disorder(chunk);
        return chunk;
    }

    private void unlink(Chunk chunk) {
        join(chunk.previous, chunk.next);
        chunk.previous = null;
        chunk.next = null;
        chunk.discard();
    }

    private void join(@Nullable Chunk earlier, @Nullable Chunk later) {
        if (earlier == null) {
            first = later;
        } else {
            earlier.next = later;
        }
        if (later != null) {
            later.previous = earlier;
        }
    }
}
