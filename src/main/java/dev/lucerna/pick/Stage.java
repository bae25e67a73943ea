package dev.lucerna.pick;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A camera whose children are searched by themselves, since their distances mean nothing beside those of others.
 *
 * @param model leads from the children's space to the lens's world
 * @param path leads to the camera, and is empty for the one at the top
 */
record Stage(Camera camera, Lens lens, Matrix4dc model, List<Node> path) {
    /** The order in which the cameras below one stage draw. */
    static final Comparator<Stage> DRAWING_ORDER = Comparator.<Stage, Camera.RenderOrder>comparing(
                    stage -> stage.camera.getRenderOrder())
            .thenComparingInt(stage -> stage.camera.getRenderOrderNumber());

    static Stage top(Camera camera, Lens lens) {
        return new Stage(camera, lens, new Matrix4d(), List.of());
    }
}
