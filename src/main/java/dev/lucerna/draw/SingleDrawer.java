package dev.lucerna.draw;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.internal.Resources;
import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.DrawCallback;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.RenderInfo;
import dev.lucerna.state.State;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Draws one drawable at a time in its own space, and serves it as its {@link RenderInfo}. */
final class SingleDrawer implements RenderInfo {
    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private final Resources<Geometry, GeometryMesh> meshes;
    private final Ranges range = new Ranges();
    private final Matrix4d modelView = new Matrix4d();
    private Matrix4dc projection = new Matrix4d();
    private State state = State.EMPTY;
    private FrameStamp stamp = new FrameStamp();

    SingleDrawer(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
        var arrays = new ArrayBuffers(pipeline);
        meshes = new Resources<>(geometry -> new GeometryMesh(pipeline, arrays), GeometryMesh::close);
    }

    void beginFrame(FrameStamp newStamp) {
        stamp = newStamp;
        state = State.EMPTY;
        meshes.closeOrphans();
    }

    /** Draws one of a leaf's drawables, given its matrix to eye space. */
    void draw(RenderLeaf leaf, Drawable drawable, Matrix4dc matrix) {
        modelView.set(matrix);
        draw(leaf, drawable);
    }

    void release(Geometry geometry) {
        meshes.release(geometry);
    }

    void close() {
        meshes.closeAll();
    }

    @Override
    public FrameStamp getFrameStamp() {
        return stamp;
    }

    @Override
    public Matrix4dc getModelViewMatrix() {
        return modelView;
    }

    @Override
    public Matrix4dc getProjectionMatrix() {
        return projection;
    }

    @Override
    public void draw(Geometry geometry) {
        drawSpans(geometry);
        pipeline.handOver();
    }

    private void draw(RenderLeaf leaf, Drawable drawable) {
        state = leaf.state();
        projection = leaf.space().getProjectionMatrix();
        pipeline.setLens(leaf.space());
        pipeline.setModelView(modelView);
        pipeline.setState(state);
        DrawCallback callback = drawable.getDrawCallback();
        if (callback == null && drawable instanceof Geometry geometry) {
            drawSpans(geometry);
            return;
        }
        pipeline.handOver();
        try {
            if (callback == null) {
                drawable.drawImplementation(this);
            } else {
                callback.draw(drawable, this);
            }
        } catch (RuntimeException e) {
            throw CallbackException.at(NodePath.firstTo(drawable), e);
        }
        pipeline.forgetState();
    }

    private void drawSpans(Geometry geometry) {
        GeometryMesh.Layout layout = meshes.of(geometry)
                .prepare(geometry, StateNeeds.wholePolygons(state) && pipeline.outlinesPolygons(state));
        for (int i = 0; i < layout.spans.size(); i++) {
            GeometryMesh.Span span = layout.spans.get(i);
            if (span.count() == 0) {
                continue;
            }
            pipeline.setMesh(layout.mesh());
            if (span.indexed()) {
                pipeline.drawElements(span.mode(), range.clear().add(span.first(), span.count()));
            } else {
                pipeline.drawArrays(span.mode(), span.first(), span.count());
            }
            statistics.drawCalls++;
        }
        statistics.triangles += layout.triangles;
        statistics.primitives += layout.primitives;
    }
}
