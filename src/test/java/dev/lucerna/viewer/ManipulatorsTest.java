package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.pick.Ray;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Event.Button;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManipulatorsTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);
    private static final Vector3dc FAR_OFF = new Vector3d(501027.524, 2488718.808, 3);

    private final Camera camera = new Camera();
    private CameraManipulator manipulator;

    private void lookFromTenAway(CameraManipulator chosen) {
        var view = new LookAt(new Vector3d(0, -10, 0), new Vector3d(), UP);
        camera.setProjectionMatrixAsPerspective(30, 1.5, 1, 100);
        view.applyTo(camera);
        manipulator = chosen;
        manipulator.reset(view);
    }

    private void send(Event... events) {
        Stream.of(events).forEach(event -> manipulator.handle(event, camera));
    }

    private void drag(double x, double y) {
        send(
                new Event.ButtonPressed(Button.LEFT, 0, 0, false),
                new Event.PointerMoved(x, y),
                new Event.ButtonReleased(Button.LEFT, x, y));
    }

    private void assertEye(double x, double y, double z) {
        Vector3d eye = camera.getViewMatrix().originAffine(new Vector3d());
        assertEquals(0, eye.distance(x, y, z), 1e-6, eye::toString);
    }

    private Vector3d seen(Vector3dc point) {
        return camera.getViewMatrix().transformPosition(point, new Vector3d());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anOrbitKeepsThePivotAheadAndTheHorizonLevel(long seed) {
        lookFromTenAway(new OrbitManipulator());
        var random = new Random(seed);
        for (int i = 0; i < 500; i++) {
            drag(random.nextGaussian(), random.nextGaussian());
            Vector3d up = camera.getViewMatrix().transformDirection(UP, new Vector3d());
            assertEquals(0, up.x, 1e-6);
            assertTrue(up.y > -1e-6);
        }
        assertEquals(0, seen(new Vector3d()).distance(0, 0, -10), 1e-9);
    }

    @Test
    void anOrbitStopsAtThePoleAndComesBack() {
        lookFromTenAway(new OrbitManipulator());
        drag(1, 0);
        assertEye(-10, 0, 0);
        drag(0, -5);
        assertEye(0, 0, 10);
        drag(0, 1);
        assertEye(-10, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOrbitZoomsToWhatIsUnderThePointer(boolean orthographic) {
        lookFromTenAway(new OrbitManipulator());
        if (orthographic) {
            camera.setProjectionMatrixAsOrtho(-6, 6, -4, 4, 1, 100);
        }
        Vector3d target = Ray.through(camera, 0.6, -0.3).at(8);
        Vector3d neighbour = Ray.through(camera, 0.7, -0.3).at(8);
        send(new Event.Scrolled(7, 0.6, -0.3));
        Vector3d onScreen = camera.getProjectionMatrix().transformProject(seen(target));
        assertEquals(0, Math.hypot(onScreen.x - 0.6, onScreen.y + 0.3), 1e-9);
        assertTrue(camera.getProjectionMatrix().transformProject(seen(neighbour)).x > 0.8);

        send(new Event.Scrolled(1e6, 0, 0), new Event.Scrolled(-1e6, 0, 0));
        assertTrue(camera.getViewMatrix().isFinite()
                && camera.getProjectionMatrix().m00() > 0);
    }

    @Test
    void firstPersonMovesWhileAKeyIsHeldAndIgnoresTheSleepBefore() {
        var flight = new FirstPersonManipulator();
        flight.setSpeed(2);
        lookFromTenAway(flight);
        send(new Event.KeyPressed(Key.W));
        assertTrue(flight.update(camera, 0, 3600));
        assertTrue(flight.update(camera, 0, 1.5));
        assertEye(0, -7, 0);
        send(new Event.KeyReleased(Key.W), new Event.KeyPressed(Key.E), new Event.KeyPressed(Key.SHIFT));
        flight.update(camera, 0, 1);
        assertEye(0, -7, 8);
        send(new Event.KeyReleased(Key.E));
        assertFalse(flight.update(camera, 0, 1));
        assertEye(0, -7, 8);
    }

    @Test
    void firstPersonLooksAroundFromWhereItStands() {
        lookFromTenAway(new FirstPersonManipulator());
        drag(2, 0);
        assertEye(0, -10, 0);
        assertEquals(0, seen(new Vector3d(5, -10, 0)).distance(0, 0, -5), 1e-9);
    }

    @Test
    void aTrackerKeepsItsNodeAheadWhileTheUserOrbits() {
        var car = new PositionAttitudeTransform(Shapes.box(1));
        Node road = Scenes.at(0, 0, 2, car);
        lookFromTenAway(new NodeTrackerManipulator(road.findAll(Geometry.class).get(0)));
        manipulator.update(camera, 0, 0);
        assertEye(0, -10, 2);
        drag(1, 0);
        car.setPosition(FAR_OFF);
        car.setAttitude(new Quaterniond().rotationZ(1));
        manipulator.update(camera, 0, 0);
        assertEye(FAR_OFF.x() - 10, FAR_OFF.y(), 5);
    }

    @Test
    void aChasingTrackerTurnsWithItsNodeAndSurvivesItsCollapse() {
        var car = new PositionAttitudeTransform(Shapes.box(1));
        car.setScale(new Vector3d(3));
        lookFromTenAway(
                new NodeTrackerManipulator(NodePath.of(car), NodeTrackerManipulator.Mode.POSITION_AND_ATTITUDE, UP));
        manipulator.update(camera, 0, 0);
        car.setAttitude(new Quaterniond().rotationZ(Math.PI / 2));
        manipulator.update(camera, 0, 0);
        assertEye(10, 0, 0);
        car.setScale(new Vector3d());
        manipulator.update(camera, 0, 0);
        assertEye(10, 0, 0);
        car.setScale(new Vector3d(1));
        Allocation.assertNoneInSteadyFrames(frame -> {
            car.setPosition(frame % 2 == 0 ? UP : FAR_OFF);
            manipulator.update(camera, 0, 0);
        });
        assertEye(FAR_OFF.x() + 10, FAR_OFF.y(), 3);
    }

    @Test
    void aMountedCameraRidesOnItsNode() {
        var wrist = new PositionAttitudeTransform();
        lookFromTenAway(new MountedManipulator(wrist, new LookAt(new Vector3d(1, 0, 0), new Vector3d(2, 0, 0), UP)));
        wrist.setPosition(new Vector3d(0, 0, 4));
        wrist.setAttitude(new Quaterniond().rotationZ(Math.PI / 2));
        manipulator.update(camera, 0, 0);
        assertEye(0, 1, 4);
        assertEquals(0, seen(new Vector3d(0, 6, 4)).distance(0, 0, -5), 1e-9);
    }

    @Test
    void aPathIsFlownFromItsStartAndRestsWhenPausedOrOver() {
        var path = new AnimationPath(AnimationPath.LoopMode.NO_LOOPING);
        path.insert(5, new ControlPoint(new Vector3d(0, 0, 0)));
        path.insert(7, new ControlPoint(new Vector3d(8, 0, 0)));
        lookFromTenAway(new AnimationPathManipulator(path));
        assertTrue(manipulator.update(camera, 100, 0));
        assertTrue(manipulator.update(camera, 100.5, 0.5));
        assertEye(2, 0, 0);
        assertFalse(manipulator.update(camera, 100.5, 0.5));
        assertFalse(manipulator.update(camera, 103, 2.5));
        assertEye(8, 0, 0);
    }
}
