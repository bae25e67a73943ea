package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Scenes;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;

class StandardKeysTest {
    private static Viewer open(PipelineKind pipeline) {
        Viewer viewer = Viewer.builder()
                .size(480, 240)
                .pipeline(pipeline)
                .toolKeys(true)
                .offscreen();
        viewer.setSceneData(Shapes.box(1));
        return viewer;
    }

    private static Picture after(Viewer viewer, Key... keys) {
        Stream.of(keys).forEach(key -> viewer.dispatch(new Event.KeyPressed(key)));
        viewer.frame();
        assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        return Picture.of(viewer);
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void wireframeAndLightingOverrideTheSceneAndComeBack(PipelineKind pipeline) {
        try (Viewer viewer = open(pipeline)) {
            viewer.getSceneData().getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
            Picture plain = after(viewer);
            Picture wires = after(viewer, Key.W);
            assertTrue(wires.drawn() > 0 && wires.drawn() < plain.drawn() / 5);
            assertEquals(0xCCCCCC, after(viewer, Key.F3, Key.L).middle());
            after(viewer, Key.F4).assertSameAs(plain);
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void statisticsCoverOnlyTheirCornerAndDoNotCountThemselves(PipelineKind pipeline) {
        try (Viewer viewer = open(pipeline)) {
            Picture plain = after(viewer);
            int drawCalls = viewer.getStatistics().getDrawCalls();
            Picture shown = after(viewer, Key.S);
            assertTrue(shown.crop(0, 0, 220, 130).count(Scenes.WHITE) > 20, "counts");
            assertTrue(shown.crop(208, 138, 2, 60).colors().distinct().count() > 1, "the latest bar");
            shown.crop(220, 0, 260, 240).assertSameAs(plain.crop(220, 0, 260, 240));
            assertEquals(drawCalls, viewer.getStatistics().getDrawCalls());
            after(viewer, Key.S).assertSameAs(plain);
        }
    }

    @Test
    void helpListsTheApplicationsKeysToo() {
        try (Viewer viewer = open(PipelineKind.FIXED)) {
            viewer.setSceneData(null);
            int standard = after(viewer, Key.H).drawn();
            viewer.onKey(Key.P, "pause", () -> {});
            assertEquals(9.0 / 8, after(viewer, Key.H, Key.H).drawn() / (double) standard, 0.03);
        }
    }

    @Test
    void anOffscreenViewerHasNoToolKeysUnlessAsked() {
        try (Viewer viewer = Viewer.offscreen(40, 30)) {
            viewer.setSceneData(Shapes.box(1));
            Picture plain = after(viewer);
            after(viewer, Key.W, Key.L, Key.S, Key.H).assertSameAs(plain);
        }
    }
}
