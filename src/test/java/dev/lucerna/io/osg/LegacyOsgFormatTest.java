package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Stencil;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.UniformType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** OpenSceneGraph 3.6.5 wrote {@code classes.osg}. The other texts imitate older files. */
class LegacyOsgFormatTest {
    private static final String TRIANGLE =
            "Geometry { Primitives 1 { DrawArrays TRIANGLES 0 3 } VertexArray 3 { 0 0 0 1 0 0 0 1 0 } }";

    @Test
    void osgsNodesKeepTheirFields() throws IOException {
        Node root = read(classes()).node();
        assertEquals("a \"root\" {x}", root.getName());
        assertEquals(List.of("one", "two"), root.getDescriptions());
        Sequence sequence = first(root, Sequence.class);
        assertEquals(List.of(0.5, 2.0), sequence.getTimeList());
        assertEquals(Sequence.LoopMode.SWING, sequence.getLoopMode());
        assertSame(sequence.getChild(0), sequence.getChild(1));
        PagedLOD paged = first(root, PagedLOD.class);
        assertEquals("far.osgb", paged.getFileName(1));
        assertEquals(new LOD.Range(10, 100), paged.getRange(1));
        assertEquals(new Vector3d(1, 2, 3), paged.getCenter());
        assertEquals(0.5, first(root, AutoTransform.class).getMinimumScale());
        assertEquals(
                new Vector4d(1, 0, 0, 0.5),
                first(root, ClipNode.class).getClipPlanes().get(0).getClipPlane());
        assertEquals(2, first(root, LightSource.class).getLight().getLightNum());
        Camera camera = first(root, Camera.class);
        assertEquals(new Viewport(0, 0, 64, 64), camera.getViewport());
        assertEquals(Set.of(Camera.Buffer.DEPTH), camera.getClearMask());
        assertNotNull(camera.getAttachedTexture(Camera.Buffer.COLOR));
        assertEquals(
                new Shape.Box(new Vector3d(1, 2, 3), 2, 2, 2),
                first(root, ShapeDrawable.class).getShape());
        Geometry geometry = first(root, Geometry.class);
        assertSame(geometry.getVertexArray(), geometry.getTexCoordArray(1));
        assertTrue(requireNonNull(geometry.getVertexArray()).hasDoubles());
        assertArrayEquals(
                new float[] {1, 128 / 255f, 0, 1},
                requireNonNull(geometry.getColorArray()).toArray());
    }

    @Test
    void osgsStateKeepsItsFields() throws IOException {
        ReadResult result = read(classes());
        StateSet set =
                first(result.node(), ShapeDrawable.class).getParents().get(0).getOrCreateStateSet();
        StateValue overriding = StateValue.ON.with(StateValue.OVERRIDE);
        assertEquals(
                new RenderBinDetails(-3, RenderBinDetails.SortMode.TRAVERSAL_ORDER, true, overriding),
                set.getRenderBin());
        assertEquals(StateValue.ON, set.getMode(Mode.LINE_SMOOTH));
        var stencil = (Stencil) requireNonNull(set.getAttribute(StateAttribute.Type.STENCIL));
        assertEquals(Stencil.Operation.INVERT, stencil.getDepthPassOperation());
        var material = (Material) requireNonNull(set.getAttribute(StateAttribute.Type.MATERIAL));
        assertEquals(new Vector4d(1, 0, 0, 1), material.getDiffuse(Face.BACK));
        var combine = (TexEnvCombine) requireNonNull(set.getTextureAttribute(0, StateAttribute.Type.TEX_ENV));
        assertEquals(TexEnvCombine.Source.TEXTURE1, combine.getSourceRgb(2));
        var matrix = (TexMat) requireNonNull(set.getTextureAttribute(1, StateAttribute.Type.TEX_MAT));
        assertEquals(3, matrix.getMatrix().m32());
        var program = (Program) requireNonNull(set.getAttribute(StateAttribute.Type.PROGRAM));
        assertEquals(
                "#version 120\n\nvoid main() {\n  // \"x\"\n}",
                program.getShaders().get(0).getSource().strip());
        assertEquals(
                List.of(
                        UniformType.BOOL,
                        UniformType.SAMPLER_CUBE,
                        UniformType.INT_VEC2,
                        UniformType.FLOAT_MAT4,
                        UniformType.UNSIGNED_INT),
                set.getState().getUniforms().stream()
                        .map(entry -> entry.uniform().getType())
                        .toList());
        assertEquals(List.of("mode GL_LINE_STIPPLE", "osg::LineStipple"), subjects(result));
    }

