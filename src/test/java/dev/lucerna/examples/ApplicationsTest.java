package dev.lucerna.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.NodePath;
import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Scenes;
import dev.lucerna.text.Text;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.Viewer;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ApplicationsTest {
    private static final int GREY = 0x666666;

    private final Viewer viewer = Viewer.offscreen(320, 240);

    @AfterEach
    void close() {
        viewer.close();
    }

    private Picture picture() {
        viewer.frame();
        return Picture.of(viewer);
    }

    private void click(Vector3dc point) {
        Camera camera = viewer.getCamera();
        Vector3d at = RowMajor.product(camera.getViewMatrix(), camera.getProjectionMatrix())
                .transformProject(point, new Vector3d());
        viewer.dispatch(new Event.ButtonPressed(Event.Button.LEFT, at.x, at.y, false));
        viewer.dispatch(new Event.ButtonReleased(Event.Button.LEFT, at.x, at.y));
    }

    private List<String> labels() {
        return viewer.getSceneData().findAll(Text.class).stream()
                .map(Text::getText)
                .toList();
    }

    @Test
    void theMachineGreysOutTheJobAndAClickSelectsAMove() {
        var job = new Toolpath(viewer, 0);
        job.look(Toolpath.Preset.TOP);
        int greyAtStart = picture().count(GREY);

        // The first move starts at the rim, on the X axis.
        click(new Vector3d(51.5, 0, -10));
        assertTrue(labels().get(0).matches("N\\d{1,2} G1 X(49|50)\\..*"), labels()::toString);
        assertTrue(picture().count(Scenes.WHITE) >= 49);
        click(new Vector3d(70, 0, 0));
        assertEquals(List.of(), labels());

        job.startMachine(1000, done -> viewer.setDone(done == Toolpath.MOVES));
        viewer.setOnDemand(true);
        viewer.run();
        assertTrue(picture().count(GREY) > 1.5 * greyAtStart);
    }

    @Test
    void aClickedLinkIsHighlightedAndFollowedAsPosesArrive() {
        var arm = new RobotArm(viewer, 0);
        Picture start = picture();
        assertTrue(start.crop(7, 165, 94, 70).count(0) > 500, "the inset's sky");

        Text forearm = viewer.getSceneData().findAll(Text.class).get(2);
        click(NodePath.firstTo(forearm).computeLocalToWorld().transformPosition(new Vector3d(0, 0, 0.25)));
        viewer.frame();
        Vector3dc followed = viewer.getLookAt().center();
        arm.startController(3);
        Desktop.await(() -> viewer.poll());
        int middle = picture().middle();
        assertTrue(middle >> 16 > 2 * (middle & 0xFF), "orange in the middle");
        assertTrue(viewer.getLookAt().center().distance(followed) > 0.2);
    }
}
