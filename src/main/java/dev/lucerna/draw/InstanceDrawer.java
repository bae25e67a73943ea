package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.internal.Pool;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Draws pooled meshes as instances, in the order given. Neighbours with the same state and arena share a call whatever
 * their meshes, and several calls share one upload.
 */
final class InstanceDrawer implements Gatherer {
    private static final int MOST_CALLS = 256;
    private static final Matrix4dc IDENTITY = new Matrix4d();

    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private final StageStates states;
    private final LightPass lights;
    private final Map<Mesh.Instancing, InstanceStream> streams = new EnumMap<>(Mesh.Instancing.class);
    private final Pool<Call> callPool = new Pool<>(Call::new, idle -> {});
    private final List<Call> calls = new ArrayList<>();
    private final Buffer commandBuffer;
    private InstanceStream stream;

    /** What the leaf that is being added asks for, and the last call if that leaf can go on with it. */
    private @Nullable RenderLeaf leaf;

    private int family;
    private @Nullable Call open;

    private static final class Call {
        final Commands commands = new Commands();

        @Nullable
        RenderLeaf leaf;

        @Nullable
        Arena arena;

        int corners;
        boolean colored;
        boolean ignoresColor;

        boolean takes(Arena.Kind kind) {
            return arena == kind.arena() && corners == kind.corners() && (colored == kind.colored() || ignoresColor);
        }
    }

    InstanceDrawer(Pipeline pipeline, FrameCounts statistics, StageStates states, LightPass lights) {
        this.pipeline = pipeline;
        this.statistics = statistics;
        this.states = states;
        this.lights = lights;
        commandBuffer = pipeline.createBuffer();
        stream = stream(Mesh.Instancing.PLACEMENT);
    }

    /** Goes on to the drawables of a leaf, each of which is to get its own lights or not. */
    void begin(RenderLeaf next, boolean ownLights) {
        boolean ownMaterial = states.bringsMaterial(next);
        Mesh.Instancing wanted = Mesh.Instancing.of(ownMaterial, ownLights);
        if (wanted != stream.instancing) {
            flush();
            stream = stream(wanted);
        }
        int nextFamily = ownMaterial ? states.family(next) : next.stateIndex();
        if (leaf == null
                || nextFamily != family
                || !next.space().sharesProjectionWith(leaf.space())
                // A mesh with no colours takes one from the state's material, not from the instance's.
                || (open != null
                        && !open.colored
                        && !open.ignoresColor
                        && states.material(next) != states.material(leaf))) {
            open = null;
        }
        leaf = next;
        family = nextFamily;
    }

    /** Adds an instance of a mesh's block, with an affine matrix to eye space. */
    void add(Arena.Kind kind, Arena.Block block, Matrix4dc modelView) {
        Call call = callFor(kind);
        call.commands.add(block.indexCount(), block.firstIndex(), stream.size());
        addRecords(1, call, block.indexCount());
        stream.setLastPlacement(modelView);
        if (stream.instancing.lights()) {
            stream.setLights(lights);
        }
    }

    /** Adds the leaf's slots from one on, as far as they plainly fit into one call, and returns where it stopped. */
    int addSlots(Chunk chunk, SlotMeshes meshes, int from) {
        RenderLeaf current = requireNonNull(leaf);
        int viewHandedness = current.space().handedness();
        Arena.Kind kind = meshes.kind(from, viewHandedness);
        if (kind == null) {
            return from;
        }
        Call call = callFor(kind);
        int end = Math.min(current.to(), from + stream.room());
        int record = stream.size() - from;
        int indices = 0;
        int slot = from;
        while (kind != null && call.takes(kind)) {
            call.commands.add(meshes.indexCount(slot), meshes.firstIndex(slot), record + slot);
            indices += meshes.indexCount(slot);
            slot++;
            kind = slot < end ? meshes.kind(slot, viewHandedness) : null;
        }
        addRecords(slot - from, call, indices);
        stream.setLastPlacements(chunk, from, slot, current.space());
        return slot;
    }

    @Override
    public void flush() {
        if (calls.isEmpty()) {
            return;
        }
        int firstInstance = stream.send();
        pipeline.setModelView(IDENTITY);
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            RenderLeaf first = requireNonNull(call.leaf);
            call.commands.shiftInstances(firstInstance);
            pipeline.setProjection(first.space().getProjectionMatrix());
            pipeline.setState(first.state());
            pipeline.setMesh(requireNonNull(call.arena).mesh(call.colored, stream));
            pipeline.drawInstances(IndexList.modeOf(call.corners), call.commands, commandBuffer);
        }
        statistics.drawCalls += calls.size();
        abandon();
    }

    /** Drops what has been gathered. */
    void abandon() {
        stream.clear();
        calls.clear();
        callPool.reset();
        open = null;
    }

    /** Frees the buffers, which are made again if it draws more. */
    void freeBuffers() {
        commandBuffer.close();
        streams.values().forEach(InstanceStream::close);
    }

    private Call callFor(Arena.Kind kind) {
        return open != null && open.takes(kind) && stream.room() > 0 ? open : openCall(kind);
    }

    /** Starts the records of instances that have been added to a call. They have yet to be placed. */
    private void addRecords(int count, Call call, int indices) {
        stream.add(count);
        if (stream.instancing.material()) {
            stream.setLastMaterials(count, states.material(requireNonNull(leaf)));
        }
        statistics.instances += count;
        statistics.countPrimitives(call.corners, indices);
    }

    private Call openCall(Arena.Kind kind) {
        if (stream.room() == 0 || calls.size() == MOST_CALLS) {
            flush();
        }
        Call call = callPool.take();
        call.commands.clear();
        call.leaf = leaf;
        call.arena = kind.arena();
        call.corners = kind.corners();
        call.ignoresColor = states.ignoresVertexColor(requireNonNull(leaf));
        call.colored = kind.colored() && !call.ignoresColor;
        calls.add(call);
        open = call;
        return call;
    }

    private InstanceStream stream(Mesh.Instancing instancing) {
        InstanceStream known = streams.get(instancing);
        if (known == null) {
            known = new InstanceStream(pipeline, instancing);
            streams.put(instancing, known);
        }
        return known;
    }
}
