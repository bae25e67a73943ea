package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.math.Frustum;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.RenderInfo;

/** Draws the spans of a geometry under the state that has been set. Of a large one it may skip what is out of view. */
final class SpanDrawer {
    private final Pipeline pipeline;
    private final Pacer pacer;
    private final FrameCounts statistics;
    private final Ranges ranges = new Ranges();
    private final Frustum view = new Frustum();

    SpanDrawer(Pipeline pipeline, Pacer pacer, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.pacer = pacer;
        this.statistics = statistics;
    }

    void drawWhole(GeometryMesh.Layout layout) {
        ranges.clear();
        for (int i = 0; i < layout.spans.size(); i++) {
            GeometryMesh.Span span = layout.spans.get(i);
            if (span.count() > 0) {
                ranges.add(span.first(), span.count());
                send(layout, span);
            }
        }
        statistics.triangles += layout.triangles;
        statistics.primitives += layout.primitives;
    }

    /** Draws a leaf's geometry that has patches, and whose vertices only its matrix to eye space moves. */
    void drawPatches(GeometryMesh.Layout layout, Geometry geometry, RenderLeaf leaf, RenderInfo info) {
        Patches patches = requireNonNull(layout.patches);
        int corners = layout.spans.get(0).mode().corners();
        leaf.space().enclose(info.getModelViewMatrix(), StateNeeds.margin(leaf.state(), corners), view);
        boolean cut = geometry.isCullingActive() && view.test(geometry.getBoundingBox()) != Frustum.Containment.INSIDE;
        ranges.clear();
        if (cut) {
            patches.follow(
                    requireNonNull(geometry.getVertexArray()),
                    info.getFrameStamp().getFrameNumber());
            for (int from = patches.boxes().nextInside(0, view); from < patches.count(); ) {
                int to = patches.boxes().nextOutside(from + 1, view);
                gather(layout, patches, from, to);
                from = patches.boxes().nextInside(to + 1, view);
            }
        } else {
            gather(layout, patches, 0, patches.count());
        }
        send(layout, layout.spans.get(0));
    }

    /** Adds a stretch of patches to the ranges, and sends those whenever a part of the frame is full. */
    private void gather(GeometryMesh.Layout layout, Patches patches, int from, int to) {
        GeometryMesh.Span span = layout.spans.get(0);
        int corners = span.mode().corners();
        for (int patch = from; patch < to; ) {
            if (pacer.isPartFull(0)) {
                send(layout, span);
                pacer.endPart();
            }
            int first = patches.start(patch);
            patch = pacer.isPartFull((patches.start(to) - first) / corners) ? patch + 1 : to;
            ranges.add(span.first() + first, patches.start(patch) - first);
            statistics.countPrimitives(corners, patches.start(patch) - first);
        }
    }

    /** Draws the ranges that have been gathered from a span, and drops them. */
    private void send(GeometryMesh.Layout layout, GeometryMesh.Span span) {
        pipeline.setMesh(layout.mesh());
        if (!span.indexed()) {
            for (int range = 0; range < ranges.size(); range++) {
                pipeline.drawArrays(span.mode(), ranges.first(range), ranges.count(range));
            }
            statistics.drawCalls += ranges.size();
        } else if (ranges.size() > 0) {
            pipeline.drawElements(span.mode(), ranges);
            statistics.drawCalls++;
        }
        ranges.clear();
    }
}
