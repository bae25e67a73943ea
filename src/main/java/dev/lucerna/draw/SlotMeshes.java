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
    /** The bits of a way of drawing, above those of the handedness plus one. */
    private static final int OUTLINED = 4;

    private static final int REVERSIBLE = 8;
    private static final int SINGLY = 16;

    private final Chunk chunk;
    private final MeshPool pool;
    private final @Nullable PooledMesh[] meshes;

    /** Null for a slot that has yet to be found. */
    private final Arena.@Nullable Kind[] kinds;

    private final int[] firstIndices;
    private final int[] indexCounts;

    /** The way that each has been found for. */
    private final byte[] ways;

    /** What the state of the present leaf adds to a way. */
    private int stateWay;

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
        stateWay = (states.isOutlined(leaf) ? OUTLINED : 0) | (states.mayReverse(leaf) ? REVERSIBLE : 0);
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
                boolean reversing = handedness < 0 && (stateWay & REVERSIBLE) != 0;
                Arena.Block block = handedness == 0 ? null : mesh.block(chunk.geometry(slot), reversing);
                if (!keep(slot, mesh, block, handedness < 0, way(handedness))) {
                    return slot > from;
                }
            }
        }
        return true;
    }

    /** Brings a slot's copy up to date for a single draw, and returns its kind, or null if it has none or several. */
    Arena.@Nullable Kind findToDrawSingly(int slot) {
        if (ways[slot] == (stateWay | SINGLY) && kinds[slot] != null) {
            return kinds[slot];
        }
        Geometry geometry = chunk.geometry(slot);
        if (geometry.getDrawCallback() != null) {
            return null;
        }
        PooledMesh mesh = mesh(slot);
        return keep(slot, mesh, mesh.blockToDrawSingly(geometry), false, stateWay | SINGLY) ? kinds[slot] : null;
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
    private boolean keep(int slot, PooledMesh mesh, Arena.@Nullable Block block, boolean mirrored, int way) {
        boolean outlined = (way & OUTLINED) != 0;
        if (block == null || mesh.isMixed(outlined)) {
            return false;
        }
        kinds[slot] = mesh.kindIn(block, mirrored, outlined);
        firstIndices[slot] = mesh.firstIndex(block, outlined);
        indexCounts[slot] = mesh.indexCount(block, outlined);
        ways[slot] = (byte) way;
        return true;
    }

    /** Returns the way of an instance with a handedness as seen from the eye. */
    private int way(int handedness) {
        return stateWay | (handedness + 1);
    }

    private void copy(int from, SlotMeshes dest, int to, int count) {
        System.arraycopy(meshes, from, dest.meshes, to, count);
        System.arraycopy(kinds, from, dest.kinds, to, count);
        System.arraycopy(firstIndices, from, dest.firstIndices, to, count);
        System.arraycopy(indexCounts, from, dest.indexCounts, to, count);
        System.arraycopy(ways, from, dest.ways, to, count);
    }
}
