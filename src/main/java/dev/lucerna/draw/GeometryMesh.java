package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One geometry in the driver, in its own space: what is drawn when it is not batched. */
final class GeometryMesh {
    private final Pipeline pipeline;
    private final ArrayBuffers arrays;
    private final Layout cut = new Layout(Cutting.PLAIN);
    private @Nullable Layout whole;
    private List<ArrayBuffers.Copy> copies = List.of();
    private List<Mesh.Source> sources = List.of();
    private List<Mesh.Constant> constants = List.of();
    private int layoutRevision = -1;
    private int verticesNeeded;

    /** One draw call: vertices if it is not indexed, or else places in the index buffer. */
    record Span(PrimitiveMode mode, boolean indexed, int first, int count) {}

    GeometryMesh(Pipeline pipeline, ArrayBuffers arrays) {
        this.pipeline = pipeline;
        this.arrays = arrays;
    }

    /** Brings the driver's copy up to date, and returns it with quads and polygons left whole or cut into triangles. */
    Layout prepare(Geometry geometry, boolean wholePolygons) {
        if (layoutRevision != geometry.layoutRevision()) {
            findArrays(geometry);
        }
        for (int i = 0; i < copies.size(); i++) {
            if (copies.get(i).array.size() < verticesNeeded) {
                geometry.validate();
            }
            copies.get(i).catchUp();
        }
        for (int i = 0; i < constants.size(); i++) {
            if (constants.get(i).value().size() == 0) {
                geometry.validate();
            }
        }
        if (!wholePolygons) {
            return cut.prepare(geometry);
        }
        if (whole == null) {
            whole = new Layout(pipeline.cuttingOfOutlines());
        }
        return whole.prepare(geometry);
    }

    void close() {
        copies.forEach(ArrayBuffers.Copy::release);
        cut.close();
        if (whole != null) {
            whole.close();
        }
    }

    private void findArrays(Geometry geometry) {
        geometry.validate();
        List<ArrayBuffers.Copy> old = copies;
        copies = new ArrayList<>(2);
        sources = new ArrayList<>(2);
        constants = new ArrayList<>(1);
        for (int rest = geometry.attributeSlots(); rest != 0; rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            VertexArray array = requireNonNull(geometry.getArray(attribute));
            if (geometry.getBinding(attribute) == Binding.OVERALL) {
                constants.add(new Mesh.Constant(attribute, array));
            } else {
                ArrayBuffers.Copy copy = arrays.acquire(array);
                copies.add(copy);
                sources.add(new Mesh.Source(attribute, copy.buffer, array.components(), array.components(), 0));
            }
        }
        old.forEach(ArrayBuffers.Copy::release);
        verticesNeeded = geometry.verticesNeeded();
        layoutRevision = geometry.layoutRevision();
    }

    /** The primitive sets as few spans of one index buffer. */
    final class Layout {
        final List<Span> spans = new ArrayList<>(1);
        long triangles;
        long primitives;

        @Nullable
        Patches patches;

        private final Cutting cutting;
        private List<PrimitiveSet> sets = List.of();
        private @Nullable Buffer indexBuffer;
        private @Nullable Mesh mesh;
        private int builtFor = -1;
        private int indexCount;
        private long capacity;

        private Layout(Cutting cutting) {
            this.cutting = cutting;
        }

        Mesh mesh() {
            return requireNonNull(mesh);
        }

        private Layout prepare(Geometry geometry) {
            if (builtFor != layoutRevision) {
                follow(geometry.getPrimitiveSets());
                mesh = new Mesh(sources, constants, indexBuffer, Mesh.Instancing.NONE);
                builtFor = layoutRevision;
            }
            return this;
        }

        /** Sets that have only been added to keep their indices. */
        private void follow(List<PrimitiveSet> wanted) {
            if (sets.equals(wanted)) {
                return;
            }
            int kept = sets.size() < wanted.size() && sets.equals(wanted.subList(0, sets.size())) ? sets.size() : 0;
            if (kept == 0) {
                spans.clear();
                triangles = 0;
                primitives = 0;
                indexCount = 0;
            }
            sets = wanted;
            var indices = new IndexList(0);
            for (PrimitiveSet set : sets.subList(kept, sets.size())) {
                triangles += set.mode().corners() == 3 ? set.simpleCount() : 0;
                primitives += set.simpleCount();
                add(set, indices);
            }
            patches = Patches.of(sets, spans);
            if (indices.size() > 0) {
                append(indices);
            }
        }

        private void append(IndexList indices) {
            indexBuffer = indexBuffer == null ? pipeline.createBuffer() : indexBuffer;
            int end = Math.addExact(indexCount, indices.size());
            if (indexCount == 0) {
                capacity = end;
                indexBuffer.allocate(capacity);
            } else if (end > capacity) {
                capacity = end + end / 2L;
                indexBuffer.grow(capacity);
            }
            indices.writeTo(indexBuffer, indexCount);
            indexCount = end;
        }

        private void add(PrimitiveSet set, IndexList indices) {
            PrimitiveMode mode = set.mode();
            PrimitiveMode simple = IndexList.modeOf(mode.corners());
            boolean forShaders = mode.feedsShaders();
            boolean asItIs = sets.size() == 1 && (mode == simple || mode == PrimitiveMode.LINE_STRIP);
            int first = indexCount + indices.size();
            if (!set.isIndexed() && (forShaders || asItIs)) {
                spans.add(new Span(mode, false, set.first(), set.count()));
            } else if (forShaders) {
                indices.addUnchanged(set);
                spans.add(new Span(mode, true, first, set.count()));
            } else {
                indices.add(set, cutting, 0, false);
                extend(cutting.modeOf(set), first, indexCount + indices.size());
            }
        }

        /** Adds indices of separate primitives, to the last span if they go on with it. */
        private void extend(PrimitiveMode mode, int first, int end) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && last.indexed() && cutting.goesOn(last.mode(), mode)) {
                spans.set(spans.size() - 1, new Span(mode, true, last.first(), end - last.first()));
            } else if (end > first) {
                spans.add(new Span(mode, true, first, end - first));
            }
        }

        private void close() {
            if (indexBuffer != null) {
                indexBuffer.close();
            }
        }
    }
}
