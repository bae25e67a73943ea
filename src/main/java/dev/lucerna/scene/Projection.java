package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import org.joml.Matrix4d;

/**
 * A nested camera whose projection replaces the enclosing one, while its children keep the model-view from above. With
 * an absolute transform below, it makes a head-up display. Of a camera's settings, files store only the projection.
 */
public final class Projection extends Camera {
    public Projection() {
        setRenderOrder(RenderOrder.NESTED_RENDER);
    }

    private Projection(Projection original, Copier copier) {
        super(original, copier);
    }

    @Override
    protected Projection duplicate(Copier copier) {
        return new Projection(this, copier);
    }

    @Override
    void nestProjection(Matrix4d outer) {
        outer.set(getProjectionMatrix());
    }
}
