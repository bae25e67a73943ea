package dev.lucerna.viewer;

import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Viewport;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Keeps a view's projection in step with its shape and, when it is orthographic, with what it looks at. */
final class Optics {
    private static final double NEAR = 1;
    private static final double FAR = 10_000;

    private final Camera camera;
    private double aspect = 1;

    /** While the projection is orthographic by request: the focal length of the perspective it stands for. Else 0. */
    private double focalLength;

    /** How far the user has zoomed into an orthographic projection that the application set itself. */
    private double magnification = 1;

    Optics(Camera camera) {
        this.camera = camera;
        setPerspective(View.DEFAULT_FIELD_OF_VIEW);
    }

    void setPerspective(double degrees) {
        camera.setProjectionMatrixAsPerspective(degrees, aspect, NEAR, FAR);
        focalLength = 0;
    }

    /** Makes the projection orthographic, with things at a distance keeping their size. */
    void setOrthographic(double distance) {
        if (!isOrthographic()) {
            focalLength = scale();
            setOrthographicTop(distance / focalLength);
        }
    }

    boolean isOrthographic() {
        return camera.getProjectionMatrix().isAffine();
    }

    /** Widens or narrows the projection for a new viewport, keeping its height. */
    void reshape(Viewport viewport) {
        camera.setViewport(viewport);
        if (viewport.width() > 0 && viewport.height() > 0) {
            double newAspect = (double) viewport.width() / viewport.height();
            camera.setProjectionMatrix(new Matrix4d(camera.getProjectionMatrix()).scaleLocal(aspect / newAspect, 1, 1));
            aspect = newAspect;
        }
    }

    /** Sizes an orthographic projection for a new view, whose centre is at a distance. */
    void focus(double distance) {
        if (standsForPerspective()) {
            setOrthographicTop(distance / focalLength);
        }
    }

    /** Takes back the zooming of an orthographic projection that the application set itself. */
    void unzoom() {
        if (isOrthographic() && !standsForPerspective()) {
            CameraMoves.magnify(camera, 1 / magnification);
        }
        magnification = 1;
    }

    /** Takes note that the user has changed {@link #scale} from an earlier value. */
    void zoomedFrom(double oldScale) {
        magnification *= scale() / oldScale;
    }

    /** Makes a sphere just fit an orthographic projection that the application set itself. */
    void fit(SphereView bound) {
        if (isOrthographic() && !standsForPerspective()) {
            double factor = 1 / (LookAt.radius(bound) * LookAt.narrowScale(camera.getProjectionMatrix()));
            CameraMoves.magnify(camera, factor);
            magnification *= factor;
        }
    }

    /** Returns the distance from which a perspective would show the pivot's surroundings as large as they are now. */
    double apparentDistance(double pivotDistance) {
        return standsForPerspective() ? focalLength / scale() : pivotDistance;
    }

    /** Returns the projection by which to judge how far back a bound fits. */
    Matrix4dc forFraming() {
        return standsForPerspective()
                ? new Matrix4d().setPerspective(2 * Math.atan(1 / focalLength), aspect, NEAR, FAR)
                : camera.getProjectionMatrix();
    }

    double scale() {
        return Math.abs(camera.getProjectionMatrix().m11());
    }

    private void setOrthographicTop(double top) {
        camera.setProjectionMatrixAsOrtho(-top * aspect, top * aspect, -top, top, NEAR, FAR);
    }

    private boolean standsForPerspective() {
        return focalLength > 0 && isOrthographic();
    }
}
