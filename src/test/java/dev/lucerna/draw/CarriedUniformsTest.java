package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Material;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects with uniforms of their own share a call where the shaders allow it, and look as they do one by one. */
@ParameterizedClass
@EnumSource
record CarriedUniformsTest(PipelineKind pipeline) {
    private static final int COUNT = 64;
    private static final String PLACE = "void main() { gl_Position = ftransform(); }";
    private static final String TINT = "uniform vec4 tint; void main() { gl_FragColor = tint; }";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | uniform vec4 tint;",
                "1 | uniform vec4 other,tint , last; // uniform vec4 tint;",
                "1 | '#version 120\nuniform vec4 tint = vec4(1.0, 0.0, 0.0, 1.0); uniform float other = 1.0;'",
                "1 | '#version 130\nuniform highp vec4 tint; float f(float tint) { return tint; }'",
                "64 | 'uniform vec4 /* hidden */ tint;'",
                "64 | '#define COLOR vec4\nuniform COLOR tint;'",
            })
    void aDeclarationIsRewrittenOrElseLeftAlone(int calls, String declarations) {
        assertCalls(calls, tinted(PLACE, declarations + "\nvoid main() { gl_FragColor = tint; }"));
    }

    @Test
    void bothStagesReadUniformsOfEverySize() {
        String vertex = """
                #version 120
                uniform float size; uniform vec2 shift; uniform vec3 glow;
                float doubled = 2.0 * size;
                varying vec3 paint;
                void main(void) {
                    paint = glow;
                    gl_Position = gl_ModelViewProjectionMatrix * vec4(gl_Vertex.xy * doubled + shift, 0.0, 1.0);
                    if (size > 0.0) return;
                    paint = vec3(0.0);
                }""";
        String fragment = "uniform vec4 tint; uniform float size, common_; varying vec3 paint;"
                + " void main() { gl_FragColor = tint * size + vec4(paint, 1.0) * common_; }";
        Group parts = tinted(vertex, fragment);
        parts.getOrCreateStateSet().addUniform(new Uniform("common_", 0.5));
        for (int i = 0; i < COUNT; i++) {
            StateSet own = parts.getChild(i).getOrCreateStateSet();
            own.addUniform(new Uniform("size", (1 + i % 3) / 4.0));
            own.addUniform(new Uniform("shift", new Vector2d(i % 2 / 4.0, 0)));
            own.addUniform(new Uniform("glow", new Vector3d(0, 0, i % 5 / 4.0)));
        }
        assertCalls(1, parts);
    }

    @Test
    void otherUniformsShareACallOnlyWhileTheyAreEqual() {
        Group parts = tinted(
                PLACE,
                "uniform vec4 tint; uniform mat4 gain, bias; void main() { gl_FragColor = gain * bias * tint; }");
        for (Node part : parts.getChildren()) {
            part.getOrCreateStateSet().addUniform(new Uniform("gain", new Matrix4d()));
            part.getOrCreateStateSet().addUniform(new Uniform("bias", new Matrix4d()));
        }
        try (Rig rig = Rig.above(pipeline, parts)) {
            assertEquals(1, rig.callsOfACrowdedFrame());
            uniform(parts, 9, "tint").set(new Vector4d(1));
            assertEquals(1, rig.callsOfACrowdedFrame());
            uniform(parts, 20, "gain").set(new Matrix4d().zero());
            assertEquals(3, rig.callsOfACrowdedFrame());
            uniform(parts, 40, "tint").setName("unread");
            IntStream.range(0, 8).forEach(frame -> assertEquals(5, rig.callsOfACrowdedFrame()));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FLOAT_MAT2", "FLOAT_MAT3", "FLOAT_MAT4"})
    void bothStagesReadAMatrixBesideFourVectors(UniformType type) {
        String shared = "uniform mat%1$s own; varying vec%1$s paint;".formatted(type.columns());
        Group parts = tinted(
                shared + PLACE.replace("}", "paint = own[1]; }"),
                shared + "uniform vec4 tint; uniform float a, b, c; void main() {"
                        + " gl_FragColor = vec4((own * paint).xy, own[0].y * a, b) + tint * c; }");
        var dice = new Dice(1);
        for (Node part : parts.getChildren()) {
            var own = new Uniform(type, "own");
            var numbers = new float[type.components()];
            IntStream.range(0, numbers.length).forEach(i -> numbers[i] = dice.nextFloat(0.6f));
            own.setFloats(numbers);
            part.getOrCreateStateSet().addUniform(own);
            Stream.of("a", "b", "c")
                    .forEach(name -> part.getOrCreateStateSet().addUniform(new Uniform(name, dice.nextDouble())));
        }
        assertCalls(1, parts);
    }

    @ParameterizedTest
    @CsvSource({"7, '', 1", "8, '', 64", "7, // gl_FrontMaterial, 64"})
    void withNoMaterialToBringThereIsRoomForEight(int more, String remark, int calls) {
        List<String> names = IntStream.range(0, more).mapToObj(i -> "u" + i).toList();
        String sum = IntStream.range(0, more)
                .mapToObj(i -> "u%d * %d.0".formatted(i, i + 1))
                .collect(Collectors.joining(" + "));
        Group parts = tinted(
                PLACE,
                "uniform vec4 tint; uniform float %s; void main() { gl_FragColor = vec4(tint.rg, %s, 1.0); } %s"
                        .formatted(String.join(", ", names), sum, remark));
        var dice = new Dice(1);
        for (Node part : parts.getChildren()) {
            names.forEach(name -> part.getOrCreateStateSet().addUniform(new Uniform(name, dice.nextDouble(0.05))));
        }
        assertCalls(calls, parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define MATRIX mat4\nuniform MATRIX common_;",
                "uniform mat4 common_; attribute vec4 a, b, c, d, e, f;"
            })
    void aMatrixThatCannotBeBroughtLeavesTheVectorsToBe(String declarations) {
        String more = declarations.contains("attribute") ? " + a + b + c + d + e + f" : "";
        Group parts = tinted(
                declarations + "\nvarying vec4 paint;" + PLACE.replace("}", "paint = common_[1]" + more + "; }"),
                "uniform vec4 tint; uniform float x, y; varying vec4 paint;"
                        + " void main() { gl_FragColor = tint + paint * x * y; }");
        var matrix = new Uniform("common_", new Matrix4d());
        for (Node part : parts.getChildren()) {
            Stream.of(matrix, new Uniform("x", 0.5), new Uniform("y", 0.25))
                    .forEach(part.getOrCreateStateSet()::addUniform);
        }
        assertCalls(1, parts);
    }

    @Test
    void integersArriveWithEveryBit() {
        Group parts = tinted(PLACE, """
                #version 130
                uniform int id; uniform uint code; uniform bool lit;
                void main() {
                    gl_FragColor = vec4(id & 255, (id >> 24) & 255, lit ? code % 251u : 0u, 255) / 255.0;
                }""");
        for (int i = 0; i < COUNT; i++) {
            var code = new Uniform(UniformType.UNSIGNED_INT, "code");
            code.set(~(i * 0x3456789));
            StateSet own = parts.getChild(i).getOrCreateStateSet();
            own.addUniform(new Uniform("id", i * 0x9E3779B9));
            own.addUniform(code);
            own.addUniform(new Uniform("lit", i % 3 > 0));
        }
        assertCalls(1, parts);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "uniform sampler2D unit; vec4 f() { return texture2D(unit, vec2(0.0)); }",
                "uniform sampler2D all[2]; uniform int unit; vec4 f() { return texture2D(all[0], vec2(unit)); }"
            })
    void anIntegerThatMayChooseATextureIsNotCarried(String function) {
        Group parts = tinted(PLACE, function + TINT.replace("= tint", "= tint + f()"));
        parts.getOrCreateStateSet().setTextureAttribute(0, Scenes.texture(1, Scenes.BLUE));
        parts.getOrCreateStateSet().setTextureAttribute(1, Scenes.texture(1, 0));
        for (int i = 0; i < COUNT; i++) {
            parts.getChild(i).getOrCreateStateSet().addUniform(new Uniform("unit", i / 16 % 2));
        }
        assertCalls(4, parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uniform bool a, b, c, d;",
                "uniform bool a /* first */, b, c, d;",
                "#version 120\nuniform bool a = true, b = true; uniform bool c, d, e[2];"
            })
    void integersThatAreEqualNeverKeepFloatsFromBeingCarried(String declarations) {
        Group parts = tinted(PLACE, declarations + TINT.replace("= tint", "= tint * float(a && b && c && d)"));
        for (Node part : parts.getChildren()) {
            Stream.of("a", "b", "c", "d")
                    .forEach(name -> part.getOrCreateStateSet().addUniform(new Uniform(name, true)));
        }
        assertCalls(1, parts);
    }

    @Test
    void aReplacedUniformKeepsItsPlace() {
        Group parts = tinted(PLACE, TINT);
        parts.getChildren().forEach(part -> part.getOrCreateStateSet().addUniform(new Uniform("unread", 1.0)));
        parts.getChild(9).getOrCreateStateSet().addUniform(new Uniform("tint", new Vector4d(1)));
        assertCalls(1, parts);
    }

    @Test
    void aDrawCallbackMayEditItsOwnUniforms() {
        Group parts = tinted(PLACE, "uniform int gain; void main() { gl_FragColor = vec4(float(gain)); }");
        for (Node part : parts.getChildren()) {
            var gain = new Uniform("gain", 0);
            part.getOrCreateStateSet().addUniform(gain);
            part.findAll(Geometry.class).get(0).setDrawCallback((drawable, info) -> {
                gain.set(1);
                drawable.drawImplementation(info);
                gain.set(0);
            });
        }
        assertCalls(COUNT, parts);
    }

    @Test
    void aStageOfSeveralShadersIsLeftAlone() {
        Group parts = tinted(PLACE, "#version 120\nvec4 f(); vec4 early = f(); void main() { gl_FragColor = early; }");
        var program = (Program) parts.getOrCreateStateSet().getAttribute(StateAttribute.Type.PROGRAM);
        program.addShader(
                new Shader(Shader.Stage.FRAGMENT, "#version 120\nuniform vec4 tint; vec4 f() { return tint; }"));
        assertCalls(COUNT, parts);
    }

    @Test
    void sortedObjectsBringTheirsToo() {
        assertCalls(1, Scenes.inBin(with(tinted(PLACE, TINT), new BlendFunc()), RenderBinDetails.TRANSPARENT));
    }

    @Test
    void aProgramStillSeesEachMaterial() {
        Group parts = tinted(
                "varying vec4 c; void main() { gl_Position = ftransform(); c = gl_Color; }",
                "varying vec4 c;" + TINT.replace("= tint", "= tint + c"));
        List<Material> materials = Stream.of(Scenes.BLUE, 0)
                .map(rgb -> new Material(Scenes.color(rgb)))
                .toList();
        IntStream.range(0, COUNT).forEach(i -> with(parts.getChild(i), materials.get(i / 8 % 2)));
        assertCalls(8, parts);
    }

    @Test
    void aUniformOfTheWrongTypeIsStillRefused() {
        try (Rig rig =
                Rig.above(pipeline, tinted(PLACE, "uniform float tint; void main() { gl_FragColor = vec4(tint); }"))) {
            assertThrows(ShaderException.class, rig.viewer()::frame);
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        try (Rig rig = Rig.above(pipeline, tinted(PLACE, TINT))) {
            Allocation.assertNoneInSteadyFrames(frame -> rig.viewer().frame());
        }
    }

    private static Group tinted(String vertex, String fragment) {
        var parts = new Group();
        for (int i = 0; i < COUNT; i++) {
            int row = i / 8;
            Node part = at(i % 8 - 3.5, row - 3.5, 0, Scenes.square(1.5));
            part.getOrCreateStateSet().addUniform(new Uniform("tint", new Vector4d(i % 8 / 7.0, row / 7.0, 0, 0.5)));
            parts.addChild(part);
        }
        return with(parts, Scenes.program(vertex, fragment));
    }

    private static Uniform uniform(Group parts, int index, String name) {
        return parts.getChild(index).getOrCreateStateSet().getUniform(name);
    }

    private void assertCalls(int calls, Node scene) {
        try (Rig rig = Rig.above(pipeline, scene)) {
            assertEquals(calls, rig.callsOfACrowdedFrame());
        }
    }
}
