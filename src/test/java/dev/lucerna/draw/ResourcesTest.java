package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Program;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.ArrayList;
import java.util.List;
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
    void setsAddedOneByOneLookAsTheyDoWhenUploadedTogether() {
        var dice = new Dice(5);
        var points = new Vec3Array();
        IntStream.range(0, 2000).forEach(i -> points.add(dice.vector(5)));
        var strokes = new Geometry();
        strokes.setVertexArray(points);
        List<PrimitiveMode> modes = List.of(PrimitiveMode.LINE_STRIP, PrimitiveMode.LINE_STRIP, PrimitiveMode.POINTS);
        try (var rig = Rig.above(pipeline, Scenes.unlit(strokes))) {
            for (int set = 0; set < 12; set++) {
                strokes.addPrimitiveSet(PrimitiveSet.drawArrays(modes.get(set % 3), 150 * set, 4));
                rig.frame();
            }
            Picture grown = rig.frame();
            rig.each(viewer -> viewer.release(strokes));
            assertTrue(grown.drawn() > 500);
            rig.frame().assertSameAs(grown);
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
    void replacedTexturesGoWithoutACollectionButNotOneThatWasDrawnInto() {
        Texture2D target = Scenes.texture(1, RED);
        var painter = new Camera();
        painter.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        painter.setViewport(new Viewport(0, 0, 1, 1));
        painter.setClearColor(Scenes.color(Scenes.GREEN));
        painter.attach(Camera.Buffer.COLOR, target);
        Geometry screen = Scenes.square(10);
        var root = Scenes.unlit(painter, screen);
        screen.setColor(Scenes.color(Scenes.WHITE));
        var image = new Image(new ImageLayout(1024, 1024, PixelFormat.RGBA));
        var replaced = new ArrayList<Texture2D>();
        try (Viewer viewer = Viewer.builder().size(16, 16).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(root);
            viewer.setLookAt(new LookAt(new Vector3d(0, 0, 5), new Vector3d(), new Vector3d(0, 1, 0)));
            viewer.frame();
            root.removeChild(painter);
            for (int frame = 0; frame < 60; frame++) {
                replaced.add(new Texture2D(image));
                replaced.get(frame).setMinFilter(Texture.Filter.NEAREST);
                Scenes.with(screen, replaced.get(frame));
                viewer.frame();
            }
            assertTrue(
                    viewer.getStatistics().getGlObjects() < 40,
                    viewer.getStatistics().getGlObjects() + " objects");
            Scenes.with(screen, target);
            viewer.frame();
            assertEquals(Scenes.GREEN, Picture.of(viewer).middle());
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
