package dev.lucerna.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import dev.lucerna.viewer.ViewerBuilder;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL;

/** Shows one scene in two offscreen viewers: one as users get it, and one that keeps and batches nothing. */
public final class Rig implements AutoCloseable {
    public static final int SIZE = 160;
    public static final int BACKGROUND = 0x333366;

    private final Viewer fast;
    private final Viewer plain;

    private Rig(PipelineKind pipeline, Node scene) {
        ViewerBuilder builder = Viewer.builder().size(SIZE, SIZE).pipeline(pipeline);
        fast = builder.offscreen();
        plain = builder.offscreen();
        plain.setRetained(false);
        each(viewer -> viewer.setSceneData(scene));
    }

    /** Looks straight down on the square from -5 to 5, with +Y up, orthographically. */
    public static Rig above(Node... nodes) {
        return above(PipelineKind.FIXED, nodes);
    }

    public static Rig above(PipelineKind pipeline, Node... nodes) {
        var rig = new Rig(pipeline, new Group(nodes));
        rig.each(viewer -> viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100));
        return rig.looking(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
    }

    /** Looks from {@code eye} at {@code center} in perspective, with +Z up. */
    public static Rig showing(Node scene, Vector3dc eye, Vector3dc center) {
        return showing(PipelineKind.FIXED, scene, eye, center);
    }

    public static Rig showing(PipelineKind pipeline, Node scene, Vector3dc eye, Vector3dc center) {
        return new Rig(pipeline, scene).looking(eye, center, new Vector3d(0, 0, 1));
    }

    public Rig looking(Vector3dc eye, Vector3dc center, Vector3dc up) {
        each(viewer -> viewer.getCamera().setViewMatrixAsLookAt(eye, center, up));
        return this;
    }

    public void each(Consumer<Viewer> action) {
        action.accept(fast);
        action.accept(plain);
    }

    /** Returns whether the driver of the last frame has what instances need. */
    public static boolean canInstance() {
        return GL.getCapabilities().OpenGL43;
    }

    public static void assumeInstancing() {
        assumeTrue(canInstance(), "this driver draws no instances");
    }

    /** Returns the viewer with the default settings. */
    public Viewer viewer() {
        return fast;
    }

    public Picture frame() {
        return frame(0);
    }

    /** Draws a scene that covers much of the picture, and returns its calls. Without instancing it skips the test. */
    public int callsOfACrowdedFrame() {
        assertTrue(frame().drawn() > 5000, "the scene must show");
        assumeInstancing();
        return fast.getStatistics().getDrawCalls();
    }

    /** Draws with both viewers, requires the same picture, and returns the fast one's. */
    public Picture frame(double time) {
        Picture reference = draw(plain, time);
        Picture picture = draw(fast, time);
        // Baked vertices are rounded differently, which may move an edge across the centre of a pixel.
        picture.assertMatches(reference, 0.002);
        return picture;
    }

    @Override
    public void close() {
        each(Viewer::close);
    }

    private static Picture draw(Viewer viewer, double time) {
        viewer.frame(time);
        return Picture.of(viewer);
    }
}
