package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** A recording's entries in traversal order, in chunks that are on average at least half full. */
final class ChunkList {
    private final List<Chunk> disordered = new ArrayList<>();
    private final Matrix4d scratch = new Matrix4d();
    private final Matrices spare = new Matrices();
    private @Nullable Chunk first;
    private int size;

    @Nullable
    Chunk first() {
        return first;
    }

    /** Returns the number of entries. */
    int size() {
        return size;
    }

    /** Inserts rows after {@code predecessor}, or at the start if that is null. */
    void insert(@Nullable Row predecessor, List<Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        Chunk chunk = predecessor == null ? addAfter(null) : requireNonNull(predecessor.chunk);
        disorder(chunk);
        int place = predecessor == null ? 0 : chunk.entries.find(predecessor) + 1;
        if (chunk.size() + rows.size() <= Chunk.CAPACITY + Chunk.SLACK) {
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
        chunk.vacate(row);
        disorder(chunk);
        row.chunk = null;
        size--;
    }

    /** Makes the chunks ready for culling after insertions and removals. */
    void settle() {
        for (int i = 0; i < disordered.size(); i++) {
            disordered.get(i).entries.compact();
        }
        for (int i = 0; i < disordered.size(); i++) {
            mergeWithNeighbours(disordered.get(i));
        }
        for (int i = 0; i < disordered.size(); i++) {
            if (disordered.get(i).size() > 0) {
                disordered.get(i).regroup(spare);
            }
        }
        disordered.clear();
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
        if (earlier.size() + later.size() <= Chunk.CAPACITY) {
            disorder(earlier);
            disorder(later);
            later.moveTail(0, earlier);
            unlink(later);
        }
    }

    private void disorder(Chunk chunk) {
        if (!chunk.disordered) {
            chunk.disorder(spare);
            disordered.add(chunk);
        }
    }

    private Chunk addAfter(@Nullable Chunk previous) {
        var chunk = new Chunk();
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
