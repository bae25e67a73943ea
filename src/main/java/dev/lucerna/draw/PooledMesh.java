package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.scene.Geometry;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One geometry's copy in an arena, in its own space. If it has quads or polygons, the indices that outline it follow
 * those that fill it. Mirrored instances may get a second copy with reversed triangles.
 */
final class PooledMesh {
    private static final int MOST_VERTICES = 64 * 1024;
    private static final int MOST_BYTES_TO_DRAW_SINGLY = 64 * 1024;
    private static final int FRAMES_TO_KEEP_STILL = 64;

    private static final Matrix4dc IDENTITY = new Matrix4d();
    private static final Vector3dc ORIGIN = new Vector3d();

    private final MeshPool pool;
    private final Arenas arenas;
    private @Nullable Footprint footprint;
    private Arena.@Nullable Block plain;
    private Arena.@Nullable Block reversed;
    private List<Cutting.Stretch> outlines = List.of();
    private boolean colored;
    private boolean copied;
    private int revision;
    private int formRevision;

    /** Null until the geometry is edited. */
    private @Nullable EditPace pace;

    private int revisionDrawnSingly = -1;
    private long servesSinglyFrom;
    private boolean waiting;
    private boolean closed;

    PooledMesh(MeshPool pool, Arenas arenas) {
        this.pool = pool;
        this.arenas = arenas;
    }

    /** Returns an up-to-date copy of its geometry for an instance, or null if that must be drawn on its own. */
    Arena.@Nullable Block block(Geometry geometry, boolean reversing) {
        return arenas.exclusions.admit(geometry) ? upToDate(geometry, reversing) : null;
    }

    /** Returns one for a single draw, or null if it is too large or too lately edited for that to gain by a copy. */
    Arena.@Nullable Block blockToDrawSingly(Geometry geometry) {
        if (revisionDrawnSingly != geometry.revision()) {
            long wait = revisionDrawnSingly < 0 ? 0 : FRAMES_TO_KEEP_STILL;
            servesSinglyFrom =
                    Footprint.bytesOf(geometry) > MOST_BYTES_TO_DRAW_SINGLY ? Long.MAX_VALUE : pool.frame() + wait;
            revisionDrawnSingly = geometry.revision();
        }
        return pool.frame() < servesSinglyFrom ? null : upToDate(geometry, false);
    }

    /** Returns whether a block that it has just returned has {@link #stretches}, given whether it is to be outlined. */
    boolean isMixed(boolean outlined) {
        return isWhole(outlined) ? outlines.size() > 1 : footprint().corners() == Footprint.MIXED;
    }

    List<Cutting.Stretch> stretches(boolean outlined) {
        return isWhole(outlined) ? outlines : footprint().stretches();
    }

    /** Returns the kind of some of that block's primitives. */
    Arena.Kind kindOfPart(Arena.Block block, PrimitiveMode mode, boolean mirrored) {
        return block.arena().kind(mode, colored, mirrored && block == plain);
    }

    /** Returns the kind of all of them, unless they are mixed. */
    Arena.Kind kindIn(Arena.Block block, boolean mirrored, boolean outlined) {
        PrimitiveMode mode = isWhole(outlined)
                ? outlines.get(0).mode()
                : IndexList.modeOf(footprint().corners());
        return kindOfPart(block, mode, mirrored);
    }

    int firstIndex(Arena.Block block, boolean outlined) {
        return block.firstIndex() + (isWhole(outlined) ? footprint().indexCount() : 0);
    }

    int indexCount(Arena.Block block, boolean outlined) {
        int filling = footprint().indexCount();
        return isWhole(outlined) ? block.indexCount() - filling : filling;
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        free();
    }

    /** It has one for as long as it has a block. */
    private Footprint footprint() {
        return requireNonNull(footprint);
    }

    private boolean isWhole(boolean outlined) {
        return outlined && !outlines.isEmpty();
    }

    private Arena.@Nullable Block upToDate(Geometry geometry, boolean reversing) {
        if (!copied || revision != geometry.revision()) {
            follow(geometry);
        } else if (waiting && !shouldWait()) {
            waiting = false;
            footprint = Footprint.of(geometry, MOST_VERTICES);
        }
        Arena.Block block = reversing ? reversed : plain;
        return block == null && footprint != null ? copy(geometry, footprint, reversing) : block;
    }

    private void follow(Geometry geometry) {
        if (copied) {
            pace = pace == null ? new EditPace() : pace;
            pace.edited(
                    geometry, footprint == null ? geometry.verticesNeeded() : footprint.vertexCount(), pool.frame());
        }
        waiting = shouldWait();
        if (!waiting && footprint != null && formRevision == geometry.formRevision()) {
            geometry.validate();
            writeVertices(geometry, footprint, plain);
            writeVertices(geometry, footprint, reversed);
        } else {
            free();
            footprint = waiting ? null : Footprint.of(geometry, MOST_VERTICES);
        }
        copied = true;
        revision = geometry.revision();
        formRevision = geometry.formRevision();
    }

    /** Another pass over the same vertices may be an instance, whose depths a single draw would not meet. */
    private boolean shouldWait() {
        return pace != null && pace.isWaiting(pool.frame()) && !pool.mayHaveSecondPasses();
    }

    private Arena.@Nullable Block copy(Geometry geometry, Footprint size, boolean reversing) {
        long format = VertexFormat.keyOf(geometry) | VertexFormat.keyOfGenerics(geometry);
        outlines = Chunk.hasPolygons(geometry) ? pool.cutting.stretchesOf(geometry) : List.of();
        int indexCount = size.indexCount();
        for (int i = 0; i < outlines.size() && !reversing; i++) {
            indexCount += outlines.get(i).indexCount();
        }
        Arena.Block block = pool.take(format, size.vertexCount(), indexCount);
        if (block != null) {
            writeVertices(geometry, size, block);
            var indices = new IndexList(indexCount);
            size.addIndices(geometry, Cutting.PLAIN, block.firstVertex(), reversing, indices);
            if (indexCount > size.indexCount()) {
                size.addIndices(geometry, pool.cutting, block.firstVertex(), false, indices);
            }
            indices.writeTo(block.arena().indices, block.firstIndex());
        }
        colored = geometry.getColorArray() != null;
        plain = reversing ? plain : block;
        reversed = reversing ? block : reversed;
        return block;
    }

    private void writeVertices(Geometry geometry, Footprint size, Arena.@Nullable Block block) {
        if (block != null) {
            arenas.baker.begin(block.arena(), ORIGIN, block.firstVertex());
            arenas.baker.add(geometry, size, IDENTITY);
        }
    }

    private void free() {
        pool.giveBack(plain);
        pool.giveBack(reversed);
        plain = null;
        reversed = null;
        footprint = null;
    }
}
