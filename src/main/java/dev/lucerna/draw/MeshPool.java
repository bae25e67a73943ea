package dev.lucerna.draw;

import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Geometry;

/** The geometries that are drawn in their own space, each copied once into an arena. */
final class MeshPool {
    private static final int MEGABYTES = 1024;

    /** That of outlined meshes. */
    final Cutting cutting;

    private final Resources<Geometry, PooledMesh> meshes;
    private final Arenas arenas;
    private final Runnable onEmpty;
    private int closings;
    private long frame;
    private long secondPassesUntil = -1;

    /** {@code onEmpty} runs when the last mesh goes. */
    MeshPool(Pipeline pipeline, Arenas arenas, Runnable onEmpty) {
        cutting = Cutting.toOutline(pipeline);
        this.arenas = arenas;
        this.onEmpty = onEmpty;
        Arenas.Budget budget = arenas.new Budget(MEGABYTES);
        meshes = new Resources<>(geometry -> new PooledMesh(this, arenas, budget), this::close, Footprint::bytesOf);
    }

    PooledMesh of(Geometry geometry) {
        return meshes.of(geometry);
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
