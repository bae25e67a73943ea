package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.Set;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A second pass meets the depths of the first, and costs calls only where it has to. */
@ParameterizedClass
@EnumSource
record SecondPassesTest(PipelineKind pipeline) {
    private static final int SIDE = 10;

    private static Group tumbledBoxes() {
        var boxes = new Group();
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            var pose = new Matrix4d().translation(i % SIDE - 4.5, row - 4.5, 0).rotateXYZ(i, 2 * i, 3 * i);
            boxes.addChild(new MatrixTransform(pose, Shapes.box(0.55)));
        }
        return boxes;
    }

    private static Group shaded(Node node, String color) {
        return with(
                new Group(node),
                Scenes.program(
                        "void main() { gl_Position = ftransform(); }",
                        "void main() { gl_FragColor = vec4(" + color + ", 1); }"));
    }

    @ParameterizedTest
    @CsvSource({"false, 20", "false, 100", "true, 20", "true, 100"})
    void oneInALaterCameraDoesEachTimeItIsShown(boolean firstIsShaded, int count) {
        Group boxes = tumbledBoxes();
        var selection = new Group(boxes.getChildren().stream().limit(count).toArray(Node[]::new));
        var camera = new Camera();
        camera.setRenderOrder(Camera.RenderOrder.POST_RENDER);
        camera.setClearMask(Set.of());
        camera.addChild(with(Scenes.unlit(selection), new Material(color(RED))));
        var scene =
                with(new Group(firstIsShaded ? shaded(boxes, "0, 1, 0") : boxes, camera), new Depth(Comparison.LEQUAL));
        try (var rig = Rig.above(pipeline, scene)) {
            rig.each(viewer -> viewer.getCamera().getOrCreateCullSettings().setComputeNearFar(false));
            for (int frame = 0; frame < 7; frame++) {
                boolean shown = frame % 3 == 0;
                camera.setNodeMask(shown ? ~0 : 0);

                assertEquals(shown, rig.frame().count(RED) > 1000);
            }
        }
    }

    @Test
    void oneForWhatIsHiddenLeavesWhatShows() {
        Group boxes = tumbledBoxes();
        boxes.getOrCreateStateSet().setMode(Mode.CULL_FACE, StateValue.ON);
        Group ghosts = with(Scenes.unlit(boxes), new Material(color(RED)), new Depth(Comparison.GREATER));
        try (var rig = Rig.above(pipeline, boxes, Scenes.inBin(ghosts, RenderBinDetails.TRANSPARENT))) {
            assertEquals(0, rig.frame().count(RED));
        }
    }

    @Test
    void oneUnderAProgramCoversItsSurfaceEvenFromCopiedVertices() {
        Group copies = with(shaded(tumbledBoxes(), "1, 0, 0"), new Depth(Comparison.LEQUAL));
        try (var rig = Rig.above(pipeline, tumbledBoxes(), copies)) {
            Picture picture = rig.frame();

            assertTrue(picture.drawn() > 5000);
            assertEquals(picture.drawn(), picture.count(RED));
        }
    }

    @Test
    void soDoesOneWithoutAProgramOverAFirstThatHasOne() {
        Group copies = with(Scenes.unlit(tumbledBoxes()), new Material(color(RED)), new Depth(Comparison.LEQUAL));
        try (var rig = Rig.above(pipeline, shaded(tumbledBoxes(), "0, 1, 0"), copies)) {
            Picture picture = rig.frame();

            assertTrue(picture.drawn() > 5000);
            assertEquals(picture.drawn(), picture.count(RED));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soDoesOneIfEitherPassHasDrawCallbacks(boolean ofFirst) {
        Group first = tumbledBoxes();
        Group second = with(Scenes.unlit(tumbledBoxes()), new Material(color(RED)), new Depth(Comparison.LEQUAL));
        try (var rig = Rig.above(pipeline, first, second)) {
            rig.frame();
            for (Geometry box : (ofFirst ? first : second).findAll(Geometry.class)) {
                box.setDrawCallback((drawable, info) -> drawable.drawImplementation(info));
            }
            Picture picture = rig.frame();

            assertTrue(picture.drawn() > 5000);
            assertEquals(picture.drawn(), picture.count(RED));
        }
    }

    @Test
    void aProgramThatDrawsNoneLeavesThemInstances() {
        Group many = shaded(new Group(tumbledBoxes(), at(0, 0, -2, tumbledBoxes())), "0, 1, 0");
        Group others = with(at(0.5, 0.5, 2, tumbledBoxes()), new Depth(Comparison.LEQUAL));
        try (var rig = Rig.above(pipeline, many, others)) {
            assertEquals(2, rig.callsOfACrowdedFrame());
        }
    }
}
