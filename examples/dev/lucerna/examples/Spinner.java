package dev.lucerna.examples;

import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.viewer.Viewer;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/** The least that shows something: a lit, spinning shape in a window with a trackball. */
public final class Spinner {
    private Spinner() {}

    public static void main(String[] arguments) {
        try (var viewer = Viewer.window("Spinner", 800, 600)) {
            viewer.setSceneData(scene());
            viewer.run();
        }
    }

    public static Node scene() {
        var ring = new PositionAttitudeTransform(Shapes.torus(1, 0.35));
        ring.getOrCreateStateSet().setAttribute(new Material(new Vector4d(1, 0.6, 0.1, 1)));
        var attitude = new Quaterniond();
        ring.addUpdateCallback(NodeCallback.timed(
                time -> ring.setAttitude(attitude.rotationZ(time).rotateX(0.9))));
        return ring;
    }
}
