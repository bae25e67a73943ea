package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What a renderer's copies of geometries share: an arena for each format, a baker, and the arrays never to copy. */
final class Arenas {
    final Baker baker = new Baker();

    private final Pipeline pipeline;
    private final Map<Long, Arena> byFormat = new HashMap<>();
    private final Set<VertexArray> excluded = Collections.newSetFromMap(new WeakHashMap<>());
    private int exclusions;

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
            Arena.Block block = byFormat.computeIfAbsent(formatKey, key -> new Arena(pipeline, new VertexFormat(key)))
                    .take(vertexCount, indexCount);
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
    }

    /** Keeps the geometries that have these vertices out of all copies. */
    void exclude(VertexArray vertices) {
        if (excluded.add(vertices)) {
            exclusions++;
        }
    }

    /** Returns a number that changes when an array is excluded. */
    int exclusions() {
        return exclusions;
    }

    /** Returns whether a copy may stand for a geometry. */
    boolean admits(Geometry geometry) {
        return geometry.getDrawCallback() == null && (exclusions == 0 || !excluded.contains(geometry.getVertexArray()));
    }
}
