package dev.lucerna.io.osg;

import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Viewport;
import java.util.HashSet;
import java.util.Set;

/** OSG's camera repeats its viewport in its state set. Any other viewport in a state set is lost. */
final class Viewports {
    private final Set<Viewport> inStateSets = new HashSet<>();
    private final Set<Viewport> ofCameras = new HashSet<>();

    void metInStateSet(Viewport viewport) {
        inStateSets.add(viewport);
    }

    void give(Camera camera, Viewport viewport) {
        camera.setViewport(viewport);
        ofCameras.add(viewport);
    }

    /** Reports those that are lost, once the whole file has been read. */
    void report(Losses losses) {
        if (!ofCameras.containsAll(inStateSets)) {
            losses.report(Loss.Kind.CLASS, "osg::Viewport in osg::StateSet", "only a camera can have one");
        }
    }
}
