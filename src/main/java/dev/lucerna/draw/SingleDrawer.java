package dev.lucerna.draw;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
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
    private final SpanDrawer spans;
    private final Resources<Geometry, GeometryMesh> meshes;
    private final Matrix4d modelView = new Matrix4d();
    private Matrix4dc projection = new Matrix4d();
    private State state = State.EMPTY;
    private FrameStamp stamp = new FrameStamp();
    private boolean retained;

    SingleDrawer(Pipeline pipeline, SpanDrawer spans) {
        this.pipeline = pipeline;
        this.spans = spans;
        var arrays = new ArrayBuffers(pipeline);
        meshes = new Resources<>(
                geometry -> new GeometryMesh(pipeline, arrays), GeometryMesh::close, Footprint::bytesOf);
    }

    void beginFrame(FrameStamp newStamp) {
        stamp = newStamp;
        state = State.EMPTY;
        meshes.beginFrame(stamp.getFrameNumber());
    }

    void beginStage(RenderStage stage) {
        retained = stage.isRetained();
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
        spans.drawWhole(layoutOf(geometry));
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
            drawGeometry(leaf, geometry);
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

    /** A user's program may move vertices, or number them. */
    private void drawGeometry(RenderLeaf leaf, Geometry geometry) {
        GeometryMesh.Layout layout = layoutOf(geometry);
        if (layout.patches != null && retained && !StateNeeds.usersProgram(state)) {
            spans.drawPatches(layout, geometry, leaf, this);
        } else {
            spans.drawWhole(layout);
        }
    }

    private GeometryMesh.Layout layoutOf(Geometry geometry) {
        return meshes.of(geometry)
                .prepare(geometry, StateNeeds.wholePolygons(state) && pipeline.outlinesPolygons(state));
    }
}
