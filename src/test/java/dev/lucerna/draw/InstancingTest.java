package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Instances go through a vertex shader, which must do all that the plain path does. Each test shows a moving crowd,
 * sets some state, and requires that the state counts and that both ways agree. They share a rig to share its shaders.
 */
@ParameterizedClass
@EnumSource
record InstancingTest(PipelineKind pipeline) {
    private static final Group STAGE = new Group();
    private static Rig rig;

    @BeforeParameterizedClassInvocation
    static void open(PipelineKind pipeline) {
        rig = Rig.showing(pipeline, STAGE, new Vector3d(2, -12, 16), new Vector3d());
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    static void close() {
        rig.close();
    }

    @BeforeEach
    void requireInstancing() {
        rig.viewer().frame();
        Rig.assumeInstancing();
    }

    private static Picture show(Node... nodes) {
        STAGE.removeChildren(0, STAGE.getNumChildren());
        Stream.of(nodes).forEach(STAGE::addChild);
        return frame(rig);
    }

    private static Picture frame(Rig rig) {
        // It takes a frame or two to learn that the members move.
        rig.viewer().frame();
        rig.viewer().frame();
        Picture picture = rig.frame();
        assertEquals(Troupe.SIZE, rig.viewer().getStatistics().getInstances());
        return picture;
    }

    private static void assertShowsAnEdit(Node scene, Runnable edit) {
        Picture before = show(scene);
        edit.run();
        Picture after = frame(rig);
        assertTrue(after.differingFrom(before) > 100, "the edit must matter");
    }

    private static void assertShows(Node scene, StateAttribute... attributes) {
        assertShowsAnEdit(scene, () -> with(scene, attributes));
    }

    private static Geometry ball() {
        return Shapes.sphere(0.5);
    }

    private static Material glossy(int rgb) {
        var material = new Material(color(rgb));
        material.setSpecular(Face.FRONT_AND_BACK, color(0x8080FF));
        material.setEmission(Face.FRONT_AND_BACK, color(0x100800));
        material.setShininess(Face.FRONT_AND_BACK, 6);
        return material;
    }

    private static Group withOwnMaterials(Group crowd) {
        for (int i = 0; i < crowd.getNumChildren(); i++) {
            with(crowd.getChild(i), glossy(i * 0x1F3D5B));
        }
        return crowd;
    }

    private static LightModel model(Consumer<LightModel> settings) {
        var model = new LightModel();
        model.setAmbientIntensity(new Vector4d(0.1, 0.1, 0.1, 1));
        settings.accept(model);
        return model;
    }

    private static Geometry motley(PrimitiveMode mode) {
        var motley = new Geometry(mode, Scenes.square(0.9).getVertexArray());
        var colors = new Vec4Array();
        IntStream.of(RED, GREEN, BLUE, WHITE).forEach(rgb -> colors.add(color(rgb)));
        motley.setColorArray(colors, Binding.PER_VERTEX);
        return motley;
    }

    private static Texture2D chequer() {
        Texture2D texture = Scenes.texture(2, RED, GREEN, BLUE, WHITE);
        texture.setMinFilter(Texture.Filter.LINEAR);
        texture.setMagFilter(Texture.Filter.LINEAR);
        return texture;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void distantPointAndSpotLightsShineOnSharedOrOwnMaterials(boolean own) {
        var bulb = new Light(1);
        bulb.setPosition(new Vector4d(-2, -2, 3, 1));
        bulb.setAmbient(color(0x200000));
        bulb.setDiffuse(color(RED));
        bulb.setLinearAttenuation(0.1);
        bulb.setQuadraticAttenuation(0.02);
        var spot = new Light(2);
        spot.setPosition(new Vector4d(2, 0, 5, 1));
        spot.setDiffuse(color(GREEN));
        spot.setSpecular(color(WHITE));
        spot.setSpotCutoff(35);
        spot.setSpotExponent(4);
        Group crowd = with(Troupe.of(ball()), glossy(0x808080), model(model -> model.setLocalViewer(true)));
        var scene = new Group(own ? withOwnMaterials(crowd) : crowd, new LightSource(bulb), new LightSource(spot));
        assertShowsAnEdit(scene, () -> {
            crowd.getOrCreateStateSet().setMode(Mode.LIGHT1, StateValue.ON);
            crowd.getOrCreateStateSet().setMode(Mode.LIGHT2, StateValue.ON);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"AMBIENT_AND_DIFFUSE", "EMISSION"})
    void vertexColoursReplacePartOfTheMaterial(Material.ColorMode mode) {
        Material material = glossy(0x808080);
        assertShowsAnEdit(with(Troupe.of(motley(PrimitiveMode.QUADS)), material), () -> material.setColorMode(mode));
    }

    @Test
    void smallAndLargeMeshesShareACall() {
        Group troupe = Troupe.of(Shapes.grid(1, 1, 1, 1));
        Geometry large = Shapes.grid(1, 1, 40, 40);
        for (int i = 0; i < Troupe.SIZE; i += 2) {
            ((Group) troupe.getChild(i)).setChild(0, large);
        }
        show(troupe);
        assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
    }

    @Test
    void twoSidedLightingLightsBacksWithTheirOwnMaterial() {
        Material material = glossy(RED);
        material.setDiffuse(Face.BACK, color(GREEN));
        assertShows(with(Troupe.of(Scenes.square(1)), material), model(model -> model.setTwoSided(true)));
        assertShows(withOwnMaterials(Troupe.of(Scenes.square(1))), model(model -> model.setTwoSided(true)));
    }

    @Test
    void aSeparateHighlightIsAddedAfterTheTexture() {
        assertShows(
                with(Troupe.of(ball()), glossy(0x404040), chequer()), model(model -> model.setSeparateSpecular(true)));
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, false", "EXP, false", "EXP2, true"})
    void fogThickensWithDistance(Fog.Falloff falloff, boolean radial) {
        var fog = new Fog();
        fog.setMode(falloff);
        fog.setRadial(radial);
        fog.setStart(17);
        fog.setEnd(24);
        fog.setDensity(0.05);
        fog.setColor(color(RED));
        assertShows(Troupe.of(ball()), fog);
    }

    @Test
    void clipPlanesCutThroughInstances() {
        var clip = new ClipNode();
        clip.addChild(Troupe.of(ball()));
        assertShowsAnEdit(new MatrixTransform(new Matrix4d().rotationZ(0.2), clip), () -> {
            clip.addClipPlane(new ClipPlane(0, new Vector4d(0, 0.05, -1, 0)));
            clip.addClipPlane(new ClipPlane(3, new Vector4d(1, 0.3, 0, 2)));
        });
    }

    @Test
    void pointsTakeTheirSizeAndShrinkWithDistance() {
        var point = new Point(4);
        Group crowd = Scenes.unlit(Troupe.of(motley(PrimitiveMode.POINTS)));
        assertShows(crowd, point);
        assertShowsAnEdit(crowd, () -> {
            point.setSize(8);
            point.setDistanceAttenuation(new Vector3d(0, 0, 0.005));
            point.setMaxSize(6);
        });
    }

    @Test
    void linesTakeTheirWidth() {
        assertShows(Scenes.unlit(Troupe.of(motley(PrimitiveMode.LINE_LOOP))), new LineWidth(3));
    }

    @ParameterizedTest
    @EnumSource(names = {"QUADS", "TRIANGLE_FAN", "POLYGON"})
    void flatShadingTakesTheSameCornerInMirrorsToo(PrimitiveMode mode) {
        assertShows(Troupe.of(motley(mode)), new ShadeModel(ShadeModel.Shading.FLAT));
    }

    @ParameterizedTest
    @EnumSource(names = {"SPHERE_MAP", "NORMAL_MAP", "REFLECTION_MAP"})
    void coordinatesAreGeneratedFromEyeSpaceNormals(TexGen.Mapping mapping) {
        assertShows(with(Troupe.of(ball()), chequer()), new TexGen(mapping));
    }

    @Test
    void coordinatesAreGeneratedFromEachMeshsOwnVertices() {
        var generator = new TexGen(TexGen.Mapping.OBJECT_LINEAR);
        Group crowd = with(Troupe.of(ball()), chequer());
        assertShows(crowd, generator);
        assertShowsAnEdit(crowd, () -> generator.setPlane(TexGen.Coord.S, new Vector4d(0.3, 0, 1, 0.4)));
    }

    @ParameterizedTest
    @EnumSource(names = {"FRONT", "FRONT_AND_BACK"})
    void trianglesAreOutlined(Face face) {
        Group crowd = withOwnMaterials(Troupe.of(motley(PrimitiveMode.TRIANGLE_FAN)));
        assertShows(crowd, new PolygonMode(face, PolygonMode.Style.LINE));
    }

    /** A mirrored instance's edges run the other way, which moves the ends of wide lines by a pixel. */
    @Test
    void outlinesTakeTheLineWidth() {
        Group crowd = Troupe.of(motley(PrimitiveMode.TRIANGLE_FAN), 1.3);
        assertShows(with(crowd, new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE)), new LineWidth(3));
    }

    @Test
    void aTextureMatrixMovesTheCoordinates() {
        var matrix = new Matrix4d().translation(0.3, 0.1, 0).rotateZ(0.7).scale(2);
        assertShows(with(Troupe.of(ball()), chequer()), new TexMat(matrix));
    }

    @Test
    void mirroredInstancesKeepTheirOuterFaces() {
        Group crowd = Troupe.of(Shapes.box(0.7));
        Picture whole = show(crowd);
        show(with(crowd, new CullFace())).assertMatches(whole, 0.002);
        assertShows(crowd, new CullFace(Face.FRONT));
    }

    @Test
    void sortedGlassBlendsInTheSameOrder() {
        Group crowd = Troupe.of(Shapes.box(1.5));
        for (int i = 0; i < crowd.getNumChildren(); i++) {
            with(crowd.getChild(i), new Material(color(i * 0x1F3D5B, 0.5)));
        }
        assertShows(Scenes.inBin(crowd, RenderBinDetails.TRANSPARENT), new BlendFunc());
    }

    @Test
    void aBareMeshTakesNeitherColourNorNormalFromTheOneBefore() {
        Geometry dressed = Scenes.square(1, RED);
        dressed.setNormalArray(new Vec3Array(1, 0, 0), Binding.OVERALL);
        Group crowd = Troupe.of(Scenes.square(1));
        assertShowsAnEdit(crowd, () -> {
            for (int i = 0; i < crowd.getNumChildren(); i += 2) {
                ((Group) crowd.getChild(i)).setChild(0, dressed);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"OFF", "DIFFUSE", "AMBIENT_AND_DIFFUSE"})
    void meshesWithAndWithoutColoursOrCoordinatesMixUnderOwnMaterials(Material.ColorMode mode) {
        List<Geometry> parts =
                List.of(Scenes.square(1), motley(PrimitiveMode.QUADS), Shapes.box(0.7), Scenes.square(1, RED));
        Group crowd = Troupe.of(ball());
        for (int i = 0; i < crowd.getNumChildren(); i++) {
            Material material = glossy(i * 0x1F3D5B);
            material.setColorMode(mode);
            material.setDiffuse(Face.BACK, color(WHITE));
            with((Group) crowd.getChild(i), material).setChild(0, parts.get(i / 3 % parts.size()));
        }
        assertShows(crowd, chequer());
        if (mode == Material.ColorMode.OFF) {
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
        assertShowsAnEdit(crowd, () -> crowd.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF));
    }

    @Test
    void aCrowdFarFromTheOriginLooksAsItDoesThere() {
        var far = new Vector3d(501_027.524, 2_488_718.808, 0);
        Group crowd = Troupe.of(ball());
        Picture near = show(crowd);
        try (var distant =
                Rig.showing(pipeline, Scenes.at(far.x, far.y, 0, crowd), new Vector3d(2, -12, 16).add(far), far)) {
            frame(distant).assertMatches(near, 0.002);
        }
    }
}
