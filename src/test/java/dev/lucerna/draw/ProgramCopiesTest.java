package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Program;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL20C;

/** Programs of one text share their objects and their calls, and never what is sent to only one of them. */
@ParameterizedClass
@EnumSource
record ProgramCopiesTest(PipelineKind pipeline) {
    private static final String GREEN_SHADER = "void main() { gl_FragColor = vec4(0, 1, 0, 1); }";

    private static Program copyOf(String fragmentShader) {
        return Scenes.program(
                "#version 120\nvoid main() { gl_Position = ftransform(); }", "#version 120\n" + fragmentShader);
    }

    private static Group troupeOfCopies() {
        Group troupe = Troupe.of(Shapes.box(0.8));
        troupe.getChildren().forEach(part -> with(part, copyOf(GREEN_SHADER)));
        return troupe;
    }

    @Test
    void theyAreLinkedOnceAndShareACall() {
        int objectsOfOne;
        try (var rig = Rig.above(pipeline, with(Troupe.of(Shapes.box(0.8)), copyOf(GREEN_SHADER)))) {
            rig.frame();
            objectsOfOne = rig.viewer().getStatistics().getGlObjects();
        }
        try (var rig = Rig.above(pipeline, troupeOfCopies())) {
            assertEquals(1, rig.callsOfACrowdedFrame());
            assertEquals(objectsOfOne, rig.viewer().getStatistics().getGlObjects());
        }
    }

    @Test
    void oneThatIsEditedOrReleasedLeavesTheOthersAlone() {
        Group scene = troupeOfCopies();
        Program first = copyOf(GREEN_SHADER);
        with(scene.getChild(0), first);
        try (var rig = Rig.above(pipeline, scene)) {
            int green = rig.frame().count(GREEN);

            first.getShaders().get(1).setSource("void main() { gl_FragColor = vec4(1, 0, 0, 1); }");
            Picture edited = rig.frame();
            rig.each(viewer -> viewer.release(scene.getChild(1)));

            assertTrue(edited.count(RED) > 0 && edited.count(RED) < green / 10);
            assertEquals(green, edited.count(RED) + edited.count(GREEN));
            assertEquals(edited.count(GREEN), rig.frame().count(GREEN));
        }
    }

    @Test
    void aShortArrayDoesNotEndInAnothersValues() {
        String shader = "uniform vec4 terms[2]; void main() { gl_FragColor = terms[0] + terms[1]; }";
        Node left = with(at(-2, 0, 0, square(2)), copyOf(shader));
        Node right = with(at(2, 0, 0, square(2)), copyOf(shader));
        var both = new Uniform(UniformType.FLOAT_VEC4, "terms", 2);
        both.setFloats(0, 0, 0, 1, 1, 0, 0, 1);
        left.getOrCreateStateSet().addUniform(both);
        right.getOrCreateStateSet().addUniform(new Uniform("terms", color(GREEN)));
        try (var rig = Rig.above(pipeline, left, right)) {
            Picture picture = rig.frame();

            picture.assertColor(RED, -2, 0);
            picture.assertColor(GREEN, 2, 0);
        }
    }

    @Test
    void whatADrawCallbackSendsStaysWithItsOwn() {
        String shader = "uniform vec4 tint = vec4(0, 1, 0, 1); void main() { gl_FragColor = tint; }";
        Geometry painted = with(square(2), copyOf(shader));
        painted.setDrawCallback((drawable, info) -> {
            int program = GL20C.glGetInteger(GL20C.GL_CURRENT_PROGRAM);
            GL20C.glUniform4f(GL20C.glGetUniformLocation(program, "tint"), 1, 0, 0, 1);
            drawable.drawImplementation(info);
        });
        Node before = with(at(-3, 0, 0, square(2)), copyOf(shader));
        Node after = with(at(3, 0, 0, square(2)), copyOf(shader));
        try (var rig = Rig.above(pipeline, before, painted, after)) {
            rig.frame();
            Picture picture = rig.frame();

            picture.assertColor(GREEN, -3, 0);
            picture.assertColor(RED, 0, 0);
            picture.assertColor(GREEN, 3, 0);
        }
    }
}
