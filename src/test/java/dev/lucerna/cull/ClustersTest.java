package dev.lucerna.cull;

import static dev.lucerna.testing.Scenes.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Dice;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClustersTest {
    private static final int FRAMES = 60;

    /** Among the parts are levels of detail, and some begin to move once the clusters have been made. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void childrenInNoOrderAreCulledAsATraversalCullsThem(int seed) {
        var dice = new Dice(seed);
        var scene = new Group();
        Geometry box = Shapes.box(1);
        for (int i = 0; i < 1500; i++) {
            var levels = new LOD();
            levels.addChild(box, 0, 25);
            Vector3d place = dice.vector(40);
            scene.addChild(at(place.x, place.y, place.z / 8, i % 10 == 0 ? levels : box));
        }
        var kept = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        var camera = new Camera();
        camera.setViewport(new Viewport(0, 0, 100, 100));
        camera.setProjectionMatrixAsPerspective(50, 1, 1, 100);
        camera.addChild(scene);

        int clusteredFrames = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame >= FRAMES / 3) {
                var moved = (MatrixTransform) scene.getChild(1 + frame % 3);
                moved.setMatrix(new Matrix4d().translation(dice.vector(20)));
            }
            camera.setViewMatrixAsLookAt(dice.vector(30), dice.vector(5), new Vector3d(0, 0, 1));
            int expected = plain.cull(camera).drawableCount();
            var fitted = new Matrix4d(camera.getProjectionMatrix());
            RenderStage stage = kept.cull(camera);

            assertEquals(expected, stage.drawableCount());
            assertTrue(fitted.equals(stage.projection(), 1e-9));
            Chunk chunk = stage.leaf(0).chunk();
            clusteredFrames += chunk.hull.cut(chunk) == null ? 0 : 1;
        }
        assertTrue(clusteredFrames > FRAMES / 2);
    }
}
