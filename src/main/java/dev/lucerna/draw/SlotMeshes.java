package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the pool has each of a chunk's geometries, in flat arrays. Asking thousands of different geometries in each
 * frame whether they have changed would cost several times what drawing them does.
 */
final class SlotMeshes {
    private final Chunk chunk;
    private final MeshPool pool;
    private final @Nullable PooledMesh[] meshes;

    /** Null for a slot that has to be looked at. */
    private final Arena.@Nullable Kind[] kinds;

    private final int[] firstIndices;
    private final int[] indexCounts;
    private final boolean[] mirrors;
    private int revision;

    SlotMeshes(Chunk chunk, MeshPool pool) {
        this.chunk = chunk;
        this.pool = pool;
        int count = chunk.slotCount();
        meshes = new PooledMesh[count];
        kinds = new Arena.Kind[count];
        firstIndices = new int[count];
        indexCounts = new int[count];
        mirrors = new boolean[count];
    }

    /** Returns what still holds now that the slots have been dealt out afresh. */
    SlotMeshes regrouped(int[] formerSlots) {
        var next = new SlotMeshes(chunk, pool);
        next.revision = revision;
        for (int slot = 0; slot < next.meshes.length; slot++) {
            int former = formerSlots[slot];
            if (former >= 0) {
                next.meshes[slot] = meshes[former];
                next.kinds[slot] = kinds[former];
                next.firstIndices[slot] = firstIndices[former];
                next.indexCounts[slot] = indexCounts[former];
                next.mirrors[slot] = mirrors[former];
            }
        }
        return next;
    }

    void reshaped(int slot) {
        kinds[slot] = null;
    }

    /** Forgets whatever the pool, or an edit since the cull, may have outdated. It comes before drawing some slots. */
    void prepare(int from, int to) {
        if (revision != pool.revision()) {
            revision = pool.revision();
            Arrays.fill(kinds, null);
        } else if (chunk.isBehind()) {
            Arrays.fill(kinds, from, to, null);
        }
    }

    PooledMesh mesh(int slot) {
        PooledMesh mesh = meshes[slot];
        if (mesh == null || mesh.isClosed()) {
            mesh = pool.of(chunk.geometry(slot));
            meshes[slot] = mesh;
        }
        return mesh;
    }

    /**
     * Returns the kind of a slot's up-to-date copy, whose indices are then known, or null if it must be drawn singly.
     */
    Arena.@Nullable Kind kind(int slot, boolean mirrored) {
        Arena.Kind kind = kinds[slot];
        return kind != null && mirrors[slot] == mirrored ? kind : find(slot, mirrored);
    }

    int firstIndex(int slot) {
        return firstIndices[slot];
    }

    int indexCount(int slot) {
        return indexCounts[slot];
    }

    private Arena.@Nullable Kind find(int slot, boolean mirrored) {
        PooledMesh mesh = mesh(slot);
        Arena.Block block = mesh.block(chunk.geometry(slot), mirrored);
        if (block == null) {
            return null;
        }
        kinds[slot] = mesh.kindIn(block);
        firstIndices[slot] = block.firstIndex();
        indexCounts[slot] = block.indexCount();
        mirrors[slot] = mirrored;
        return kinds[slot];
    }
}
