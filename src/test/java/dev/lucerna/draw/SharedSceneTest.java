package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Region;
import dev.lucerna.viewer.View;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Cameras that show one large scene share its rows, and each still gets its own picture of every edit. */
@ParameterizedClass
@CsvSource({"FIXED, false", "FIXED, true", "CORE, true"})
record SharedSceneTest(PipelineKind pipeline, boolean ownStates) {
    private static final int SIDE = 36;
    private static final int CAMERAS = 4;
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    @Test
    void viewsShareOneCopy() {
        Group field = field();
        try (var rig = Rig.above(pipeline)) {
            rig.each(viewer -> {
                viewer.setSceneData(field);
                for (int i = 0; i < CAMERAS; i++) {
                    View view = i == 0 ? viewer : viewer.addView(quarter(i));
                    view.setRegion(quarter(i));
                    view.setPerspective(40);
                    view.setLookAt(new LookAt(eye(i), new Vector3d(), UP));
                }
            });
            assertFollowsEdits(rig, field);
        }
    }

    @Test
    void soDoCamerasWithStagesOfTheirOwn() {
        Group field = field();
        try (var rig = Rig.above(pipeline, camerasOn(field, CAMERAS))) {
            assertFollowsEdits(rig, field);
        }
    }

    @Test
    void eachCameraKeepsTheMaterialsThatItsCallbackGave() {
        var parts = new Group();
        for (Node part : field().getChildren()) {
            var placed = new MatrixTransform(((MatrixTransform) part).getMatrix(), Shapes.box(1));
            parts.addChild(with(placed, new Material()));
        }
        Group cameras = camerasOn(Scenes.unlit(parts), 2);
        try (var rig = Rig.above(pipeline, cameras)) {
            rig.frame();
            for (int i = 0; i < 2; i++) {
                var material = new Material(Scenes.color(i == 0 ? Scenes.RED : Scenes.GREEN));
                cameras.getChild(i).addCullCallback((node, visitor) -> {
                    parts.getChildren().forEach(part -> with(part, material));
                    visitor.traverse(node);
                });
            }
            Picture picture = rig.frame();

            assertTrue(picture.count(Scenes.RED) > 500 && picture.count(Scenes.GREEN) > 500);
        }
    }

    @Test
    void anEditBetweenCamerasOrStatesOfTheirOwnGiveEachACopy() {
        int count = 12;
        Group edited = field();
        Group editing = camerasOn(edited, CAMERAS);
        var moved = (MatrixTransform) edited.getChild(0);
        editing.getChildren()
                .forEach(camera -> camera.addCullCallback((node, visitor) -> {
                    moved.setMatrix(((Camera) camera).getViewMatrix());
                    visitor.traverse(node);
                }));
        Group dressed = field();
        Group dressing = camerasOn(dressed, count);
        dressing.getChildren().forEach(camera -> with(camera, new LineWidth(2)));
        try (var rig = Rig.above(pipeline, editing, dressing)) {
            rig.frame();

            assertEquals(CAMERAS, NodeObserver.countHearing(edited.getChild(1), 2 * count));
            assertEquals(count, NodeObserver.countHearing(dressed.getChild(1), 2 * count));
        }
    }

    private static Group camerasOn(Node scene, int count) {
        var cameras = new Group();
        int side = Rig.SIZE / 2;
        for (int i = 0; i < count; i++) {
            var camera = new Camera();
            camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
            camera.setRenderOrder(Camera.RenderOrder.POST_RENDER);
            camera.setViewport(new Viewport(i % 2 * side, i / 2 % 2 * side, side, side));
            camera.setProjectionMatrixAsPerspective(40, 1, 1, 200);
            camera.setViewMatrixAsLookAt(eye(i), new Vector3d(), UP);
            camera.addChild(scene);
            cameras.addChild(camera);
        }
        return cameras;
    }

    private Group field() {
        Group field = Scenes.field(SIDE);
        for (int i = 0; ownStates && i < field.getNumChildren(); i++) {
            with(field.getChild(i), new LineWidth(1));
        }
        return field;
    }

    private static Region quarter(int number) {
        return new Region(number % 2 * 0.5, number / 2 * 0.5, 0.5, 0.5);
    }

    private static Vector3d eye(int number) {
        return new Vector3d(12 + 5 * number, 3, 14).rotateZ(1.3 * number);
    }

    private static void assertFollowsEdits(Rig rig, Group field) {
        Picture before = rig.frame();
        assertEquals(1, NodeObserver.countHearing(field.getChild(0), CAMERAS));
        var dice = new Dice(1);
        for (int frame = 0; frame < 8; frame++) {
            var moved = (MatrixTransform) field.getChild(SIDE * (SIDE + 1) / 2 + frame);
            moved.setMatrix(new Matrix4d().translation(dice.vector(4)).scale(3));
            field.removeChildren(dice.nextInt(field.getNumChildren()), 1);
            field.addChild(at(frame - 4, 0, 3, Shapes.box(1)));
            Picture after = rig.frame();

            assertFalse(after.isSameAs(before));
            before = after;
        }
    }
}
