package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** The chunks of a recording in which entries have moved or changed shape. Threads may add to them at once. */
final class TouchedChunks {
    private final ChunkList chunks;
    private final List<Chunk> touched = new ArrayList<>();

    TouchedChunks(ChunkList chunks) {
        this.chunks = chunks;
    }

    synchronized void add(Chunk chunk) {
        touched.add(chunk);
    }

    /** Takes note that an entry has changed shape. */
    void reshape(Row row) {
        if (requireNonNull(row.chunk).moves.reshape(row)) {
            add(row.chunk);
        }
    }

    /** Lets the chunks take in what has been placed or reshaped. It must come before their rows change. */
    void finish(Matrix4d scratch) {
        while (!touched.isEmpty()) {
            Chunk chunk = touched.remove(touched.size() - 1);
            chunk.moves.finish(scratch);
            chunks.extentChanged(chunk);
        }
    }
}
