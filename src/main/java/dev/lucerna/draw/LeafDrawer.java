package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.text.Text;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Draws each leaf in the cheapest way open to it: baked, as instances, or one drawable at a time. None changes which
 * surface wins or what is blended over what.
 */
final class LeafDrawer {
    /** In a stage with fewer drawables, instances and copies save less than their shaders and buffers cost. */
    private static final int FEWEST_TO_POOL = 32;

    private static final int FEWEST_SORTED_TO_BAKE = 64;

    /** How much is baked at most. Beyond it, chunks are drawn as instances, or without those one drawable at a time. */
    private static final int MEGABYTES_BESIDE_INSTANCING = 32;

    private static final int MEGABYTES_WITHOUT_INSTANCING = 512;

    private final Pipeline pipeline;
    private final LightPass lights;
    private final StageStates states = new StageStates();
    private final Arenas arenas;
    private final Arenas.Budget bakingBudget;
    private final SecondPasses secondPasses;
    private final MeshPool pool;
    private final BatchDrawer batches;
    private final InstanceDrawer instances;
    private final TextDrawer texts;
    private final SingleDrawer singles;
    private final CopyDrawer copies;
    private final EyePlanes eyePlanes;
    private final Matrix4d modelView = new Matrix4d();
    private Gatherer gatherer;
    private @Nullable RenderStage stage;
    private long frame;

    /** A frame has a round for each view and shadow map. */
    private long round;

    private boolean large;
    private boolean instancing;
    private boolean baking;

    LeafDrawer(Pipeline pipeline, LightPass lights, Pacer pacer, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.lights = lights;
        arenas = new Arenas(pipeline);
        bakingBudget =
                arenas.new Budget(pipeline.canInstance() ? MEGABYTES_BESIDE_INSTANCING : MEGABYTES_WITHOUT_INSTANCING);
        secondPasses = new SecondPasses(arenas.exclusions, states);
        batches = new BatchDrawer(pipeline, statistics);
        instances = new InstanceDrawer(pipeline, statistics, states, lights, arenas.baker);
        pool = new MeshPool(pipeline, arenas, instances::freeBuffers);
        texts = new TextDrawer(pipeline, statistics);
        var spans = new SpanDrawer(pipeline, pacer, statistics);
        singles = new SingleDrawer(pipeline, spans);
        copies = new CopyDrawer(pipeline, spans, states, pool, arenas.baker);
        eyePlanes = new EyePlanes(pipeline);
        gatherer = batches;
    }

    void beginFrame(RenderStage top, FrameStamp stamp) {
        frame = stamp.getFrameNumber();
        round++;
        batches.abandon();
        instances.abandon();
        texts.beginFrame();
        singles.beginFrame(stamp);
        pool.beginFrame(frame);
        arenas.exclusions.beginFrame(frame);
        secondPasses.excludeAcrossStages(top);
    }

    void beginStage(RenderStage stage) {
        this.stage = stage;
        singles.beginStage(stage);
        eyePlanes.endRuns();
        large = stage.isRetained() && stage.drawableCount() >= FEWEST_TO_POOL;
        instancing = large && pipeline.canInstance();
        states.reset(stage, pipeline, instancing);
        if (instancing) {
            states.admitPrograms(stage, pipeline);
        }
        // Where a surface may have two passes, only a large stage with no instances gains enough from baking.
        baking = instancing ? !states.anySecondPass() && arenas.exclusions.isEmpty() : !states.anySecondPass() || large;
        if (large && states.anySecondPass()) {
            secondPasses.excludeUnlike(stage, instancing);
            pool.expectSecondPasses();
        }
    }

    void draw(RenderLeaf leaf) {
        if (!(instances.hasPrecedent(leaf) && followPrecedent(leaf))) {
            chooseWayAndDraw(leaf);
        }
    }

    /** Draws all that has been gathered. */
    void flush() {
        gatherer.flush();
    }

    void release(Geometry geometry) {
        singles.release(geometry);
        pool.release(geometry);
    }

    void close() {
        states.clear();
        eyePlanes.endRuns();
        texts.close();
        singles.close();
        pool.close();
    }

