package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.viewer.Event.Button;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackballManipulatorTest {
    private static final Vector3dc CENTER = new Vector3d(501027.524, 2488718.808, 3);

    private final Camera camera = new Camera();
    private final TrackballManipulator trackball = new TrackballManipulator();

    @BeforeEach
    void lookFromTenAway() {
        var view = new LookAt(new Vector3d(CENTER).add(0, -10, 0), CENTER, new Vector3d(0, 0, 1));
        camera.setProjectionMatrixAsPerspective(30, 1.5, 1, 100);
        view.applyTo(camera);
        trackball.reset(view);
    }

    private void drag(Button button, boolean shift, double x, double y) {
        trackball.handle(new Event.ButtonPressed(button, 0, 0, shift), camera);
        trackball.handle(new Event.PointerMoved(x, y), camera);
        trackball.handle(new Event.ButtonReleased(button, x, y), camera);
    }

    private Vector3d seen(double x, double y, double z) {
        return camera.getViewMatrix().transformPosition(new Vector3d(CENTER).add(x, y, z));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void rotatingKeepsThePivotAheadAndTheViewRigid(long seed) {
        var random = new Random(seed);
        for (int i = 0; i < 500; i++) {
            drag(Button.LEFT, false, random.nextGaussian(), random.nextGaussian());
        }
        assertEquals(0, seen(0, 0, 0).distance(0, 0, -10), 1e-5);
        assertEquals(1, camera.getViewMatrix().determinant(), 1e-9);
    }

    @Test
    void theNearSideFollowsThePointer() {
        drag(Button.LEFT, false, 0.3, -0.3);
        assertTrue(seen(0, -1, 0).x > 0.2 && seen(0, -1, 0).y < -0.2);
    }

    @ParameterizedTest
    @CsvSource({"MIDDLE, false", "LEFT, true"})
    void panningKeepsThePivotUnderThePointer(Button button, boolean shift) {
        drag(button, shift, 0.5, -0.25);
        Vector3d onScreen = camera.getProjectionMatrix().transformProject(seen(0, 0, 0));
        assertEquals(0.5, onScreen.x, 1e-8);
        assertEquals(-0.25, onScreen.y, 1e-8);
    }

    @Test
    void theWheelAndTheRightButtonZoom() {
        trackball.handle(new Event.Scrolled(2, 0, 0), camera);
        assertEquals(-8.1, seen(0, 0, 0).z, 1e-8);
        drag(Button.RIGHT, false, 0, Math.log(2));
        assertEquals(-16.2, seen(0, 0, 0).z, 1e-8);
    }

    @Test
    void endlessZoomingPassesThePivotAndStaysFinite() {
        for (int i = 0; i < 100; i++) {
            trackball.handle(new Event.Scrolled(1, 0, 0), camera);
        }
        assertTrue(seen(0, 0, 0).z > 0);
        trackball.handle(new Event.Scrolled(-1e6, 0, 0), camera);
        assertTrue(camera.getViewMatrix().isFinite());
    }

    @Test
    void movingWithNoButtonDownIsLeftToOthers() {
        drag(Button.LEFT, false, 0, 0);
        assertFalse(trackball.handle(new Event.PointerMoved(0.5, 0.5), camera));
        assertEquals(0, seen(1, 0, 0).distance(1, 0, -10), 1e-8);
    }
}
