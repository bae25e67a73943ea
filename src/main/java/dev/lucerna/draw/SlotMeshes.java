package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.scene.Geometry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the pool has each of a chunk's geometries, in flat arrays. Asking thousands of different geometries in each
 * frame whether they have changed would cost several times what drawing them does.
 */
final class SlotMeshes {
    /** Stands for the handedness of a slot that is drawn singly, whose copy is the same if it is mirrored. */
    private static final int SINGLY = 3;

    private final Chunk chunk;
    private final MeshPool pool;
    private final @Nullable PooledMesh[] meshes;

    /** Null for a slot that has yet to be found. */
    private final Arena.@Nullable Kind[] kinds;

    private final int[] firstIndices;
    private final int[] indexCounts;

    /** The {@link #way} that each has been found for. */
    private final byte[] ways;

    private boolean outlined;
    private boolean reversible;
    private int revision;
    private int sweeps;

    SlotMeshes(Chunk chunk, MeshPool pool) {
        this.chunk = chunk;
        this.pool = pool;
        int count = chunk.slotCount();
        meshes = new PooledMesh[count];
        kinds = new Arena.Kind[count];
        firstIndices = new int[count];
        indexCounts = new int[count];
        ways = new byte[count];
    }

    /** Returns what still holds now that the slots have been dealt out afresh. */
    SlotMeshes regrouped(int[] formerSlots) {
        var next = new SlotMeshes(chunk, pool);
        next.revision = revision;
        next.sweeps = sweeps;
        for (int slot = 0; slot < next.meshes.length; ) {
            int length = Chunk.stayedTogether(formerSlots, slot, next.meshes.length);
            if (length > 0) {
                copy(formerSlots[slot], next, slot, length);
            }
            slot += Math.max(length, 1);
        }
        return next;
    }

    void reshaped(int slot) {
        kinds[slot] = null;
    }

    /** Forgets whatever the pool, or an edit since the cull, may have outdated. It comes before a leaf's slots. */
    void prepare(int from, int to, RenderLeaf leaf, StageStates states) {
        outlined = states.isOutlined(leaf);
        reversible = states.mayReverse(leaf);
        if (sweeps != pool.sweeps()) {
            sweeps = pool.sweeps();
            Arrays.fill(meshes, null);
        }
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
     * Brings the copies of slots up to date, until it comes to one that has none, or has several kinds.
     *
     * @return whether the first has a {@link #kind} now
     */
    boolean find(int from, int to, int viewHandedness) {
        for (int slot = from; slot < to; slot++) {
            int handedness = chunk.handedness(slot) * viewHandedness;
            if (kind(slot, viewHandedness) == null) {
                PooledMesh mesh = mesh(slot);
                Arena.Block block =
                        handedness == 0 ? null : mesh.block(chunk.geometry(slot), handedness < 0 && reversible);
                if (!keep(slot, mesh, block, handedness)) {
                    return slot > from;
                }
            }
        }
        return true;
    }

    /** Brings a slot's copy up to date for a single draw, and returns its kind, or null if it has none or several. */
    Arena.@Nullable Kind findToDrawSingly(int slot) {
        if (ways[slot] == way(SINGLY) && kinds[slot] != null) {
            return kinds[slot];
        }
        Geometry geometry = chunk.geometry(slot);
        if (geometry.getDrawCallback() != null) {
            return null;
        }
        PooledMesh mesh = mesh(slot);
        return keep(slot, mesh, mesh.blockToDrawSingly(geometry), SINGLY) ? kinds[slot] : null;
    }

    /** Returns the kind of a slot's copy, whose indices are then known too, or null if it has yet to be found. */
    Arena.@Nullable Kind kind(int slot, int viewHandedness) {
        return ways[slot] == way(chunk.handedness(slot) * viewHandedness) ? kinds[slot] : null;
    }

    int firstIndex(int slot) {
        return firstIndices[slot];
    }

    int indexCount(int slot) {
        return indexCounts[slot];
    }

    /** Notes where a slot's copy is, or returns false if it has none, or several kinds. */
    private boolean keep(int slot, PooledMesh mesh, Arena.@Nullable Block block, int handedness) {
        if (block == null || mesh.isMixed(outlined)) {
            return false;
        }
        kinds[slot] = mesh.kindIn(block, handedness < 0, outlined);
        firstIndices[slot] = mesh.firstIndex(block, outlined);
        indexCounts[slot] = mesh.indexCount(block, outlined);
        ways[slot] = (byte) way(handedness);
        return true;
    }

    /** Returns one number for a handedness as seen from the eye, and for what the state needs of a copy. */
    private int way(int handedness) {
        return reversible ? handedness : outlined ? 2 * handedness : 4 * handedness;
    }

    private void copy(int from, SlotMeshes dest, int to, int count) {
        System.arraycopy(meshes, from, dest.meshes, to, count);
        System.arraycopy(kinds, from, dest.kinds, to, count);
        System.arraycopy(firstIndices, from, dest.firstIndices, to, count);
        System.arraycopy(indexCounts, from, dest.indexCounts, to, count);
        System.arraycopy(ways, from, dest.ways, to, count);
    }
}