    @Test
    void oldBindingsAndIndexArraysBecomePerVertex() throws IOException {
        var geometry = (Geometry) read("""
                Geometry {
                  Primitives 1 { DrawArrayLengths LINE_STRIP 0 2 { 2 2 } }
                  VertexArray 3 { 0 0 0  1 0 0  2 0 0 }
                  VertexIndices UByteArray 4 { 0 1 1 2 }
                  ColorBinding PER_PRIMITIVE
                  ColorArray UVec4bArray 2 { 255 0 0 255  0 0 255 255 }
                }""").node();
        assertArrayEquals(
                new float[] {0, 0, 0, 1, 0, 0, 1, 0, 0, 2, 0, 0},
                requireNonNull(geometry.getVertexArray()).toArray());
        assertArrayEquals(
                new float[] {1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1},
                requireNonNull(geometry.getColorArray()).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 9, Integer.MAX_VALUE})
    void aListEndsAtItsBraceWhateverLengthItAnnounces(int length) throws IOException {
        var geometry = (Geometry)
                read("Geometry { Primitives 1 { DrawElementsUInt LINES # { 1 0 } } VertexArray # { 1 2 3 4 5 6 } }"
                                .replace("#", Integer.toString(length)))
                        .node();
        assertArrayEquals(
                new float[] {1, 2, 3, 4, 5, 6},
                requireNonNull(geometry.getVertexArray()).toArray());
        assertEquals(2, geometry.getPrimitiveSet(0).count());
    }

    @Test
    void animationPathsAndBillboardsAreRead() throws IOException {
        Node root = read("""
                MatrixTransform {
                  UpdateCallbacks { AnimationPathCallback { timeMultiplier 2 AnimationPath { LoopMode SWING
                    ControlPoints { 0 0 0 0 0 0 0 1 1 1 1  3 4 5 6 0 0 0 1 1 1 1 } } } }
                  Billboard { Geometry { } Mode POINT_ROT_EYE Positions { 7 8 9 } }
                }""").node();
        var callback = (AnimationPathCallback) root.getUpdateCallbacks().get(0);
        assertEquals(3, requireNonNull(callback.getAnimationPath()).getPeriod());
        assertEquals(new Vector3d(7, 8, 9), first(root, Billboard.class).getPosition(0));
    }

    @Test
    void anUnknownClassIsReportedOnceAndKeepsItsPlaceItsChildrenAndWhatItShares() throws IOException {
        ReadResult result = read("""
                Switch {
                  num_children 4
                  osgText::Text { StateSet { UniqueID shared GL_BLEND ON } text "}" position { 1 2 3 } }
                  osgText::Text { }
                  osgSim::DOFTransform { minHPR 0 0 0 num_children 1 Node { name kept } }
                  Node { Use shared }
                  ValueList { 0 0 0 1 }
                }""");
        var root = (Switch) result.node();
        assertEquals(List.of("osgText::Text", "osgSim::DOFTransform"), subjects(result));
        assertTrue(root.find("kept").isPresent());
        assertEquals(StateValue.ON, root.getChild(3).getOrCreateStateSet().getMode(Mode.BLEND));
    }

    @Test
    void anUnknownClassInsideAnotherIsReportedWhenItIsUsed() throws IOException {
        ReadResult result = read("Group { a::Emitter { a::Placer { } a::Particles { UniqueID p } } Geode { Use p } }");
        assertEquals(List.of("a::Emitter", "a::Particles"), subjects(result));
    }

    @Test
    void aValueOutOfRangeOrAnUnknownFieldCostsOnlyItself() throws IOException {
        ReadResult result = read("LightSource { Light {\n spot_cutoff 120\n glow 1 2\n light_num 3 } }");
        assertEquals(List.of("osg::Light.spot_cutoff", "osg::Light.glow"), subjects(result));
        assertEquals(3, ((LightSource) result.node()).getLight().getLightNum());
    }

    @Test
    void lineEndsAByteOrderMarkCommentsAndSeveralRootsAreTakenInStride() throws IOException {
        ReadResult result = read(
                "\uFEFF# two nodes\r\nosg::Node { name \"Köln\" }\r\nGeode {\r\n // one triangle\r\n" + TRIANGLE + "}");
        assertEquals("Köln", ((Group) result.node()).getChild(0).getName());
        assertEquals(3, first(result.node(), Geometry.class).verticesNeeded());
        assertEquals(List.of(), result.losses());
    }

