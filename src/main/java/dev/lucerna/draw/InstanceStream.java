package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.Space;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** The records of instances on their way to the driver, laid out for one kind of {@link Mesh.Instancing}. */
final class InstanceStream {
    /** Few enough to stay in the processor's cache until they are sent. */
    static final int CAPACITY = 2048;

    private static final int PLACEMENT_FLOATS = 12;

    /** It is the second colour that {@link Material#pack} stores. */
    private static final int DIFFUSE_OFFSET = PLACEMENT_FLOATS + 4;

    private static final int SKIN_OFFSET = PLACEMENT_FLOATS + 4 * Mesh.Instancing.MATERIAL_ROWS;

    final Mesh.Instancing instancing;

    private final Buffer buffer;
    private final int[] locations;
    private final int stride;
    private final int uniformRows;
    private final Matrix4d scratch = new Matrix4d();
    private float[] records = {};
    private int count;

    InstanceStream(Pipeline pipeline, Mesh.Instancing instancing) {
        this.instancing = instancing;
        buffer = pipeline.createBuffer();
        locations = Stream.of(
                        IntStream.range(0, 3)
                                .map(row -> Mesh.Instancing.placementRow(row).number()),
                        IntStream.range(0, instancing.lookRows())
                                .map(row -> Mesh.Instancing.lookRow(row).number()),
                        IntStream.range(0, instancing.skin() ? Skins.ROWS : 0)
                                .map(row -> Mesh.Instancing.skinRow(row).number()),
                        instancing.lights() ? IntStream.of(1, 7) : IntStream.empty())
                .flatMapToInt(Function.identity())
                .toArray();
        stride = 4 * locations.length;
        uniformRows = instancing.uniformRows();
    }

    /** Describes the records, and if asked for gives each one's diffuse colour to its vertices. */
    List<Mesh.Source> sources(boolean asColors) {
        var sources = new ArrayList<Mesh.Source>();
        for (int i = 0; i < locations.length; i++) {
            sources.add(new Mesh.Source(VertexAttribute.generic(locations[i]), buffer, 4, stride, 4 * i, true));
        }
        if (asColors) {
            sources.add(new Mesh.Source(VertexAttribute.COLOR, buffer, 4, stride, DIFFUSE_OFFSET, true));
        }
        return sources;
    }

    /** Returns the number that the next record gets. */
    int size() {
        return count;
    }

    int room() {
        return CAPACITY - count;
    }

    /** Starts some records. */
    void add(int more) {
        allocate();
        count += more;
    }

    /** Starts a record that brings what an earlier one does, but has yet to be placed. */
    void addCopyOf(int record) {
        int rest = stride - PLACEMENT_FLOATS;
        System.arraycopy(records, record * stride + PLACEMENT_FLOATS, records, ++count * stride - rest, rest);
    }

    /** Gives the last records the matrices to eye space of as many slots. */
    void setLastPlacements(Chunk chunk, int[] slots, int number, Space space) {
        int first = count - number;
        chunk.place(slots, number, space.getModelViewMatrix(), records, first * stride, stride);
        for (int i = 0; i < number && chunk.mayHaveTurns(); i++) {
            if (chunk.isTurned(slots[i])) {
                setPlacement(first + i, chunk.modelView(slots[i], space, scratch));
            }
        }
    }

    /** Gives the last record an affine matrix to eye space. */
    void setLastPlacement(Matrix4dc matrix) {
        setPlacement(count - 1, matrix);
    }

    /** Gives the last records the look of a state that has a material. */
    void setLastLooks(int number, State state, Material material) {
        for (int record = count - number; record < count; record++) {
            setLook(record, state, material);
        }
    }

    /** Gives the last records the looks of as many slots of a varied leaf. */
    void setLastLooks(Chunk chunk, int[] slots, int number) {
        for (int i = 0; i < number; i++) {
            setLook(count - number + i, chunk.state(slots[i]), chunk.material(slots[i]));
        }
    }

    /** Gives a record, which need not have been started, the skin of a state. */
    void setSkin(int record, State state, @Nullable Layer layer) {
        allocate();
        Skins.pack(state, layer == null ? 0 : layer.index(), records, record * stride + SKIN_OFFSET);
    }

    /** Gives the last record the lights that have been chosen. */
    void setLights(LightPass lights) {
        for (int number = 0; number < Mode.LIGHTS; number++) {
            records[count * stride - Mode.LIGHTS + number] = lights.chosen(number) + 1;
        }
    }

    /** Sends the records. Returns the number by which the driver knows the first. */
    int send() {
        return (int) (buffer.append(records, count * stride) / stride);
    }

    void clear() {
        count = 0;
    }

    void close() {
        buffer.close();
    }

    private void allocate() {
        if (records.length == 0) {
            records = new float[CAPACITY * stride];
        }
    }

    private void setLook(int record, State state, Material material) {
        if (instancing.material()) {
            material.pack(Face.FRONT, records, record * stride + PLACEMENT_FLOATS);
        }
        if (uniformRows > 0) {
            state.carried().pack(records, (record + 1) * stride - 4 * uniformRows);
        }
    }

    private void setPlacement(int record, Matrix4dc m) {
        int at = record * stride;
        records[at] = (float) m.m00();
        records[at + 1] = (float) m.m10();
        records[at + 2] = (float) m.m20();
        records[at + 3] = (float) m.m30();
        records[at + 4] = (float) m.m01();
        records[at + 5] = (float) m.m11();
        records[at + 6] = (float) m.m21();
        records[at + 7] = (float) m.m31();
        records[at + 8] = (float) m.m02();
        records[at + 9] = (float) m.m12();
        records[at + 10] = (float) m.m22();
        records[at + 11] = (float) m.m32();
    }
}
