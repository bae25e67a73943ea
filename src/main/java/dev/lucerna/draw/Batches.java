package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** What the batches of one renderer share: a baker, a memory budget, and the arrays that none of them may bake. */
final class Batches {
    /** 512 MB of floats and indices. Chunks beyond it are drawn unbatched. */
    private static final long BUDGET = 128L << 20;

    final Pipeline pipeline;
    final Baker baker = new Baker();

    private final Set<VertexArray> neverBaked = Collections.newSetFromMap(new WeakHashMap<>());
    private int exclusions;
    private long taken;

    Batches(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    Batch of(Chunk chunk) {
        if (chunk.listener() instanceof Batch batch) {
            return batch;
        }
        var batch = new Batch(this, chunk);
        chunk.setListener(batch);
        return batch;
    }

    /**
     * Keeps a drawable's vertices out of all batches. A second pass that is drawn unbaked matches the depths of the
     * first only if that is drawn unbaked too.
     */
    void exclude(Drawable drawable) {
        Vec3Array vertices = drawable instanceof Geometry geometry ? geometry.getVertexArray() : null;
        if (vertices != null && neverBaked.add(vertices)) {
            exclusions++;
        }
    }

    Set<VertexArray> neverBaked() {
        return neverBaked;
    }

    /** Returns a number that changes when an array is excluded. */
    int exclusions() {
        return exclusions;
    }

    /** Takes room for {@code size} numbers from the budget, or returns false if there is not enough. */
    boolean take(long size) {
        if (taken + size > BUDGET) {
            return false;
        }
        taken += size;
        return true;
    }

    void giveBack(long size) {
        taken -= size;
    }
}
