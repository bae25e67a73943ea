package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.Frustum;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * Tests a recording against a view. It gives a stage the drawables that traversing the graph would, in the same order
 * and with the same near and far, but takes a chunk at a time wherever it can.
 */
final class ChunkCuller {
    private final CullVisitor visitor;
    private final Space scratch = new Space();
    private final Matrix4d world = new Matrix4d();

    /** Chunks taken whole, whose effect on near and far is still to be worked out. */
    private final List<Chunk> unmeasured = new ArrayList<>();

    ChunkCuller(CullVisitor visitor) {
        this.visitor = visitor;
    }

    void cull(Recording recording, Space space, RenderStage stage) {
        int firstUnmeasured = unmeasured.size();
        List<Chunk> chunks = recording.chunks.settled();
        Frustum frustum = space.frustum();
        for (int first = 0; first < chunks.size(); first += ChunkList.REGION) {
            int planes = recording.chunks.regions.cutting(first / ChunkList.REGION, frustum, frustum.allPlanes());
            int end = planes == Frustum.BEHIND ? first : Math.min(first + ChunkList.REGION, chunks.size());
            for (int i = first; i < end; i++) {
                cullChunk(chunks.get(i), planes, space, stage);
            }
        }
        measure(firstUnmeasured, space);
    }

    void reset() {
        unmeasured.clear();
    }

    private void cullChunk(Chunk chunk, int regionPlanes, Space space, RenderStage stage) {
        int planes = chunk.extent.cutting(0, space.frustum(), regionPlanes);
        if (planes == Frustum.BEHIND) {
            return;
        }
        chunk.comeIntoView(world);
        if (planes == 0 && chunk.isPlain() && !space.lens().settings.isSmallFeatureCulling()) {
            takeWhole(chunk, space, stage);
        } else {
            for (int first = 0; first < chunk.size(); first += Chunk.BLOCK) {
                cullBlock(chunk, first, planes, space, stage);
            }
        }
    }

    private void takeWhole(Chunk chunk, Space space, RenderStage stage) {
        int order = stage.reserveOrder(chunk.size());
        int from = 0;
        for (int to : chunk.runEnds) {
            StatePath path = requireNonNull(chunk.entries.paths[chunk.entryOfSlot[from]]);
            RenderBin bin = path.bin(stage);
            if (bin.isSorted()) {
                for (int slot = from; slot < to; slot++) {
                    int entry = chunk.entryOfSlot[slot];
                    int key = bin.key(chunk.entries.boxes.depth(entry, space.modelView), order + entry);
                    stage.addSorted(path, space, chunk, slot, key);
                }
            } else {
                stage.add(path, space, chunk, from, to);
            }
            from = to;
        }
        if (space.lens().settings.isComputeNearFar()) {
            unmeasured.add(chunk);
        }
    }

    private void cullBlock(Chunk chunk, int first, int chunkPlanes, Space space, RenderStage stage) {
        Frustum frustum = space.frustum();
        int planes = chunk.blocks.cutting(first / Chunk.BLOCK, frustum, chunkPlanes);
        if (planes == Frustum.BEHIND) {
            return;
        }
        CullSettings settings = space.lens().settings;
        boolean widening = settings.isComputeNearFar() && mayWiden(chunk.blocks, first / Chunk.BLOCK, space);
        // Words with a bit for each entry: the live ones that wait to be visited together, and those wholly in view.
        int live = 0;
        int inView = 0;
        for (int entry = first; entry < Math.min(first + Chunk.BLOCK, chunk.size()); entry++) {
            if (chunk.hasLevels() && !isShown(chunk, entry, space)) {
                continue;
            }
            int cutting = planes == 0 ? 0 : chunk.entries.boxes.cutting(entry, frustum, planes);
            if (cutting == Frustum.BEHIND
                    || (settings.isSmallFeatureCulling() && hasTinyAncestor(chunk.row(entry), space))) {
                continue;
            }
            StatePath path = chunk.entries.paths[entry];
            if (path == null) {
                live |= 1 << (entry - first);
                inView |= cutting == 0 ? 1 << (entry - first) : 0;
                continue;
            }
            if (live != 0) {
                visitor.visitLive(chunk, first, live, inView);
                live = 0;
            }
            // The box here is around the geometry's own, which decides wherever the difference could matter.
            if ((cutting == 0 && !(widening && mayWiden(chunk.entries.boxes, entry, space)))
                    || admit(chunk, entry, space)) {
                take(chunk, entry, path, space, stage);
            }
        }
        if (live != 0) {
            visitor.visitLive(chunk, first, live, inView);
        }
    }

