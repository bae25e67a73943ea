package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the passes over one surface alike. They meet at the same depths only if all are instances or all are drawn
 * singly, since a baked vertex is rounded in a way of its own.
 */
final class SecondPasses {
    private final Arenas arenas;
    private final StageStates states;

    /** The vertices that a first pass draws singly. It is empty between calls. */
    private final Set<@Nullable VertexArray> drawnSingly = Collections.newSetFromMap(new IdentityHashMap<>());

    SecondPasses(Arenas arenas, StageStates states) {
        this.arenas = arenas;
        this.states = states;
    }

    /** Excludes from all copies the vertices of each second pass, unless all their passes can be instances. */
    void excludeUnlike(RenderStage stage, boolean instancing) {
        for (int i = 0; instancing && i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            if (!isLikeOtherInstances(leaf) && !states.passesEqualDepths(leaf)) {
                for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
                    drawnSingly.add(vertices(leaf, slot));
                }
            }
        }
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            boolean single = !instancing || !isLikeOtherInstances(leaf);
            if (states.passesEqualDepths(leaf) && (single || !drawnSingly.isEmpty())) {
                exclude(leaf, single);
            }
        }
        drawnSingly.clear();
    }

    private void exclude(RenderLeaf leaf, boolean all) {
        for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
            VertexArray vertices = vertices(leaf, slot);
            if (vertices != null && (all || drawnSingly.contains(vertices))) {
                arenas.exclude(vertices);
            }
        }
    }

    /** A user's program works out its depths in a way of its own for instances. */
    private boolean isLikeOtherInstances(RenderLeaf leaf) {
        return states.isInstanceable(leaf) && !states.hasUsersProgram(leaf);
    }

    private static @Nullable VertexArray vertices(RenderLeaf leaf, int slot) {
        Chunk chunk = leaf.chunk();
        Drawable drawable = chunk == null ? leaf.drawable() : chunk.geometry(slot);
        return drawable instanceof Geometry geometry ? geometry.getVertexArray() : null;
    }
}
