package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.data.Binding;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Makes single draws from pooled copies. Those share their buffers, and pointing the driver at other buffers costs more
 * than a draw does. A copy has the very positions of its geometry, so it meets the depths of any other single draw.
 */
final class CopyDrawer {
    private final Pipeline pipeline;
    private final SpanDrawer spans;
    private final StageStates states;
    private final MeshPool pool;
    private final Baker baker;
    private final Matrix4d scratch = new Matrix4d();
    private final float[] color = new float[4];

    CopyDrawer(Pipeline pipeline, SpanDrawer spans, StageStates states, MeshPool pool, Baker baker) {
        this.pipeline = pipeline;
        this.spans = spans;
        this.states = states;
        this.pool = pool;
        this.baker = baker;
    }

    /** Draws one of a leaf's geometries with a matrix to eye space, or returns false if no copy can stand for it. */
    boolean draw(RenderLeaf leaf, Geometry geometry, Matrix4dc modelView) {
        return mayCopy(leaf, geometry) && draw(leaf, geometry, pool.of(geometry), modelView);
    }

    /** Does the same for a slot, if possible without waiting for its geometry to come from memory. */
    boolean draw(RenderLeaf leaf, Chunk chunk, SlotMeshes meshes, int slot) {
        if (states.numbersVertices(leaf)) {
            return false;
        }
        meshes.prepare(slot, slot + 1, leaf, states);
        Arena.Kind kind = states.readsOverallColor(leaf) ? null : meshes.findToDrawSingly(slot);
        if (kind == null) {
            Geometry geometry = chunk.geometry(slot);
            return mayCopy(leaf, geometry) && draw(leaf, geometry, meshes.mesh(slot), leaf.modelView(slot, scratch));
        }
        begin(leaf, leaf.modelView(slot, scratch));
        spans.drawCopy(kind, colorsOf(leaf, kind.colored()), meshes.firstIndex(slot), meshes.indexCount(slot));
        return true;
    }

    private boolean mayCopy(RenderLeaf leaf, Geometry geometry) {
        return !states.numbersVertices(leaf) && geometry.getDrawCallback() == null;
    }

    private boolean draw(RenderLeaf leaf, Geometry geometry, PooledMesh copy, Matrix4dc modelView) {
        Arena.Block block = copy.blockToDrawSingly(geometry);
        if (block == null) {
            return false;
        }
        Vec4Array given = geometry.getColorArray();
        Arena.Colors colors = colorsOf(leaf, given != null);
        if (given != null
                && states.readsOverallColor(leaf)
                && geometry.getBinding(VertexAttribute.COLOR) == Binding.OVERALL) {
            given.get(0, 1, color, 0);
            block.arena().overallColor.set(0, 1, color);
            colors = Arena.Colors.OVERALL;
        }
        begin(leaf, modelView);
        spans.drawCopy(copy, block, colors, states.isOutlined(leaf));
        return true;
    }

    private Arena.Colors colorsOf(RenderLeaf leaf, boolean colored) {
        return colored && !states.ignoresVertexColor(leaf) ? Arena.Colors.VERTICES : Arena.Colors.STATE;
    }

    private void begin(RenderLeaf leaf, Matrix4dc modelView) {
        baker.flush();
        pipeline.setLens(leaf.space());
        pipeline.setModelView(modelView);
        pipeline.setState(leaf.state());
    }
}
