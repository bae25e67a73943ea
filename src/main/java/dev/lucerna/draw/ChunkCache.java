package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What is kept to draw one chunk: its batch while baking pays, and otherwise the pooled mesh of each slot. A baked
 * chunk costs next to nothing in a frame, but each edit of it costs far more than drawing an instance does.
 */
final class ChunkCache implements Chunk.Listener {
    /** A chunk counts as busy once more slots than this have been edited, or it has been baked more often than this. */
    private static final int FEW_EDITED_SLOTS = 4;

    private static final int FEW_BUILDS = 3;

    /** Baking more than this is a stall, which is worth it only once. */
    private static final int MOST_VERTICES_TO_BAKE_AGAIN = 64 * 1024;

    private static final int FRAMES_ON_TRIAL = 32;

    /** How many instances cost what a call does. A chunk takes one for each run, unless neighbours share them. */
    private static final int INSTANCES_PER_CALL = 16;

    /** How many that have to be regrouped, as those of changing primitives do, cost what a change of program does. */
    private static final int REGROUPINGS_PER_PROGRAM = 4;

    /** An interruption of the batch takes two calls and an upload. */
    private static final int INSTANCES_PER_INTERRUPTION = 4 * INSTANCES_PER_CALL;

    private final Chunk chunk;
    private final Arenas arenas;
    private final Arenas.Budget budget;
    private final BitSet stale = new BitSet();
    private @Nullable SlotMeshes meshes;
    private @Nullable Batch batch;
    private int exclusionsSeen;
    private int builds;
    private long interruptedIn;
    private int interruptions;
    private long unchangedSince = Long.MAX_VALUE;

    /** By how many instances' worth its batch has lately cost more than it has saved. */
    private int debt;

    /** Whether it has turned out better drawn as instances, where those are to be had. */
    private boolean streamed;

    /** Whether some leaf could not be instances all the same. */
    private boolean batchNeeded;

    /** The frame in which the batch was last handed out. Until that ends, a draw from it may be still to be made. */
    private long usedIn = -1;

    ChunkCache(Chunk chunk, Arenas arenas, Arenas.Budget budget) {
        this.chunk = chunk;
        this.arenas = arenas;
        this.budget = budget;
    }

    @Override
    public void regrouped(int[] formerSlots) {
        streamed = false;
        batchNeeded = false;
        debt = 0;
        unchangedSince = Long.MAX_VALUE;
        meshes = meshes == null ? null : meshes.regrouped(formerSlots);
        discarded();
    }

    @Override
    public void slotChanged(int slot) {
        if (batch != null) {
            stale.set(slot);
        }
    }

    @Override
    public void slotReshaped(int slot) {
        slotChanged(slot);
        if (meshes != null) {
            meshes.reshaped(slot);
        }
    }

    @Override
    public void discarded() {
        if (batch != null) {
            budget.giveBack(batch.block());
        }
        batch = null;
        stale.clear();
    }

    /** Returns the batch, up to date, or null if {@code canStream} and the slots are better drawn as instances. */
    @Nullable
    Batch batch(boolean canStream, long frame) {
        streamed |= chunk.restlessCount() > FEW_EDITED_SLOTS;
        if (canStream && streamed) {
            if (!batchNeeded && usedIn != frame) {
                discarded();
            }
            return null;
        }
        if (batch != null && (!stale.isEmpty() || exclusionsSeen != arenas.exclusions.revision())) {
            followEdits(batch);
        }
        if (batch == null && !(canStream && isOnTrial(frame))) {
            build(canStream);
        }
        batchNeeded |= streamed && !canStream;
        usedIn = frame;
        return batch;
    }

    /** Takes note that its batch is interrupted: by a live row, by sorting, or by a slot too near to bake. */
    void interrupted(long round) {
        interruptions = round == interruptedIn ? interruptions + 1 : 1;
        interruptedIn = round;
        streamed |= (interruptions - chunk.runCount()) * INSTANCES_PER_INTERRUPTION > chunk.slotCount();
    }

    /**
     * Takes note that a leaf is drawn from its batch, right after instances or not. Only a chunk that is being edited
     * gives way to the instances around it, so that they do not spread over a still scene.
     */
    void drawn(RenderLeaf leaf, boolean afterInstances, long round) {
        if (afterInstances) {
            interrupted(round);
        }
        if (chunk.restlessCount() > 0 && (afterInstances || debt > 0)) {
            debt = Math.max(0, debt + (afterInstances ? INSTANCES_PER_INTERRUPTION : 0) - leaf.size());
            streamed |= debt > chunk.slotCount();
        }
    }

    /** Takes note of how often the program changes within its batch. Instances could be sorted by theirs. */
    void changesProgram(int times) {
        streamed |= times * REGROUPINGS_PER_PROGRAM > chunk.slotCount();
    }

    SlotMeshes meshes(MeshPool pool) {
        chunk.keepMatrices();
        if (meshes == null) {
            meshes = new SlotMeshes(chunk, pool);
        }
        return meshes;
    }

    /** A fleeting chunk is baked once it has lasted after all, but only one in a frame. */
    private boolean isOnTrial(long frame) {
        unchangedSince = Math.min(unchangedSince, frame);
        return chunk.isFleeting() && (frame - unchangedSince < FRAMES_ON_TRIAL || !budget.takeTurn(frame));
    }

    private void followEdits(Batch current) {
        boolean kept = exclusionsSeen == arenas.exclusions.revision() || current.stillHolds(0, chunk.slotCount());
        for (int from = stale.nextSetBit(0); kept && from >= 0; ) {
            int to = stale.nextClearBit(from);
            kept = current.rebake(from, to);
            from = stale.nextSetBit(to);
        }
        stale.clear();
        exclusionsSeen = arenas.exclusions.revision();
        if (!kept) {
            discarded();
        }
    }

    /** Instances can differ in material within one call, and switching between them and a batch takes a call. */
    private void build(boolean canStream) {
        streamed |= builds >= FEW_BUILDS
                || budget.isSpent()
                || chunk.isMostlyGated()
                || chunk.hasUnsortedMerge()
                || chunk.runCount() * (chunk.isAlone() ? INSTANCES_PER_CALL : 2) > chunk.slotCount();
        if (canStream && streamed) {
            return;
        }
        var plan = new BatchPlan(chunk, arenas);
        streamed |= plan.unbakedCount > plan.turnedCount || plan.turnedCount * INSTANCES_PER_CALL > chunk.slotCount();
        if (canStream && streamed) {
            return;
        }
        builds += plan.vertexCount() > MOST_VERTICES_TO_BAKE_AGAIN ? FEW_BUILDS : 1;
        Arena.Block block =
                plan.vertexCount() == 0 ? null : budget.take(plan.formatKey, plan.vertexCount(), plan.indexCount());
        batch = new Batch(chunk, plan, block, arenas.baker);
        if (block != null && plan.unbakedCount == 0 && meshes == null) {
            chunk.spareMatrices();
        }
        exclusionsSeen = arenas.exclusions.revision();
    }
}