    @Test
    void filesAreFoundBesideTheModelAndMissingOnesReported(@TempDir Path folder) throws IOException {
        try (var out = Files.newOutputStream(folder.resolve("wood.png"))) {
            ImageFiles.writePng(new Image(new ImageLayout(2, 2, PixelFormat.RGB)), out);
        }
        Files.writeString(folder.resolve("a part.osg"), TRIANGLE);
        ReadResult result = SceneFiles.read(Files.writeString(folder.resolve("MODEL.OSG"), """
                ProxyNode {
                  StateSet {
                    Texture2D { file "C:\\\\art\\\\WOOD.png" internalFormatMode USE_S3TC_DXT5_COMPRESSION }
                    textureUnit 1 { TextureCubeMap { image POSITIVE_X "sky.png" } }
                  }
                  FileNameList 1 {
                    a part.osg
                  }
                }"""));
        var texture = (Texture2D)
                requireNonNull(result.node().getOrCreateStateSet().getTextureAttribute(0, StateAttribute.Type.TEXTURE));
        assertEquals(2, requireNonNull(texture.getImage()).getWidth());
        assertEquals(InternalFormat.RGB_DXT1, texture.getInternalFormat());
        assertEquals(3, first(result.node(), Geometry.class).verticesNeeded());
        assertEquals(List.of("sky.png"), subjects(result));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Group {;Node { } | line 2: the file ends inside the osg::Group that starts at line 1
            Geometry {;VertexArray 1 { 0 x 0 } } | line 2: expected a number, but found 'x'
            Geometry {;VertexArray 1 { 0 0 } } | line 2: 2 numbers do not make whole groups of 3
            Geometry { Primitives 1 {;DrawArrays LINES -1 2 } } | line 2: No such range of vertices: 2 from -1 on
            MatrixTransform {;Matrix { 1 0 } } | line 2: a matrix has 16 numbers, not 2
            Group { UniqueID a;Use a } | line 2: no complete object before this line has the UniqueID
            Node { StateSet {;GL_BLEND YES } } | line 2: expected a value such as ON
            Node { };} | line 2: expected the name of a class, but found '}'
            ~#Ascii Scene~ | give the file the extension .osgt
            StateSet { } | it holds no scene
            """)
    void damageIsNamedWithItsLine(String text, String expected) {
        String message = String.valueOf(assertThrows(SceneFileException.class, () -> read(text.replace(';', '\n')))
                .getMessage());
        assertTrue(message.startsWith("model.osg") && message.contains(expected), message);
    }

    @Test
    void nestingIsReadUpToItsLimitAndRefusedPastIt() throws IOException {
        assertEquals(
                500,
                read("LOD {".repeat(500) + "}".repeat(500))
                        .node()
                        .findAll(LOD.class)
                        .size());
        var refusal = assertThrows(SceneFileException.class, () -> read("LOD {".repeat(100_000)));
        assertTrue(String.valueOf(refusal.getMessage()).contains("nested more than 520 deep"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyWordChangedGivesASceneOrAMessage(long seed) throws IOException {
        var random = new Random(seed);
        String[] words = classes().split(" +", -1);
        List<String> strays = List.of("", "{", "}", "\"", "-1", "nan", "2147483647", "0x", "Use");
        for (int round = 0; round < 300; round++) {
            String[] damaged = words.clone();
            damaged[random.nextInt(words.length)] = random.nextBoolean()
                    ? strays.get(random.nextInt(strays.size()))
                    : words[random.nextInt(words.length)];
            try {
                assertNotNull(read(String.join(" ", damaged)).node().getBound());
            } catch (SceneFileException e) {
                assertTrue(String.valueOf(e.getMessage()).startsWith("model.osg"));
            }
        }
    }

    private static String classes() throws IOException {
        try (var in = requireNonNull(LegacyOsgFormatTest.class.getResourceAsStream("classes.osg"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static ReadResult read(String text) throws IOException {
        return SceneFiles.read(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "model.osg", FileOptions.defaults());
    }

    private static <T extends Node> T first(Node root, Class<T> type) {
        return root.findAll(type).get(0);
    }

    private static List<String> subjects(ReadResult result) {
        return result.losses().stream().map(Loss::subject).toList();
    }
}
