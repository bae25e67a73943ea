package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Draws pooled meshes as instances. Those with the same state and arena share a call whatever their meshes, and several
 * calls share one upload.
 */
final class InstanceDrawer implements Gatherer {
    private static final Matrix4dc IDENTITY = new Matrix4d();

    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private final StageStates states;
    private final LightPass lights;
    private final Baker baker;
    private final Map<Mesh.Instancing, InstanceStream> streams = new EnumMap<>(Mesh.Instancing.class);
    private final Cutting cutting;
    private final Skin skin;
    private final CallList calls;
    private final Precedents precedents = new Precedents();
    private final int[] listed = new int[InstanceStream.CAPACITY];
    private final Matrix4d scratch = new Matrix4d();
    private final Buffer commandBuffer;
    private InstanceStream stream;

    InstanceDrawer(Pipeline pipeline, FrameCounts statistics, StageStates states, LightPass lights, Baker baker) {
        this.pipeline = pipeline;
        this.statistics = statistics;
        this.states = states;
        this.lights = lights;
        this.baker = baker;
        cutting = pipeline.cuttingOfOutlines();
        skin = new Skin(pipeline);
        calls = new CallList(pipeline, states, skin);
        commandBuffer = pipeline.createBuffer();
        stream = stream(Mesh.Instancing.PLACEMENT);
    }

    /** Goes on to the drawables of a leaf, each of which is to get its own lights or not. */
    void begin(RenderLeaf next, boolean ownLights) {
        boolean ownLook = states.bringsLook(next);
        boolean ownSkin = states.bringsSkin(next);
        Adaptation adaptation = states.adaptation(next);
        Mesh.Instancing wanted = ownSkin
                ? Mesh.Instancing.skinned(ownLights)
                : adaptation == null ? Mesh.Instancing.of(ownLook, ownLights) : adaptation.brought();
        if (wanted != stream.instancing) {
            flush();
            stream = stream(wanted);
        }
        if (states.mixesSkins()) {
            skin.set(next.state(), ownSkin);
        } else {
            skin.ignore();
        }
        calls.begin(next, ownLook ? states.family(next) : next.stateIndex());
    }

    /** Adds an instance of a geometry's copy, or one for each of its stretches. */
    void add(Geometry geometry, PooledMesh mesh, Arena.Block block, Matrix4dc modelView, boolean mirrored) {
        boolean outlined = states.isOutlined(calls.leaf());
        int first = mesh.firstIndex(block, outlined);
        if (!mesh.isMixed(outlined)) {
            addPart(
                    geometry,
                    mesh.kindIn(block, mirrored, outlined),
                    first,
                    mesh.indexCount(block, outlined),
                    modelView);
            return;
        }
        List<Cutting.Stretch> stretches = mesh.stretches(outlined);
        for (int i = 0; i < stretches.size(); i++) {
            Cutting.Stretch stretch = stretches.get(i);
            addPart(geometry, mesh.kindOfPart(block, stretch.mode(), mirrored), first, stretch.indexCount(), modelView);
            first += stretch.indexCount();
        }
    }

    /** Adds the leaf's slots from one on, as far as they plainly fit into one call, and returns where it stopped. */
    int addSlots(Chunk chunk, SlotMeshes meshes, int from) {
        RenderLeaf current = calls.leaf();
        Arena.Kind kind = meshes.kind(from, current.space().handedness());
        boolean varied = current.isVaried();
        if (kind == null) {
            return from;
        }
        Arena.Colors colors = varied ? states.colorsOf(current, kind) : Arena.Colors.STATE;
        if (varied && !states.canBring(chunk.material(from), current, colors)) {
            return from;
        }
        if (current.hasVariedSkins() && !(takeSkin(chunk.state(from)) && skin.suits(skin.stack(), current))) {
            return from;
        }
        if (!calls.isRegrouping()) {
            return addToLastCall(chunk, meshes, from, kind, colors);
        }
        chunk.modelView(from, current.space(), scratch);
        addPart(chunk.geometry(from), kind, meshes.firstIndex(from), meshes.indexCount(from), scratch);
        if (varied) {
            listed[0] = from;
            stream.setLastLooks(chunk, listed, 1);
        }
        return current.next(from + 1);
    }

    boolean hasPrecedent(RenderLeaf leaf) {
        return precedents.has(leaf);
    }

