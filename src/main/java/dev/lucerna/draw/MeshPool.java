package dev.lucerna.draw;

import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Geometry;
import org.jspecify.annotations.Nullable;

/** The geometries that are drawn in their own space, each copied once into an arena. */
final class MeshPool {
    /** With more, drawing takes the driver far longer than a call does, so a copy is worth less memory. */
    private static final int MOST_VERTICES_OF_SMALL = 16 * 1024;

    private static final int MEGABYTES_FOR_SMALL = 1024;
    private static final int MEGABYTES_FOR_LARGE = 256;

    /** That of outlined meshes. */
    final Cutting cutting;

    private final Resources<Geometry, PooledMesh> meshes;
    private final Arenas arenas;
    private final Arenas.Budget forSmall;
    private final Arenas.Budget forLarge;
    private final Runnable onEmpty;
    private int closings;
    private long frame;
    private long secondPassesUntil = -1;

    /** {@code onEmpty} runs when the last mesh goes. */
    MeshPool(Pipeline pipeline, Arenas arenas, Runnable onEmpty) {
        cutting = pipeline.cuttingOfOutlines();
        this.arenas = arenas;
        this.onEmpty = onEmpty;
        forSmall = arenas.new Budget(MEGABYTES_FOR_SMALL);
        forLarge = arenas.new Budget(MEGABYTES_FOR_LARGE);
        meshes = new Resources<>(geometry -> new PooledMesh(this, arenas), this::close, Footprint::bytesOf);
    }

    PooledMesh of(Geometry geometry) {
        return meshes.of(geometry);
    }

    /** Returns a block that holds the format with a key, or null if there is no room for one of its size. */
    Arena.@Nullable Block take(long formatKey, int vertexCount, int indexCount) {
        return vertexCount <= MOST_VERTICES_OF_SMALL
                ? forSmall.take(arenas.widen(formatKey), vertexCount, indexCount)
                : forLarge.take(formatKey, vertexCount, indexCount);
    }

    void giveBack(Arena.@Nullable Block block) {
        if (block != null) {
            (block.vertexCount() <= MOST_VERTICES_OF_SMALL ? forSmall : forLarge).giveBack(block);
        }
    }

    /** Returns a number that changes when a mesh is closed or excluded, and with each sweep. */
    int revision() {
        return closings + arenas.exclusions.revision() + sweeps();
    }

    /** Returns a number that changes when meshes that are in use have to be asked for again. */
    int sweeps() {
        return meshes.sweeps();
    }

    long frame() {
        return frame;
    }

    /** Takes note of a stage that may have them. It holds for the stages before it in the next frame too. */
    void expectSecondPasses() {
        secondPassesUntil = frame + 1;
    }

    boolean mayHaveSecondPasses() {
        return frame <= secondPassesUntil;
    }

    void beginFrame(long number) {
        frame = number;
        meshes.beginFrame(number);
    }

    void release(Geometry geometry) {
        meshes.release(geometry);
    }

    void close() {
        meshes.closeAll();
    }

    private void close(PooledMesh mesh) {
        mesh.close();
        closings++;
        if (meshes.size() == 0) {
            onEmpty.run();
        }
    }
}
