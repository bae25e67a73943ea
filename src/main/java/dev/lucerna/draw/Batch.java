package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.Space;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.RowMajor;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The small geometries of one chunk, transformed into one block of an arena in slot order. Any stretch of slots is then
 * a stretch of the index buffer, so drawing them together keeps their order.
 */
final class Batch {
    /** How far, in pixels, rounding to floats may move a vertex before its geometry is drawn unbaked instead. */
    private static final double TOLERANCE = 1.0 / 16;

    /** Origins lie on a grid this many times the chunk's size, so that neighbours share one and so share a call. */
    private static final int ORIGIN_GRID = 64;

    private final Chunk chunk;
    private final Matrix4d scratch = new Matrix4d();
    private final BatchPlan plan;
    private final Baker baker;
    private final Arena.@Nullable Block block;
    private final int indexOffset;
    private final BoundingBox box = new BoundingBox();
    private final Vector3d origin = new Vector3d();
    private final Matrix4d modelView = new Matrix4d();
    private @Nullable Space space;
    private long round;

    /** The most that rounding has moved a vertex, in eye-space units. */
    private double error;

    private boolean preciseThroughout;

    /** Bakes a chunk. With no block, all its slots count as unbaked. */
    Batch(Chunk chunk, BatchPlan plan, Arena.@Nullable Block block, Baker baker) {
        this.chunk = chunk;
        this.plan = plan;
        this.block = block;
        this.baker = baker;
        indexOffset = block == null ? 0 : block.firstIndex();
        if (block != null) {
            plan.writeIndices(block);
            chooseOrigin();
            bake(0, chunk.slotCount());
        }
    }

    Arena.@Nullable Block block() {
        return block;
    }

    /** Bakes a stretch of edited slots again, or returns false if the plan no longer holds for them. */
    boolean rebake(int from, int to) {
        if (!stillHolds(from, to)) {
            return false;
        }
        if (block != null) {
            bake(from, to);
        }
        return true;
    }

    boolean stillHolds(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            if (!plan.stillHolds(slot)) {
                return false;
            }
        }
        return true;
    }

    /** Works out how the batch stands in a space, unless it has in this round of drawing. */
    void placeIn(Space newSpace, long newRound) {
        if (space == newSpace && round == newRound) {
            return;
        }
        space = newSpace;
        round = newRound;
        RowMajor.preMultTranslate(modelView.set(newSpace.getModelViewMatrix()), origin);
        double reach = Math.max(origin.distance(box.min()), origin.distance(box.max()));
        error = reach * Math.ulp(1f) * RowMajor.largestStretch(modelView);
        preciseThroughout = block != null && isPrecise(newSpace, chunk.nearestDepth(newSpace.getModelViewMatrix()));
    }

    /** Returns how a slot is to be drawn: {@link BatchPlan#UNBAKED}, or the kind of its primitives. */
    int kind(int slot) {
        return preciseThroughout || isPrecise(slot) ? plan.kinds[slot] : BatchPlan.UNBAKED;
    }

    /** Returns whether a slot is baked, but so far from the origin that the rounding would show. */
    boolean isTooCoarseFor(int slot) {
        return kind(slot) != plan.kinds[slot];
    }

    /** Returns the end of the slots from a baked one on that are surely of its kind. */
    int kindEnd(int slot) {
        return preciseThroughout ? plan.kindEnds[slot] : slot + 1;
    }

    /** Returns where a slot starts in the arena's indices. */
    int firstIndex(int slot) {
        return indexOffset + plan.firstIndex[slot];
    }

    /** Returns how often drawing all of a leaf's chunk under its state would change the pipeline's program. */
    int programChanges(RenderLeaf leaf, Pipeline pipeline) {
        return plan.primitiveChanges > 0 && pipeline.changesProgramWithPrimitives(leaf.state(), plan.hasPoints)
                ? plan.primitiveChanges
                : 0;
    }

    /** Returns the primitives of a slot that mixes them. */
    List<Cutting.Stretch> stretches(int slot) {
        return requireNonNull(plan.footprints[slot]).stretches();
    }

    Arena arena() {
        return requireNonNull(block).arena();
    }

    /** Returns whether one call can draw from both: they are in one arena, and count from the same point. */
    boolean canShareCallWith(Batch other) {
        return block != null
                && other.block != null
                && block.arena() == other.block.arena()
                && origin.x == other.origin.x
                && origin.y == other.origin.y
                && origin.z == other.origin.z;
    }

    Matrix4dc modelView() {
        return modelView;
    }

    private boolean isPrecise(int slot) {
        Space seenIn = requireNonNull(space);
        return block != null && isPrecise(seenIn, chunk.nearestDepth(slot, seenIn.getModelViewMatrix()));
    }

    private boolean isPrecise(Space seenIn, double depth) {
        return error * seenIn.pixelsPerUnit(depth) <= TOLERANCE;
    }

    private void chooseOrigin() {
        for (int slot = 0; slot < chunk.slotCount(); slot++) {
            if (plan.kinds[slot] != BatchPlan.UNBAKED) {
                chunk.expandByBox(slot, box);
            }
        }
        double grid = Math.scalb(1.0, Math.getExponent(box.radius() * ORIGIN_GRID));
        box.center(origin);
        if (box.radius() > 0) {
            origin.div(grid).round().mul(grid);
        }
    }

    private void bake(int from, int to) {
        baker.begin(arena(), origin, requireNonNull(block).firstVertex() + plan.firstVertex[from]);
        for (int slot = from; slot < to; slot++) {
            Footprint footprint = plan.footprints[slot];
            if (footprint != null) {
                baker.add(chunk.geometry(slot), footprint, chunk.matrix(slot, scratch));
                chunk.expandByBox(slot, box);
            }
        }
        baker.flush();
    }
}