    /** Adds the only slot of a leaf that {@link #hasPrecedent} to the last call, or returns false if that differs. */
    boolean followPrecedent(RenderLeaf leaf, Chunk chunk, SlotMeshes meshes) {
        int slot = leaf.from();
        Arena.Kind kind = meshes.kind(slot, leaf.space().handedness());
        InstanceCall call = calls.get(calls.size() - 1);
        if (kind == null || stream.room() == 0 || !call.goesOnWith(kind.mode(), leaf.space())) {
            return false;
        }
        int record = precedents.recordFor(leaf, kind, call);
        if (record == Precedents.NONE) {
            return false;
        }
        call.commands.add(meshes.indexCount(slot), meshes.firstIndex(slot), stream.size());
        countPrimitives(kind.mode(), meshes.indexCount(slot));
        statistics.instances++;
        stream.addCopyOf(record);
        listed[0] = slot;
        stream.setLastPlacements(chunk, listed, 1, leaf.space());
        return true;
    }

    @Override
    public void flush() {
        if (calls.size() == 0) {
            return;
        }
        baker.flush();
        int firstInstance = stream.send();
        pipeline.setModelView(IDENTITY);
        for (int i = 0; i < calls.size(); i++) {
            statistics.drawCalls += calls.get(i).draw(pipeline, stream, firstInstance, commandBuffer);
        }
        pipeline.setInsideOut(false);
        clear();
    }

    /** Drops what has been gathered, between frames. */
    void abandon() {
        clear();
        skin.ignore();
    }

    /** Frees the buffers, which are made again if it draws more. */
    void freeBuffers() {
        commandBuffer.close();
        streams.values().forEach(InstanceStream::close);
    }

    /** Adds slots from one that is known to fit, and whose skin it has taken. Returns where it stopped. */
    private int addToLastCall(Chunk chunk, SlotMeshes meshes, int from, Arena.Kind first, Arena.Colors colors) {
        RenderLeaf current = calls.leaf();
        int viewHandedness = current.space().handedness();
        boolean varied = current.isVaried();
        boolean skinned = current.hasVariedSkins();
        Arena.Kind kind = first;
        makeRoom();
        InstanceCall call = calls.last(kind);
        precedents.add(current, kind, call, stream.size());
        int room = stream.room();
        int count = 0;
        int indices = 0;
        PrimitiveMode counted = kind.mode();
        int slot = from;
        while (kind != null
                && (kind == first || call.takesApartFromMode(kind, current, states))
                && (!varied || states.canBring(chunk.material(slot), current, colors))
                && (!skinned || count == 0 || (takeSkin(chunk.state(slot)) && call.takes(skin)))
                && calls.tryToSwitch(call, kind)) {
            skin.addTo(stream, stream.size() + count);
            call.commands.add(meshes.indexCount(slot), meshes.firstIndex(slot), stream.size() + count);
            if (kind.mode() != counted) {
                countPrimitives(counted, indices);
                counted = kind.mode();
                indices = 0;
            }
            indices += meshes.indexCount(slot);
            listed[count++] = slot;
            slot = current.next(slot + 1);
            kind = slot < current.to() && count < room ? meshes.kind(slot, viewHandedness) : null;
        }
        countPrimitives(counted, indices);
        addRecords(count);
        if (varied) {
            stream.setLastLooks(chunk, listed, count);
        }
        stream.setLastPlacements(chunk, listed, count, current.space());
        return slot;
    }

    /** Adds an instance of some indices of a geometry's copy, with an affine matrix to eye space. */
    private void addPart(Geometry geometry, Arena.Kind kind, int firstIndex, int indexCount, Matrix4dc modelView) {
        makeRoom();
        InstanceCall call = calls.isRegrouping() ? calls.earliest(kind, geometry, modelView) : calls.last(kind);
        call.commands.add(indexCount, firstIndex, stream.size());
        skin.addTo(stream, stream.size());
        countPrimitives(kind.mode(), indexCount);
        addRecords(1);
        stream.setLastPlacement(modelView);
        if (stream.instancing.lights()) {
            stream.setLights(lights);
        }
    }

    /** Goes on to the skin of one slot's state, or returns false if that cannot be brought. */
    private boolean takeSkin(State state) {
        boolean brought = stream.instancing.skin() && Skins.has(state);
        skin.set(state, brought);
        return brought;
    }

    private void clear() {
        calls.clear(stream.size());
        precedents.clear();
        stream.clear();
    }

    private void makeRoom() {
        if (stream.room() == 0 || calls.isFull()) {
            flush();
        }
    }

    /** Starts the records of instances that have been added to a call. They have yet to be placed. */
    private void addRecords(int count) {
        stream.add(count);
        if (stream.instancing.lookRows() > 0 && !calls.leaf().isVaried()) {
            stream.setLastLooks(count, calls.leaf().state(), states.material(calls.leaf()));
        }
        statistics.instances += count;
    }

    private void countPrimitives(PrimitiveMode mode, int indices) {
        statistics.countPrimitives(mode.corners(), cutting.plainCount(mode, indices));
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
