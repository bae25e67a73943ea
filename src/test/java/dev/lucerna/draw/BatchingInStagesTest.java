package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import dev.lucerna.light.LightManager;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever is batched looks as it does on the plain path, in shadow maps, under dynamic lights and in textures. */
@ParameterizedClass
@EnumSource
record BatchingInStagesTest(Batched batched) {
    private static final Vector3dc EYE = new Vector3d(2, -12, 16);
    private static final Vector3dc ORIGIN = new Vector3d();
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    enum Batched {
        STILL,
        MOVING,
        OWN_MATERIALS,
        WIREFRAMES,
        GENERATED_COORDINATES,
        LEVELS,
        BILLBOARDS,
        USERS_PROGRAM;

        Node crowd() {
            return switch (this) {
                case STILL -> grid(i -> Shapes.box(0.8));
                case MOVING -> Troupe.of(Shapes.cylinder(0.4, 0.8));
                case OWN_MATERIALS -> withOwnMaterials(Troupe.of(Shapes.cylinder(0.4, 0.8)));
                // They are flat, since rounding decides which of two colours a shared edge takes.
                case WIREFRAMES ->
                    with(
                            grid(i -> Shapes.grid(1, 1, 2, 2)),
                            new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE));
                case GENERATED_COORDINATES ->
                    with(
                            Troupe.of(Shapes.box(0.8)),
                            Scenes.texture(2, RED, GREEN, BLUE, WHITE),
                            new TexGen(TexGen.Mapping.OBJECT_LINEAR));
                case LEVELS -> grid(i -> levels());
                case BILLBOARDS -> grid(i -> billboard());
                case USERS_PROGRAM -> with(Troupe.of(Shapes.box(0.8)), Scenes.program("""
                            varying vec3 normal;
                            void main() { gl_Position = ftransform(); normal = gl_NormalMatrix * gl_Normal; }
                            """, """
                            varying vec3 normal;
                            void main() { gl_FragColor = vec4(abs(normalize(normal)), 1.0); }
                            """));
            };
        }
    }

    private static Group grid(IntFunction<Node> member) {
        return new Group(IntStream.range(0, Troupe.SIZE)
                .mapToObj(i -> at(1.5 * (i % 6 - 2.5), 1.5 * (i / 6 - 2.5), 0, member.apply(i)))
                .toArray(Node[]::new));
    }

    private static Group withOwnMaterials(Group crowd) {
        for (int i = 0; i < crowd.getNumChildren(); i++) {
            with(crowd.getChild(i), new Material(color(0x808080 | i * 0x1F3D5B)));
        }
        return crowd;
    }

    /** The eye sees both levels, in different parts of a grid. */
    private static Node levels() {
        var levels = new LOD();
        levels.addChild(Shapes.box(0.9), 0, EYE.length());
        levels.addChild(Shapes.cone(0.5, 1), EYE.length(), 100);
        return levels;
    }

    private static Node billboard() {
        var billboard = new Billboard();
        billboard.setMode(Billboard.Mode.POINT_ROT_WORLD);
        billboard.addDrawable(Shapes.box(0.9, 0.1, 0.9), new Vector3d(0, 0, 0.2));
        return billboard;
    }

    private static DynamicLight lamp(int rgb, double x, double y, double z) {
        var lamp = new DynamicLight(DynamicLight.Type.POINT, color(rgb), 6);
        lamp.setPosition(new Vector3d(x, y, z));
        return lamp;
    }

    /** The tiles show shadows and ranges even where the crowd's own program does not. */
    private Group onTheGround() {
        var scene = new Group(batched.crowd(), at(0, 0, -1.2, grid(i -> Shapes.grid(1.5, 1.5, 1, 1))));
        scene.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
        return with(scene, new Material(color(WHITE)));
    }

    private static void assertDiffer(Picture before, Picture after) {
        int differing = after.differingFrom(before);
        assertTrue(differing > 200, "only " + differing + " pixels have changed");
    }

    private static void assertBatched(Rig rig) {
        long calls = rig.viewer().getStatistics().getDrawCalls();
        assumingThat(Rig.canInstance(), () -> assertTrue(calls < Troupe.SIZE / 2, calls + " calls"));
    }

    @Test
    void shadowsFallAlike() {
        DynamicLight sun = lamp(WHITE, 0, 0, 0);
        sun.setType(DynamicLight.Type.DIRECTIONAL);
        sun.setDirection(new Vector3d(1, 0.6, -1));
        try (var rig = Rig.showing(PipelineKind.CORE, new Group(sun, onTheGround()), EYE, ORIGIN)) {
            rig.each(viewer -> {
                viewer.setLightingMode(LightingMode.NO_LIGHT);
                viewer.getLighting().getShadows().setEnabled(true);
                viewer.getLighting().getShadows().setMapSize(256);
            });
            Picture shadowed = rig.frame();
            assertBatched(rig);
            sun.setCastingShadows(false);
            assertDiffer(shadowed, rig.frame());
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachObjectGetsTheLightsThatReachItAndThatTheManagerPicks(PipelineKind pipeline) {
        List<DynamicLight> lamps = IntStream.range(0, 12)
                .mapToObj(i -> lamp(0x600000 >> 8 * (i % 3), 3 * (i % 4) - 4.5, 4 * (i / 4) - 4, 2))
                .toList();
        Group scene = onTheGround();
        lamps.subList(0, 6).forEach(scene::addChild);
        try (var rig = Rig.showing(pipeline, scene, EYE, ORIGIN)) {
            rig.each(viewer -> viewer.setLightingMode(LightingMode.NO_LIGHT));
            Picture unlimited = rig.frame();
            assertBatched(rig);
            lamps.forEach(lamp -> lamp.setRange(4));
            assertDiffer(unlimited, rig.frame());
            // A manager has a choice only with more lamps than numbers.
            lamps.subList(6, 12).forEach(scene::addChild);
            Picture strongest = rig.frame();
            rig.each(viewer -> viewer.getLighting().setManager(new LightManager() {}));
            assertDiffer(strongest, rig.frame());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTextureShowsTheCrowdFromItsOwnEye(PipelineKind pipeline) {
        var texture = new Texture2D();
        texture.setMinFilter(Texture2D.Filter.NEAREST);
        Node crowd = batched.crowd();
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        camera.setViewport(new Viewport(0, 0, 128, 128));
        camera.setProjectionMatrixAsPerspective(30, 1, 1, 100);
        camera.setViewMatrixAsLookAt(new Vector3d(-14, 3, 14), ORIGIN, UP);
        camera.attach(Camera.Buffer.COLOR, texture);
        camera.addChild(crowd);
        Node screen = Scenes.unlit(at(0, 0, -1.2, with(Shapes.grid(12, 12, 1, 1), texture)));
        // The crowd is in both stages, so one recording has to serve two eyes.
        try (var rig = Rig.showing(pipeline, new Group(camera, screen, crowd), EYE, ORIGIN)) {
            Picture before = rig.frame();
            camera.setViewMatrixAsLookAt(new Vector3d(9, 13, 12), ORIGIN, UP);
            assertDiffer(before, rig.frame());
            assertBatched(rig);
        }
    }
}
