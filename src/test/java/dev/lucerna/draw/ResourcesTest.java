package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Program;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
record ResourcesTest(PipelineKind pipeline) {
    @Test
    void whatIsReleasedButStillShownIsUploadedAgain() {
        Node scene = Scenes.with(Scenes.square(4), Scenes.texture(1, RED));
        try (var rig = Rig.above(pipeline, scene)) {
            Picture before = rig.frame();
            rig.each(viewer -> viewer.release(scene));
            rig.frame().assertMatches(before, 0);
        }
    }

    @Test
    void objectsGoWhenTheirOwnersAreCollected() throws InterruptedException {
        var root = new Group(Scenes.with(Shapes.grid(4, 4, 50, 50), Scenes.texture(1, RED)), Scenes.field(8));
        try (var rig = Rig.above(pipeline, root)) {
            rig.frame();
            FrameStatistics statistics = rig.viewer().getStatistics();
            assertTrue(statistics.getGlObjects() > 3);
            root.removeChildren(0, 2);
            for (int attempt = 0; attempt < 50 && statistics.getGlObjects() > 0; attempt++) {
                rig.frame();
                System.gc();
                Thread.sleep(5);
            }
            assertEquals(0, statistics.getGlObjects());
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        var graph = new RandomGraph(3, 300);
        Group field = Scenes.field(6);
        for (Node box : field.getChildren()) {
            box.addUpdateCallback(new AnimationPathCallback(new Vector3d(), new Vector3d(0, 0, 1), 1));
        }
        Program flat = Scenes.program(
                "void main() { gl_Position = ftransform(); }", "void main() { gl_FragColor = vec4(1.0); }");
        try (Viewer viewer = Viewer.builder().size(16, 16).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(new Group(graph.root(), field, Scenes.with(new Group(field), flat)));
            // So much new code keeps the compiler busy at first, which allocates on this thread.
            IntStream.range(0, 100).forEach(frame -> viewer.frame(frame / 60.0));
            Allocation.assertNoneInSteadyFrames(frame -> viewer.frame(frame / 60.0));
        }
    }
}