    private boolean isShown(Chunk chunk, int entry, Space space) {
        double[] gates = requireNonNull(chunk.entries.gates);
        if (Gates.isKnown(gates, entry)) {
            return Gates.isOpen(gates, entry, space.getEyeLocal(), space.getLodScale());
        }
        Row level = requireNonNull(chunk.row(entry).level);
        Row above = requireNonNull(level.parent);
        var lod = (LOD) above.node;
        Vector3dc eye = scratch.setInside(space, above.world(world)).getEyeLocal();
        // A callback may have taken the level away earlier in this frame.
        return level.index < lod.getNumRanges()
                && lod.getRange(level.index).contains(eye.distance(lod.getCenter()) * space.getLodScale());
    }

    private static void take(Chunk chunk, int entry, StatePath path, Space space, RenderStage stage) {
        int slot = chunk.slotOfEntry[entry];
        RenderBin bin = path.bin(stage);
        if (bin.isSorted()) {
            int key = bin.key(chunk.entries.boxes.depth(entry, space.modelView), stage.reserveOrder(1));
            stage.addSorted(path, space, chunk, slot, key);
        } else {
            stage.add(path, space, chunk, slot, slot + 1);
        }
    }

    private boolean admit(Chunk chunk, int entry, Space space) {
        int slot = chunk.slotOfEntry[entry];
        return scratch.setInside(space, chunk.matrix(slot, world)).admit(chunk.geometry(slot), false);
    }

    private boolean hasTinyAncestor(Row row, Space space) {
        if (row.kind.isLeaf()
                && row.node instanceof Group holder
                && holder.getNumChildren() > 0
                && holder.getChild(0) instanceof Group inner
                && scratch.setInside(space, row.world(world)).isTooSmall(inner)) {
            return true;
        }
        Row first = row.kind.isLeaf() && row.node instanceof Group ? row : row.parent;
        for (Row above = first; above != null && above.parent != null; above = above.parent) {
            if (scratch.setInside(space, above.parent.world(world)).isTooSmall(above.node)) {
                return true;
            }
        }
        return false;
    }

    /** Looks into the nearest and the farthest chunk first, after which few of the others can matter. */
    private void measure(int first, Space space) {
        if (first == unmeasured.size()) {
            return;
        }
        measure(extreme(first, space.modelView, -1), space);
        measure(extreme(first, space.modelView, 1), space);
        while (unmeasured.size() > first) {
            measure(unmeasured.remove(unmeasured.size() - 1), space);
        }
    }

    private Chunk extreme(int first, Matrix4dc modelView, int direction) {
        Chunk best = unmeasured.get(first);
        double record = Double.NEGATIVE_INFINITY;
        for (int i = first; i < unmeasured.size(); i++) {
            Boxes extent = unmeasured.get(i).extent;
            double reach = direction * extent.depth(0, modelView) + extent.depthReach(0, modelView);
            if (reach > record) {
                record = reach;
                best = unmeasured.get(i);
            }
        }
        return best;
    }

    private void measure(Chunk chunk, Space space) {
        if (!mayWiden(chunk.extent, 0, space)) {
            return;
        }
        for (int first = 0; first < chunk.size(); first += Chunk.BLOCK) {
            int end = mayWiden(chunk.blocks, first / Chunk.BLOCK, space) ? first + Chunk.BLOCK : first;
            for (int entry = first; entry < Math.min(end, chunk.size()); entry++) {
                if (mayWiden(chunk.entries.boxes, entry, space)) {
                    admit(chunk, entry, space);
                }
            }
        }
    }

    private static boolean mayWiden(Boxes boxes, int index, Space space) {
        return space.lens().mayWiden(boxes.depth(index, space.modelView), boxes.depthReach(index, space.modelView));
    }
}
