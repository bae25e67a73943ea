package dev.lucerna.pick;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Cameras to pick through, with no OpenGL. */
final class Cameras {
    private Cameras() {}

    /** Looks down from z = 20 on the square from -5 to 5, orthographically, with 10 pixels to the unit. */
    static Camera above(Node... nodes) {
        Camera camera = lookingDown(nodes);
        camera.setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100);
        return camera;
    }

    /** The same in perspective: at z = 0 it sees the same square. */
    static Camera inPerspective(Node... nodes) {
        Camera camera = lookingDown(nodes);
        camera.setProjectionMatrixAsFrustum(-0.25, 0.25, -0.25, 0.25, 1, 100);
        return camera;
    }

    static Ray down(double x, double y) {
        return new Ray(new Vector3d(x, y, 20), new Vector3d(0, 0, -1));
    }

    static List<Drawable> drawables(List<Hit> hits) {
        return hits.stream().map(Hit::drawable).toList();
    }

    static void assertNear(double x, double y, double z, Vector3dc actual) {
        assertEquals(0, actual.distance(x, y, z), 1e-6, actual::toString);
    }

    private static Camera lookingDown(Node... nodes) {
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setViewport(new Viewport(0, 0, 100, 100));
        camera.setViewMatrixAsLookAt(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
        camera.addChild(new Group(nodes));
        return camera;
    }
}
