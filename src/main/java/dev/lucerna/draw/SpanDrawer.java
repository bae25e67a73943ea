package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.math.Frustum;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.RenderInfo;
import java.util.List;

/** Draws the spans of a geometry under the state that has been set. Of a large one it may skip what is out of view. */
final class SpanDrawer {
    private final Pipeline pipeline;
    private final Pacer pacer;
    private final FrameCounts statistics;
    private final Cutting cutting;
    private final Frustum view = new Frustum();

    /** The call being gathered. */
    private final Ranges ranges = new Ranges();

    private PrimitiveMode mode = PrimitiveMode.TRIANGLES;
    private boolean indexed;

    SpanDrawer(Pipeline pipeline, Pacer pacer, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.pacer = pacer;
        this.statistics = statistics;
        cutting = pipeline.cuttingOfOutlines();
    }

    void drawWhole(GeometryMesh.Layout layout) {
        begin(layout.mesh());
        for (int i = 0; i < layout.spans.size(); i++) {
            GeometryMesh.Span span = layout.spans.get(i);
            add(span.mode(), span.indexed(), span.first(), span.count());
        }
        send();
        statistics.triangles += layout.triangles;
        statistics.primitives += layout.primitives;
    }

    /** Draws the block that a pooled mesh has just returned. */
    void drawCopy(PooledMesh copy, Arena.Block block, Arena.Colors colors, boolean outlined) {
        int first = copy.firstIndex(block, outlined);
        if (!copy.isMixed(outlined)) {
            drawCopy(copy.kindIn(block, false, outlined), colors, first, copy.indexCount(block, outlined));
            return;
        }
        begin(block.arena().mesh(colors, null));
        List<Cutting.Stretch> stretches = copy.stretches(outlined);
        for (int i = 0; i < stretches.size(); i++) {
            addOfCopy(stretches.get(i).mode(), first, stretches.get(i).indexCount());
            first += stretches.get(i).indexCount();
        }
        send();
    }

    /** Draws a copy that has one kind of primitive. */
    void drawCopy(Arena.Kind kind, Arena.Colors colors, int firstIndex, int indexCount) {
        begin(kind.arena().mesh(colors, null));
        addOfCopy(kind.mode(), firstIndex, indexCount);
        send();
    }

    /** Draws a leaf's geometry that has patches, and whose vertices only its matrix to eye space moves. */
    void drawPatches(GeometryMesh.Layout layout, Geometry geometry, RenderLeaf leaf, RenderInfo info) {
        Patches patches = requireNonNull(layout.patches);
        GeometryMesh.Span span = layout.spans.get(0);
        double margin = StateNeeds.margin(leaf.state(), span.mode().corners());
        leaf.space().enclose(info.getModelViewMatrix(), margin, view);
        boolean cut = geometry.isCullingActive() && view.test(geometry.getBoundingBox()) != Frustum.Containment.INSIDE;
        begin(layout.mesh());
        if (cut) {
            patches.follow(
                    requireNonNull(geometry.getVertexArray()),
                    info.getFrameStamp().getFrameNumber());
            for (int from = patches.boxes().nextInside(0, view); from < patches.count(); ) {
                int to = patches.boxes().nextOutside(from + 1, view);
                gather(span, patches, from, to);
                from = patches.boxes().nextInside(to + 1, view);
            }
        } else {
            gather(span, patches, 0, patches.count());
        }
        send();
    }

    /** Adds a stretch of patches, and sends what there is whenever a part of the frame is full. */
    private void gather(GeometryMesh.Span span, Patches patches, int from, int to) {
        int corners = span.mode().corners();
        for (int patch = from; patch < to; ) {
            if (pacer.isPartFull(0)) {
                send();
                pacer.endPart();
            }
            int first = patches.start(patch);
            patch = pacer.isPartFull((patches.start(to) - first) / corners) ? patch + 1 : to;
            add(span.mode(), span.indexed(), span.first() + first, patches.start(patch) - first);
            statistics.countPrimitives(corners, patches.start(patch) - first);
        }
    }

    private void begin(Mesh mesh) {
        pipeline.setMesh(mesh);
        ranges.clear();
    }

    private void addOfCopy(PrimitiveMode nextMode, int first, int count) {
        add(nextMode, true, first, count);
        statistics.countPrimitives(nextMode.corners(), cutting.plainCount(nextMode, count));
    }

    private void add(PrimitiveMode nextMode, boolean nextIndexed, int first, int count) {
        if (count == 0) {
            return;
        }
        if (nextMode != mode || nextIndexed != indexed) {
            send();
            mode = nextMode;
            indexed = nextIndexed;
        }
        if (mode == IndexList.modeOf(mode.corners())) {
            ranges.add(first, count);
        } else {
            ranges.addApart(first, count);
        }
    }

    private void send() {
        if (ranges.size() == 0) {
            return;
        }
        if (!indexed) {
            for (int range = 0; range < ranges.size(); range++) {
                pipeline.drawArrays(mode, ranges.first(range), ranges.count(range));
            }
        } else {
            pipeline.drawElements(mode, ranges);
        }
        statistics.drawCalls += indexed ? 1 : ranges.size();
        ranges.clear();
    }
}
