package dev.lucerna.pick;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.scene.Viewport;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The coordinate system below a transform during one search. What follows from its matrix is worked out when needed.
 */
final class Space implements Viewpoint {
    /** Leads to the world. */
    final Matrix4d model = new Matrix4d();

    private final Matrix4d inverse = new Matrix4d();
    private final Matrix4d modelView = new Matrix4d();
    private final Vector3d eye = new Vector3d();
    private final Beam beam = new Beam();
    private final Volume volume = new Volume();
    private @Nullable Probe probe;
    private boolean beamKnown;
    private boolean invertible;
    private boolean volumeKnown;

    /** Starts afresh. The caller then sets {@link #model}. */
    Space reset(Probe newProbe) {
        probe = newProbe;
        beamKnown = false;
        volumeKnown = false;
        return this;
    }

    /** Returns the probe's ray in this space, or null if that is flattened or projected. */
    @Nullable
    Beam beam() {
        Probe asked = requireNonNull(probe);
        if (!beamKnown) {
            invertible = model.isAffine() && RowMajor.invert(inverse.set(model));
            beam.set(asked.ray, inverse);
            beamKnown = true;
        }
        beam.near = asked.near;
        beam.far = asked.far;
        return invertible ? beam : null;
    }

    Volume volume() {
        if (!volumeKnown) {
            volume.set(requireNonNull(probe), model);
            volumeKnown = true;
        }
        volume.endAt(Double.POSITIVE_INFINITY);
        return volume;
    }

    /** Returns the tightest region that holds all that the probe can hit. */
    Region region() {
        Beam ray = requireNonNull(probe).toArea == null ? beam() : null;
        return ray != null ? ray : volume();
    }

    @Override
    public Matrix4dc getModelViewMatrix() {
        return RowMajor.multiply(model, lens().view, modelView);
    }

    @Override
    public Matrix4dc getProjectionMatrix() {
        return lens().projection;
    }

    @Override
    public Viewport getViewport() {
        return lens().viewport;
    }

    @Override
    public Vector3dc getEyeLocal() {
        return toLocal(lens().eyeToWorld.getTranslation(eye));
    }

    @Override
    public double getLodScale() {
        return lens().settings.getLodScale();
    }

    @Override
    public double getPixelRatio() {
        return lens().pixelRatio;
    }

    /** Returns a point of the world in this space, or the origin if this is flattened, in a reused object. */
    Vector3dc toLocal(Vector3dc point) {
        return RowMajor.invert(inverse.set(model)) ? inverse.transformProject(point, eye) : eye.zero();
    }

    private Lens lens() {
        return requireNonNull(requireNonNull(probe).lens);
    }
}
