package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.Space;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.RowMajor;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The small geometries of one chunk, transformed into one vertex buffer in slot order. Any stretch of slots is then a
 * stretch of the index buffer, so drawing them together keeps their order. It is built when first drawn.
 */
final class Batch implements Chunk.Listener {
    /** How far, in pixels, rounding to floats may move a vertex before its geometry is drawn unbaked instead. */
    private static final double TOLERANCE = 1.0 / 16;

    /** Origins lie on a grid this many times the chunk's size, so that neighbours round their vertices alike. */
    private static final int ORIGIN_GRID = 64;

    private final Batches batches;
    private final Chunk chunk;
    private final BitSet stale = new BitSet();
    private final BoundingBox box = new BoundingBox();
    private final Vector3d origin = new Vector3d();
    private final Matrix4d modelView = new Matrix4d();
    private @Nullable BatchPlan plan;
    private @Nullable Storage storage;
    private int exclusionsSeen;

    private @Nullable Space space;
    private long frame;

    /** The most that rounding has moved a vertex, in eye-space units. */
    private double error;

    private boolean preciseThroughout;

    private record Storage(Buffer vertices, Buffer indices, Mesh colored, Mesh uncolored, long size) {}

    Batch(Batches batches, Chunk chunk) {
        this.batches = batches;
        this.chunk = chunk;
    }

    @Override
    public void regrouped() {
        plan = null;
        discarded();
    }

    @Override
    public void slotChanged(int slot) {
        stale.set(slot);
    }

    @Override
    public void discarded() {
        if (storage != null) {
            storage.vertices().close();
            storage.indices().close();
            batches.giveBack(storage.size());
            storage = null;
        }
    }

    /** Returns whether the batch is up to date and placed for a space in this frame. */
    boolean isPrepared(Space wanted, long wantedFrame) {
        return space == wanted && frame == wantedFrame;
    }

    /** Follows the chunk's edits, and works out how the batch stands in a space. */
    void prepare(Space newSpace, long newFrame) {
        if (plan == null || !canRebake(plan)) {
            build();
        } else if (!stale.isEmpty() && storage != null) {
            rebake(plan, storage.vertices());
        }
        stale.clear();
        exclusionsSeen = batches.exclusions();
        space = newSpace;
        frame = newFrame;
        RowMajor.preMultTranslate(modelView.set(newSpace.getModelViewMatrix()), origin);
        double reach = Math.max(origin.distance(box.min()), origin.distance(box.max()));
        error = reach * Math.ulp(1f) * RowMajor.largestStretch(modelView);
        preciseThroughout = isPrecise(newSpace, chunk.nearestDepth(newSpace.getModelViewMatrix()));
    }

    /** Returns how a slot is to be drawn: {@link BatchPlan#UNBAKED}, or the kind of its primitives. */
    int kind(int slot) {
        Space seenIn = requireNonNull(space);
        boolean usable = storage != null
                && (preciseThroughout || isPrecise(seenIn, chunk.nearestDepth(slot, seenIn.getModelViewMatrix())));
        return usable ? plan().kinds[slot] : BatchPlan.UNBAKED;
    }

    /** Returns the end of the slots from a baked one on that are surely of its kind. */
    int kindEnd(int slot) {
        return preciseThroughout ? plan().kindEnds[slot] : slot + 1;
    }

    int firstIndex(int slot) {
        return plan().firstIndex[slot];
    }

    Matrix4dc modelView() {
        return modelView;
    }

    Mesh mesh(int kind) {
        Storage stored = requireNonNull(storage);
        return (kind & BatchPlan.COLORED) == 0 ? stored.uncolored() : stored.colored();
    }

    private BatchPlan plan() {
        return requireNonNull(plan);
    }

    private boolean isPrecise(Space seenIn, double depth) {
        return error * seenIn.pixelsPerUnit(depth) <= TOLERANCE;
    }

    private boolean canRebake(BatchPlan current) {
        if (exclusionsSeen != batches.exclusions()) {
            return IntStream.range(0, chunk.slotCount()).allMatch(current::stillHolds);
        }
        for (int slot = stale.nextSetBit(0); slot >= 0; slot = stale.nextSetBit(slot + 1)) {
            if (!current.stillHolds(slot)) {
                return false;
            }
        }
        return true;
    }

    private void build() {
        regrouped();
        var fresh = new BatchPlan(chunk, batches.neverBaked());
        plan = fresh;
        if (fresh.vertexCount() == 0 || !batches.take(fresh.size())) {
            return;
        }
        Buffer vertices = batches.pipeline.createBuffer();
        Buffer indices = batches.pipeline.createBuffer();
        VertexFormat format = fresh.format;
        storage = new Storage(
                vertices,
                indices,
                format.mesh(vertices, indices, true),
                format.mesh(vertices, indices, false),
                fresh.size());
        fresh.indices().uploadTo(indices);
        vertices.allocate((long) fresh.vertexCount() * format.stride());
        chooseOrigin(fresh);
        stale.set(0, chunk.slotCount());
        rebake(fresh, vertices);
    }

    private void chooseOrigin(BatchPlan current) {
        box.clear();
        for (int slot = 0; slot < chunk.slotCount(); slot++) {
            if (current.kinds[slot] != BatchPlan.UNBAKED) {
                chunk.expandByBox(slot, box);
            }
        }
        double grid = Math.scalb(1.0, Math.getExponent(box.radius() * ORIGIN_GRID));
        box.center(origin);
        if (box.radius() > 0) {
            origin.div(grid).round().mul(grid);
        }
    }

    /** Bakes each stretch of stale slots, with one write for the stretch. */
    private void rebake(BatchPlan current, Buffer vertices) {
        Baker baker = batches.baker;
        int slot = stale.nextSetBit(0);
        while (slot >= 0 && slot < chunk.slotCount()) {
            baker.begin(vertices, current.format, origin, current.firstVertex[slot]);
            for (int end = Math.min(stale.nextClearBit(slot), chunk.slotCount()); slot < end; slot++) {
                if (current.kinds[slot] != BatchPlan.UNBAKED) {
                    baker.add(
                            chunk.geometry(slot),
                            current.lowestIndex[slot],
                            current.vertexCount(slot),
                            chunk.matrix(slot));
                    chunk.expandByBox(slot, box);
                }
            }
            baker.flush();
            slot = stale.nextSetBit(slot);
        }
    }
}
