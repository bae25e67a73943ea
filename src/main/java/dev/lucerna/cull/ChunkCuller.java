package dev.lucerna.cull;

import dev.lucerna.math.Frustum;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Group;
import java.util.List;
import org.joml.Matrix4d;

/**
 * Tests a recording against a view. It gives a stage the drawables that traversing the graph would, in the same order
 * and with the same near and far, but takes a chunk at a time wherever it can.
 */
final class ChunkCuller {
    private final CullVisitor visitor;
    private final Space scratch = new Space();
    private final Matrix4d world = new Matrix4d();

    private final ExactTest exact = new ExactTest();
    private final NearAndFar nearAndFar = new NearAndFar(exact);
    private final PlainCuller plain = new PlainCuller(exact, nearAndFar);

    ChunkCuller(CullVisitor visitor) {
        this.visitor = visitor;
    }

    void cull(Recording recording, Space space, RenderStage stage) {
        int firstUnmeasured = nearAndFar.postponed();
        List<Chunk> chunks = recording.chunks.settled();
        recording.gates.lookAgain();
        Frustum frustum = space.frustum();
        for (int first = 0; first < chunks.size(); first += ChunkList.REGION) {
            int planes = recording.chunks.regions.cutting(first / ChunkList.REGION, frustum, frustum.allPlanes());
            int end = planes == Frustum.BEHIND ? first : Math.min(first + ChunkList.REGION, chunks.size());
            for (int i = first; i < end; i++) {
                int cutting = recording.chunks.extents.cutting(i, frustum, planes);
                if (cutting != Frustum.BEHIND) {
                    cullChunk(recording, chunks.get(i), cutting, space, stage.bins);
                }
            }
        }
        nearAndFar.measureFrom(firstUnmeasured, space);
    }

    /** Culls the entries that lie behind a guarded branch, which follow its own and may reach into later chunks. */
    void cullBehindGuard(Chunk chunk, int guard, Space space, Bins bins) {
        int entry = guard + 1;
        while (entry < chunk.size()) {
            int first = entry / Chunk.BLOCK * Chunk.BLOCK;
            Sight sight = chunk.entries.sight;
            int count = Integer.numberOfTrailingZeros(~(sight.behindGuards.inBlock(first) >>> (entry - first)));
            if (count == 0) {
                return;
            }
            int planes = chunk.hull.blocks.cutting(
                    first / Chunk.BLOCK, space.frustum(), space.frustum().allPlanes());
            if (planes != Frustum.BEHIND) {
                int shown = sight.shownAmong(first, ((1 << count) - 1) << (entry - first), space);
                cullEntries(chunk, first, shown, planes, space, bins);
            }
            entry += count;
        }
        Chunk next = chunk.next;
        if (next != null && next.entries.sight.behindGuards.contains(0)) {
            // It may yet be merged in this frame, but that leaves the slots before its mergeable entries as they are.
            cullBehindGuard(next, -1, space, bins);
        }
    }

    void reset() {
        nearAndFar.reset();
    }

    private void cullChunk(Recording recording, Chunk chunk, int planes, Space space, Bins bins) {
        if (chunk.entries.sight.hideAll(chunk.size(), space)) {
            return;
        }
        if (chunk.isPaged()) {
            visitFiles(chunk, planes, space);
        } else if (recording.copies > 0) {
            recording.chunks.review(chunk, recording.usedIn, space, bins, recording.copies);
        }
        int plainFrom = space.lens().settings.isSmallFeatureCulling() ? chunk.size() : chunk.plainFrom();
        Merge merge = chunk.merging.merge;
        if (merge != null && merge.from < plainFrom) {
            cullHolding(merge.held, chunk, planes, space, bins);
            return;
        }
        cullBlocks(chunk, plainFrom, planes, space, bins);
        if (plainFrom < chunk.size()) {
            plain.cull(chunk, plainFrom, planes, space, bins);
        }
    }

    private void cullHolding(HeldEntries held, Chunk chunk, int planes, Space space, Bins bins) {
        held.begin(space, bins);
        try {
            cullBlocks(chunk, chunk.size(), planes, space, bins);
        } finally {
            // A callback further up may catch what one in here throws, and the frame then goes on.
            held.end(bins);
        }
    }

    private void visitFiles(Chunk chunk, int planes, Space space) {
        Entries entries = chunk.entries;
        for (int first = 0; first < chunk.size(); first += Chunk.BLOCK) {
            for (int rest = entries.sight.files.inBlock(first); rest != 0; rest &= rest - 1) {
                int entry = first + Integer.numberOfTrailingZeros(rest);
                if (entries.boxes.cutting(entry, space.frustum(), planes) != Frustum.BEHIND
                        && entries.sight.isShown(entry, space)
                        && !hasTinyAncestor(entries, entry, space)) {
                    Space around = scratch.setInside(space, chunk.outerMatrix(entry, world));
                    visitor.visitFiles((CenteredGroup) entries.row(entry).node, around);
                }
            }
        }
    }

    private void cullBlocks(Chunk chunk, int end, int chunkPlanes, Space space, Bins bins) {
        for (int first = 0; first < end; first += Chunk.BLOCK) {
            int planes = chunk.hull.blocks.cutting(first / Chunk.BLOCK, space.frustum(), chunkPlanes);
            if (planes != Frustum.BEHIND) {
                cullEntries(chunk, first, chunk.shownInBlock(first, space), planes, space, bins);
            }
        }
    }

    /** Culls the entries of a block that have a bit in {@code shown}, given the planes that cut the block. */
    private void cullEntries(Chunk chunk, int first, int shown, int planes, Space space, Bins bins) {
        Frustum frustum = space.frustum();
        chunk.slots.keepMatricesUnlessSpared();
        boolean widening =
                space.lens().settings.isComputeNearFar() && chunk.hull.blocks.mayWiden(first / Chunk.BLOCK, space);
        // Words with a bit for each entry: the live ones that wait to be visited together, and those wholly in view.
        int live = 0;
        int inView = 0;
        for (int rest = shown; rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            int cutting = planes == 0 ? 0 : chunk.entries.boxes.cutting(entry, frustum, planes);
            if (cutting == Frustum.BEHIND || hasTinyAncestor(chunk.entries, entry, space)) {
                continue;
            }
            if (chunk.entries.isVisited(entry)) {
                live |= 1 << (entry - first);
                inView |= cutting == 0 ? 1 << (entry - first) : 0;
                continue;
            }
            if (live != 0) {
                visitor.visitLive(chunk, first, live, inView);
                live = 0;
            }
            if (exact.admitBoxed(chunk, entry, space, cutting, widening)) {
                bins.addEntry(chunk, entry, space);
            }
        }
        if (live != 0) {
            visitor.visitLive(chunk, first, live, inView);
        }
    }

    private boolean hasTinyAncestor(Entries entries, int entry, Space space) {
        if (!space.lens().settings.isSmallFeatureCulling()) {
            return false;
        }
        Row row = entries.row(entry);
        boolean standsForBelow = row.kind.isLeaf() && !row.guarded;
        if (standsForBelow
                && row.node instanceof Group holder
                && holder.getNumChildren() > 0
                && holder.getChild(0) instanceof Group inner
                && scratch.setInside(space, row.world(world)).isTooSmall(inner)) {
            return true;
        }
        Row first = standsForBelow && row.node instanceof Group ? row : row.parent;
        for (Row above = first; above != null && above.parent != null; above = above.parent) {
            if (scratch.setInside(space, above.parent.world(world)).isTooSmall(above.node)) {
                return true;
            }
        }
        return false;
    }
}
