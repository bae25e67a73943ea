package dev.lucerna.draw;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.VertexAttribute;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One vertex buffer and one index buffer that copies of one format share, so that a call can draw any of them. */
final class Arena {
    private static final int LEAST_CAPACITY = 1024;
    private static final int MOST_NUMBERS = (256 << 20) / Float.BYTES;
    private static final int KINDS_OF_INSTANCING = Mesh.Instancing.values().length;

    final VertexFormat format;
    final Buffer vertices;
    final Buffer indices;
    final Vec4Array overallColor = new Vec4Array(0, 0, 0, 0);

    private final Allocator vertexSpace = new Allocator();
    private final Allocator indexSpace = new Allocator();
    private final @Nullable Mesh[] meshes = new Mesh[Colors.values().length * KINDS_OF_INSTANCING];
    private final @Nullable Kind[] kinds = new Kind[4 * PrimitiveMode.values().length];
    private int vertexCapacity;
    private int indexCapacity;

    /** How many numbers its blocks hold. */
    private long held;

    /** Some of an arena's vertices and indices. The indices count from the arena's first vertex. */
    record Block(Arena arena, int firstVertex, int vertexCount, int firstIndex, int indexCount) {
        /** Returns how many numbers it holds. */
        long size() {
            return (long) vertexCount * arena.format.stride() + indexCount;
        }
    }

    /** Where a draw takes its colours from. */
    enum Colors {
        /** The state's material. */
        STATE,
        VERTICES,
        /** Each instance's diffuse colour. */
        INSTANCES,
        /** The arena's {@link Arena#overallColor}. */
        OVERALL
    }

    /**
     * What decides whether two copies can be drawn by one call.
     *
     * @param insideOut whether the copy is mirrored without being reversed, so that its fronts run the other way round
     */
    record Kind(Arena arena, PrimitiveMode mode, boolean colored, boolean insideOut) {}

    Arena(Pipeline pipeline, VertexFormat format) {
        this.format = format;
        vertices = pipeline.createBuffer();
        indices = pipeline.createBuffer();
    }

    Kind kind(PrimitiveMode mode, boolean colored, boolean insideOut) {
        int index = 4 * mode.ordinal() + (colored ? 1 : 0) + (insideOut ? 2 : 0);
        Kind kind = kinds[index];
        if (kind == null) {
            kind = new Kind(this, mode, colored, insideOut);
            kinds[index] = kind;
        }
        return kind;
    }

    /** Returns whether it is to grow no more. Growing copies all that it holds, and may leave as much again unused. */
    boolean isFull() {
        return held >= MOST_NUMBERS;
    }

    Block take(int vertexCount, int indexCount) {
        var block =
                new Block(this, vertexSpace.take(vertexCount), vertexCount, indexSpace.take(indexCount), indexCount);
        held += block.size();
        if (vertexSpace.end() > vertexCapacity) {
            vertexCapacity = grown(vertexCapacity, vertexSpace.end());
            vertices.grow((long) vertexCapacity * format.stride());
            Arrays.fill(meshes, null);
        }
        if (indexSpace.end() > indexCapacity) {
            indexCapacity = grown(indexCapacity, indexSpace.end());
            indices.grow(indexCapacity);
            Arrays.fill(meshes, null);
        }
        return block;
    }

    /** With the last block, the driver's memory goes too. */
    void giveBack(Block block) {
        held -= block.size();
        vertexSpace.giveBack(block.firstVertex(), block.vertexCount());
        indexSpace.giveBack(block.firstIndex(), block.indexCount());
        if (vertexSpace.end() == 0) {
            vertices.close();
            indices.close();
            vertexCapacity = 0;
            indexCapacity = 0;
        }
    }

    /**
     * Describes the buffers to a pipeline, beside the stream of any instances. It holds until the next {@link #take}.
     */
    Mesh mesh(Colors colors, @Nullable InstanceStream stream) {
        Mesh.Instancing instancing = stream == null ? Mesh.Instancing.NONE : stream.instancing;
        int index = colors.ordinal() * KINDS_OF_INSTANCING + instancing.ordinal();
        Mesh mesh = meshes[index];
        if (mesh == null) {
            List<Mesh.Source> sources = format.sources(vertices, colors == Colors.VERTICES);
            sources.addAll(stream == null ? List.of() : stream.sources(colors == Colors.INSTANCES));
            var overall = new Mesh.Constant(VertexAttribute.COLOR, overallColor);
            mesh = new Mesh(sources, colors == Colors.OVERALL ? List.of(overall) : List.of(), indices, instancing);
            meshes[index] = mesh;
        }
        return mesh;
    }

    private static int grown(int capacity, int needed) {
        return Math.max(Math.max(needed, LEAST_CAPACITY), 2 * capacity);
    }
}
