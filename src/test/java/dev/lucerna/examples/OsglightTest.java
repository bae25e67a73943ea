package dev.lucerna.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Picture;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OsglightTest {
    private static final int MARKER = 0xFFFFFF;

    private final Viewer viewer = Viewer.offscreen(160, 120);

    @BeforeEach
    void showADarkBall() {
        Geometry ball = Shapes.sphere(1);
        ball.setColor(new Vector4d(0.5, 0.5, 0.5, 1));
        Osglight.show(viewer, ball);
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    private Picture pictureAfter(Key... keys) {
        for (Key key : keys) {
            viewer.dispatch(new Event.KeyPressed(key));
        }
        viewer.frame(0);
        return Picture.of(viewer);
    }

    private static boolean hasRed(Picture image) {
        return image.colors().anyMatch(color -> color != MARKER && color >> 16 > 0x80);
    }

    private static boolean hasCyan(Picture image) {
        return image.colors().anyMatch(color -> color != MARKER && (color >> 8 & 0xFF) > 0x80);
    }

    @Test
    void eachLightHasItsSwitch() {
        Picture both = pictureAfter();
        assertTrue(hasRed(both) && hasCyan(both));
        Picture bulb = pictureAfter(Key.DIGIT_0);
        assertTrue(!hasRed(bulb) && hasCyan(bulb));
        Picture spot = pictureAfter(Key.DIGIT_0, Key.DIGIT_1);
        assertTrue(hasRed(spot) && !hasCyan(spot));
        pictureAfter(Key.DIGIT_1).assertSameAs(both);
    }

    @Test
    void smallFeatureCullingDropsTheMarker() {
        viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(0, -30, 0), new Vector3d(), new Vector3d(0, 0, 1));
        assertTrue(pictureAfter().count(MARKER) > 0);
        assertEquals(0, pictureAfter(Key.S).count(MARKER));
    }

    @Test
    void pausingHoldsThePicture() {
        Picture paused = pictureAfter(Key.P);
        viewer.frame();
        assertEquals(0, viewer.getFrameStamp().getSimulationTime());
        Picture.of(viewer).assertSameAs(paused);
    }

    @Test
    void anEmptyModelIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> Osglight.show(viewer, new Group()));
    }

    @Test
    void theGliderShowsOnlyItsOutside() {
        Node glider = Glider.create();
        viewer.setSceneData(glider);
        viewer.setHome(new LookAt(new Vector3d(-12, -16, 9), new Vector3d(), new Vector3d(0, 0, 1)));
        Picture whole = pictureAfter();
        glider.getOrCreateStateSet().setMode(Mode.CULL_FACE, StateValue.ON);
        long brightness = whole.colors().map(color -> color >> 16).sum();
        long culled = pictureAfter().colors().map(color -> color >> 16).sum();
        assertTrue(whole.drawn() > 400);
        assertEquals(brightness, culled, 1000);
    }
}
