package dev.lucerna.gl;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.Geometry;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;

/** A pipeline trusts the driver to keep default state from frame to frame. Nothing else may stay behind. */
class LeftoverStateTest {
    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void stateThatIsTakenAwayLeavesNoTrace(PipelineKind pipeline) {
        Geometry square = Scenes.square(4, Scenes.RED);
        try (var rig = Rig.above(pipeline, square)) {
            Picture clean = rig.frame();
            for (StateAttribute attribute : spoilers()) {
                square.getOrCreateStateSet().setAttributeAndModes(attribute);
                assertNotEquals(clean.at(0, 0), rig.frame().at(0, 0), attribute.toString());
                square.setStateSet(null);
                rig.frame().assertMatches(clean, 0);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void aDrawCallbackThatFailsLeavesNoTrace(PipelineKind pipeline) {
        Geometry square = Scenes.square(4, Scenes.RED);
        try (var rig = Rig.above(pipeline, square)) {
            Picture clean = rig.frame();
            square.setDrawCallback((drawable, info) -> {
                GL11.glDepthFunc(GL11.GL_NEVER);
                GL11.glEnable(GL11.GL_CULL_FACE);
                GL11.glCullFace(GL11.GL_FRONT);
                throw new IllegalStateException("halfway");
            });
            assertThrows(CallbackException.class, rig.viewer()::frame);
            square.setDrawCallback(null);
            rig.frame().assertMatches(clean, 0);
        }
    }

    private static List<StateAttribute> spoilers() {
        return List.of(
                new ColorMask(false, true, true, true),
                new Depth(Comparison.NEVER, 0, 1, false),
                new CullFace(Face.FRONT),
                new AlphaFunc(Comparison.NEVER, 0),
                new BlendFunc(BlendFunc.Factor.ZERO, BlendFunc.Factor.ZERO),
                new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.POINT),
                Scenes.program(
                        "void main() { gl_Position = ftransform(); }", "void main() { gl_FragColor = vec4(1.0); }"));
    }
}