    /** Draws a leaf that could not be baked just like an earlier one of its state, or returns false. */
    private boolean followPrecedent(RenderLeaf leaf) {
        Chunk chunk = leaf.chunk();
        if (chunk == null || leaf.to() > leaf.from() + 1 || !isShuffled(leaf, chunk)) {
            return false;
        }
        SlotMeshes meshes = cacheOf(chunk).meshes(pool);
        meshes.prepare(leaf.from(), leaf.to(), leaf, states);
        return instances.followPrecedent(leaf, chunk, meshes);
    }

    private void chooseWayAndDraw(RenderLeaf leaf) {
        Chunk chunk = leaf.chunk();
        boolean instanced =
                instancing && states.isInstanceable(leaf) && !(lights.isPerNode() && states.needsBoundLights(leaf));
        if (!lights.isPerNode()) {
            lights.enterZone(leaf.zone());
            bindLights();
        }
        if (states.hasEyePlanes(leaf)) {
            followEyePlanes(leaf);
        } else {
            eyePlanes.endRuns();
        }
        if (chunk == null) {
            drawImmediate(leaf, instanced);
            return;
        }
        ChunkCache cache = cacheOf(chunk);
        if (leaf.isVaried()) {
            boolean inBulk = instanced && !lights.isPerNode() && states.bringsLook(leaf);
            drawVaried(leaf, chunk, inBulk ? cache.meshes(pool) : null);
            return;
        }
        Batch batch = mayBake(leaf, chunk, instanced) ? cache.batch(instanced, frame) : null;
        if (batch != null) {
            cache.drawn(leaf, gatherer == instances, round);
            if (leaf.isSorted() && gatherer != instances && !batches.follows(leaf, batch)) {
                cache.interrupted(round);
            }
            cache.changesProgram(batch.programChanges(leaf, pipeline));
            batch.placeIn(leaf.space(), round);
            drawBaked(leaf, chunk, cache, batch, instanced);
            return;
        }
        if (instanced) {
            drawInstances(leaf, chunk, cache.meshes(pool));
            return;
        }
        for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
            drawSingly(leaf, chunk, cache, slot);
        }
    }

    private boolean mayBake(RenderLeaf leaf, Chunk chunk, boolean instanced) {
        // Most of such a chunk is hidden, which makes baking it for a few drawables or frames a poor bargain.
        return baking
                && ((large && !chunk.isPaged()) || !chunk.isMostlyGated())
                && !(instanced && (isShuffled(leaf, chunk) || lights.isPerNode()))
                && states.isBatchable(leaf);
    }

    /** Returns whether sorting is likely to have put a leaf of few slots between those of other states. */
    private static boolean isShuffled(RenderLeaf leaf, Chunk chunk) {
        return leaf.isSorted() && chunk.hasSeveralPaths() && leaf.to() - leaf.from() < FEWEST_SORTED_TO_BAKE;
    }

    private void drawImmediate(RenderLeaf leaf, boolean instanced) {
        PooledMesh mesh = null;
        if (instanced && leaf.drawable() instanceof Geometry geometry) {
            beginInstances(leaf);
            mesh = pool.of(geometry);
        }
        drawOne(leaf, leaf.drawable(), leaf.space().getModelViewMatrix(), mesh);
    }

    private void drawBaked(RenderLeaf leaf, Chunk chunk, ChunkCache cache, Batch batch, boolean instanceable) {
        gatherWith(batches);
        int kindBits = states.ignoresVertexColor(leaf) ? ~BatchPlan.COLORED : ~0;
        int filled = states.suitsFilling(leaf) ? BatchPlan.COLORED : 0;
        int slot = leaf.from();
        while (slot < leaf.to()) {
            int kind = chunk.isBehind(slot) ? BatchPlan.UNBAKED : batch.kind(slot);
            int drawn = (kind | filled) & kindBits;
            if (kind == BatchPlan.UNBAKED) {
                if (batch.isTooCoarseFor(slot)) {
                    cache.interrupted(round);
                }
                if (large && !instanceable && chunk.movesUnheard(slot)) {
                    chunk.demandMoves(slot);
                }
                drawSingly(leaf, chunk, cache, slot);
                slot++;
            } else if (lights.isPerNode()) {
                lights.enter(chunk.geometry(slot), leaf.zone(), leaf.modelView(slot, modelView));
                bindLights();
                slot = batches.add(leaf, batch, slot, slot + 1, drawn);
                lights.leave();
            } else {
                slot = batches.add(leaf, batch, slot, chunk.isBehind() ? slot + 1 : leaf.stretchEnd(slot), drawn);
            }
            slot = leaf.next(slot);
        }
    }

    private void drawInstances(RenderLeaf leaf, Chunk chunk, SlotMeshes meshes) {
        beginInstances(leaf);
        meshes.prepare(leaf.from(), leaf.to(), leaf, states);
        int handedness = leaf.space().handedness();
        for (int slot = leaf.from(); slot < leaf.to(); ) {
            int end = lights.isPerNode() ? slot : instances.addSlots(chunk, meshes, slot);
            if (end == slot && (lights.isPerNode() || !meshes.find(slot, leaf.stretchEnd(slot), handedness))) {
                Geometry geometry = chunk.geometry(slot);
                boolean mayEdit = geometry.getDrawCallback() != null;
                drawOne(leaf, geometry, leaf.modelView(slot, modelView), meshes.mesh(slot));
                end = leaf.next(slot + 1);
                if (mayEdit) {
                    beginInstances(leaf);
                    meshes.prepare(end, leaf.to(), leaf, states);
                }
            }
            slot = end;
        }
    }

    /** Draws slots as instances if there are meshes and those can bring the look, and otherwise as parts. */
    private void drawVaried(RenderLeaf leaf, Chunk chunk, @Nullable SlotMeshes meshes) {
        for (int slot = leaf.from(); slot < leaf.to(); ) {
            int end = slot;
            if (meshes != null && !chunk.isBehind()) {
                beginInstances(leaf);
                meshes.prepare(slot, leaf.to(), leaf, states);
                end = instances.addSlots(chunk, meshes, slot);
            }
            if (end == slot) {
                draw(requireNonNull(stage).part(leaf, slot));
                end = leaf.next(slot + 1);
            }
            slot = end;
        }
    }

    private void beginInstances(RenderLeaf leaf) {
        gatherWith(instances);
        instances.begin(leaf, lights.goWithInstances());
    }

    private void drawSingly(RenderLeaf leaf, Chunk chunk, ChunkCache cache, int slot) {
        flush();
        if (lights.isPerNode()) {
            drawOne(leaf, chunk.geometry(slot), leaf.modelView(slot, modelView), null);
        } else if (!large || !copies.draw(leaf, chunk, cache.meshes(pool), slot)) {
            singles.draw(leaf, chunk.geometry(slot), leaf.modelView(slot, modelView));
        }
    }

    /** Draws as an instance if there is a mesh and that can stand for the drawable, and otherwise on its own. */
    private void drawOne(RenderLeaf leaf, Drawable drawable, Matrix4dc matrix, @Nullable PooledMesh mesh) {
        boolean perNode = lights.isPerNode();
        if (perNode) {
            lights.enter(drawable, leaf.zone(), matrix);
        }
        double determinant = RowMajor.volumeScale(matrix);
        Arena.Block block = mesh != null && Footprint.canPlace(matrix, determinant)
                ? mesh.block((Geometry) drawable, determinant < 0 && states.mayReverse(leaf))
                : null;
        if (mesh != null && block != null) {
            if (lights.goWithInstances()) {
                lights.unbind();
            } else if (perNode) {
                bindLights();
            }
            instances.add((Geometry) drawable, mesh, block, matrix, determinant < 0);
        } else if (drawable instanceof Text text && text.getDrawCallback() == null) {
            gatherWith(texts);
            bindLights();
            texts.add(text, leaf.space(), leaf.state());
        } else {
            flush();
            bindLights();
            if (!(large && drawable instanceof Geometry geometry && copies.draw(leaf, geometry, matrix))) {
                singles.draw(leaf, drawable, matrix);
            }
        }
        if (perNode) {
            lights.leave();
        }
    }

    private void gatherWith(Gatherer next) {
        if (next != gatherer) {
            gatherer.flush();
            gatherer = next;
        }
    }

    private void bindLights() {
        if (!lights.isBound()) {
            flush();
            lights.bind();
        }
    }

    private void followEyePlanes(RenderLeaf leaf) {
        int units = eyePlanes.follow(leaf.state());
        if (units != 0) {
            flush();
            eyePlanes.place(units, leaf.modelView(leaf.from(), modelView));
        }
    }

    private ChunkCache cacheOf(Chunk chunk) {
        if (chunk.listener() instanceof ChunkCache cache) {
            return cache;
        }
        var cache = new ChunkCache(chunk, arenas, bakingBudget);
        chunk.setListener(cache);
        return cache;
    }
}
