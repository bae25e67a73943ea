package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Event.Button;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest {
    private static final Vector3dc UP = new Vector3d(0, 0, 1);
    private static final Region RIGHT_HALF = new Region(0.5, 0, 0.5, 1);

    private final Viewer viewer = Viewer.offscreen(120, 60);
    private final Node cube = Cube.create();

    @AfterEach
    void close() {
        viewer.close();
    }

    private Picture picture() {
        viewer.frame(0);
        return Picture.of(viewer);
    }

    private View split(Node scene) {
        viewer.setRegion(new Region(0, 0, 0.5, 1));
        viewer.setSceneData(scene);
        return viewer.addView(RIGHT_HALF);
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        viewer.dispatch(new Event.ButtonPressed(Button.LEFT, fromX, fromY, false));
        viewer.dispatch(new Event.PointerMoved(toX, toY));
        viewer.dispatch(new Event.ButtonReleased(Button.LEFT, toX, toY));
    }

    @Test
    void eachViewDrawsWhatAViewerOfItsOwnWould() {
        Node field = Scenes.field(12);
        View side = split(field);
        side.fit(field, new Vector3d(1, 2, -2), UP);
        picture();
        Picture both = picture();
        try (Viewer alone = Viewer.offscreen(60, 60)) {
            alone.setSceneData(field);
            alone.frame(0);
            both.crop(0, 0, 60, 60).assertMatches(Picture.of(alone), 0.002);
            alone.setLookAt(side.getLookAt());
            alone.frame(0);
            both.crop(60, 0, 60, 60).assertMatches(Picture.of(alone), 0.002);
        }
        assertEquals(2 * 144, viewer.getStatistics().getDrawables());
        Allocation.assertNoneInSteadyFrames(frame -> viewer.frame());
    }

    @Test
    void aSharedSceneIsUpdatedOnceAndAnotherToo() {
        var updates = new ArrayList<String>();
        cube.addUpdateCallback(NodeCallback.timed(time -> updates.add("cube")));
        var other = new Group();
        other.addUpdateCallback(NodeCallback.timed(time -> updates.add("other")));
        split(cube);
        viewer.addView(RIGHT_HALF).setSceneData(other);
        viewer.frame();
        assertEquals(List.of("cube", "other"), updates);
    }

    @Test
    void aDragStaysWithTheViewThatItBeganIn() {
        split(cube);
        Picture before = picture();
        drag(-0.5, 0, 0.2, 0);
        Picture after = picture();
        assertEquals(Cube.LEFT, after.rgb(30, 30));
        after.crop(60, 0, 60, 60).assertSameAs(before.crop(60, 0, 60, 60));

        viewer.dispatch(new Event.PointerMoved(-0.5, 0));
        viewer.dispatch(new Event.KeyPressed(Key.SPACE));
        picture().assertSameAs(before);
    }

    @Test
    void aViewHearsClicksInItsOwnCoordinates() {
        var clicks = new ArrayList<Event.Clicked>();
        split(cube).on(Event.Clicked.class, clicks::add);
        drag(0.75, 0.5, 0.76, 0.5);
        drag(0.75, 0.5, 0.95, 0.5);
        drag(-0.75, 0.5, -0.75, 0.5);
        assertEquals(List.of(new Event.Clicked(Button.LEFT, 0.5, 0.5, false)), clicks);
    }

    @Test
    void aRemovedViewLeavesBlackAndLetsGoOfTheScene() {
        View side = split(cube);
        picture();
        viewer.removeView(side);
        assertEquals(60 * 60, picture().count(0));
        assertEquals(List.of(viewer.getCamera()), cube.getParents());
        assertThrows(IllegalArgumentException.class, () -> viewer.removeView(viewer));
        assertThrows(IllegalArgumentException.class, () -> new Region(0.6, 0, 0.5, 1));
    }

    @Test
    void changingTheProjectionKeepsTheSizeAtThePivot() {
        viewer.setSceneData(Scenes.unlit(Scenes.square(2, Scenes.RED)));
        viewer.setLookAt(new LookAt(new Vector3d(0, 0, 9), new Vector3d(), new Vector3d(0, 1, 0)));
        Picture perspective = picture();
        viewer.setOrthographic();
        picture().assertSameAs(perspective);
        assertTrue(viewer.isOrthographic());

        viewer.dispatch(new Event.Scrolled(4, 0, 0));
        viewer.setCameraManipulator(new OrbitManipulator());
        Picture zoomed = picture();
        assertTrue(zoomed.drawn() > 2 * perspective.drawn());
        viewer.setPerspective(View.DEFAULT_FIELD_OF_VIEW);
        picture().assertSameAs(zoomed);
        assertFalse(viewer.isOrthographic());
    }

    @ParameterizedTest
    @ValueSource(strings = {"perspective", "orthographic", "own orthographic"})
    void fittingFillsTheViewWithANodeAndHomeUndoesIt(String projection) {
        Node ball = Shapes.sphere(0.5);
        viewer.setSceneData(new Group(
                cube, new MatrixTransform(new Matrix4d().translation(9, 0, 0).scale(0.1), ball)));
        if (projection.equals("orthographic")) {
            viewer.setOrthographic();
        } else if (projection.equals("own orthographic")) {
            viewer.getCamera().setProjectionMatrixAsOrtho(-20, 20, -10, 10, 1, 100);
        }
        Picture atHome = picture();
        assertEquals(projection.endsWith("orthographic"), viewer.isOrthographic());
        viewer.fit(ball);
        // The bound is around the ball's box, so the ball has a third of the area of the circle that fits.
        assertEquals(Math.PI * 30 * 30 / 3, picture().drawn(), 70);
        viewer.dispatch(new Event.Scrolled(2, 0, 0));
        viewer.home();
        picture().assertSameAs(atHome);
    }

    @Test
    void aTrackerSeesThisFramesUpdate() {
        var mover = new PositionAttitudeTransform(cube);
        mover.addUpdateCallback(NodeCallback.timed(time -> mover.setPosition(new Vector3d(64 * time, 0, 0))));
        viewer.setSceneData(mover);
        viewer.setCameraManipulator(new NodeTrackerManipulator(cube));
        Picture start = picture();
        viewer.frame(1);
        Picture.of(viewer).assertSameAs(start);
    }
}
