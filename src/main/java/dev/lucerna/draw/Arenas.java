package dev.lucerna.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a renderer's copies of geometries share: arenas for each format, a baker, and the surfaces not to copy. */
final class Arenas {
    final Baker baker = new Baker();
    final Exclusions exclusions;

    private final Pipeline pipeline;
    private final Map<Long, List<Arena>> byFormat = new HashMap<>();

    /** A limit on the numbers that some of the copies hold together. */
    final class Budget {
        private long left;
        private long turnTakenIn = -1;

        Budget(int megabytes) {
            left = ((long) megabytes << 20) / Float.BYTES;
        }

        /** Returns a block in the format with a {@link VertexFormat#keyOf key}, or null if the budget is spent. */
        Arena.@Nullable Block take(long formatKey, int vertexCount, int indexCount) {
            if (isSpent()) {
                return null;
            }
            Arena.Block block = withRoomFor(formatKey).take(vertexCount, indexCount);
            left -= block.size();
            return block;
        }

        void giveBack(Arena.@Nullable Block block) {
            if (block != null) {
                baker.flush();
                block.arena().giveBack(block);
                left += block.size();
            }
        }

        /** Returns true once in each frame, for work that can wait. */
        boolean takeTurn(long frame) {
            boolean free = turnTakenIn != frame;
            turnTakenIn = frame;
            return free;
        }

        boolean isSpent() {
            return left <= 0;
        }
    }

    Arenas(Pipeline pipeline) {
        this.pipeline = pipeline;
        exclusions = new Exclusions(pipeline.canInstance());
    }

    /**
     * Adds room for arrays that a format lacks, so that its copies can share a call with those that have them. That
     * ends with the first arena, since memory then counts for more.
     */
    long widen(long formatKey) {
        long common = VertexFormat.common(formatKey);
        List<Arena> arenas = byFormat.get(common);
        return arenas != null && arenas.get(0).isFull() ? formatKey : common;
    }

    private Arena withRoomFor(long formatKey) {
        List<Arena> arenas = byFormat.computeIfAbsent(formatKey, key -> new ArrayList<>());
        for (int i = 0; i < arenas.size(); i++) {
            if (!arenas.get(i).isFull()) {
                return arenas.get(i);
            }
        }
        var arena = new Arena(pipeline, new VertexFormat(formatKey));
        arenas.add(arena);
        return arena;
    }
}
