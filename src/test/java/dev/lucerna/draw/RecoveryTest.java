package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Program;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Ways of drawing that have come to cost a call for each object are given up. */
@ParameterizedClass
@EnumSource
record RecoveryTest(PipelineKind pipeline) {
    private static final int SIDE = 16;

    private Rig showing(Node scene) {
        return Rig.showing(pipeline, scene, new Vector3d(2, -30, 40), new Vector3d());
    }

    @Test
    void batchesComeBackOnceAHighlightHasGone() {
        Group field = Scenes.field(SIDE);
        Program white = Scenes.program(
                "void main() { gl_Position = ftransform(); }", "void main() { gl_FragColor = vec4(1.0); }");
        Group highlight = with(new Group(field.getChild(SIDE * (SIDE + 1) / 2)), white, new Depth(Comparison.LEQUAL));
        var scene = new Group(field);
        try (var rig = showing(scene)) {
            int calls = rig.callsOfACrowdedFrame();
            scene.addChild(highlight);
            assertTrue(rig.callsOfACrowdedFrame() > SIDE);

            scene.removeChild(highlight);
            rig.frame();

            assertEquals(calls, rig.callsOfACrowdedFrame());
        }
    }

    @Test
    void partsThatAFarOneMakesTooCoarseToBakeBecomeInstances() {
        Group field = Scenes.field(SIDE);
        field.addChild(at(1e7, 0, 0, Shapes.box(1)));
        try (var rig = showing(field)) {
            rig.frame();

            assertTrue(rig.callsOfACrowdedFrame() < SIDE);
        }
    }

    @Test
    void partsAmongMarkersJoinThemAsInstances() {
        var field = new Group();
        for (int i = 0; i < SIDE * SIDE; i++) {
            var marker = new AutoTransform();
            marker.addChild(Shapes.box(0.4, 0.4, 2));
            field.addChild(at(2 * (i % SIDE) - SIDE, 2 * (i / SIDE) - SIDE, 0, Shapes.box(1), marker));
        }
        try (var rig = showing(field)) {
            rig.frame();

            assertTrue(rig.callsOfACrowdedFrame() <= 2);
        }
    }
}
