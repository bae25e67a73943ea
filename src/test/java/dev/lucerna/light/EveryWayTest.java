package dev.lucerna.light;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.FlyCircleAnimator;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Company;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold in both pipelines, however light is worked out. The tests of a way share its shaders. */
@ParameterizedClass
@MethodSource("ways")
class EveryWayTest {
    private static final Map<Way, Stage> STAGES = new EnumMap<>(Way.class);
    private static final int BLACK = 0;
    private static final List<Supplier<LightManager>> MANAGERS =
            List.of(StrongestLightManager::new, NearestLightManager::new, ZoneLightManager::new);

    private final Rig rig;
    private final Group scene;
    private final Company company;

    private record Stage(Rig rig, Group scene) {}

    EveryWayTest(Way way, Company company) {
        this.company = company;
        Stage stage = STAGES.computeIfAbsent(way, key -> {
            var root = new Group();
            return new Stage(way.above(root), root);
        });
        rig = stage.rig();
        scene = stage.scene();
    }

    static Stream<Arguments> ways() {
        return Company.withEach(Way.values());
    }

    @AfterAll
    static void close() {
        STAGES.values().forEach(stage -> stage.rig().close());
        STAGES.clear();
    }

    @AfterEach
    void reset() {
        rig.looking(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
        rig.each(viewer -> {
            viewer.getLighting().setManager(new StrongestLightManager());
            viewer.getCamera().setCullSettings(null);
        });
    }

    private Picture show(Node... nodes) {
        scene.removeChildren(0, scene.getNumChildren());
        scene.addChild(company.around(nodes));
        return company.settle(rig).frame();
    }

    @Test
    void eachOfTwelveSpotsLightsItsOwnTile() {
        var ring = new Group();
        var places = new ArrayList<Vector3d>();
        for (int i = 0; i < 12; i++) {
            Vector3d place = new Vector3d(4, 0, 0).rotateZ(i * Math.PI / 6);
            places.add(place);
            ring.addChild(at(
                    place.x,
                    place.y,
                    0,
                    square(1),
                    Lamps.spot(Lamps.point(RED >> 8 * (i % 3), 0, 0, 20), Lamps.DOWN, 2.5)));
        }
        Picture picture = show(ring);
        for (int i = 0; i < 12; i++) {
            picture.assertColor(RED >> 8 * (i % 3), places.get(i).x, places.get(i).y);
        }
    }

    @Test
    void equalLightsNeverFlickerAndAStrongOneIsKept() {
        var equals = new Group();
        for (int i = 0; i < 8; i++) {
            Vector3d place = new Vector3d(3, 0, 3).rotateZ(i * Math.PI / 4);
            DynamicLight lamp = Lamps.point(i % 2 == 0 ? 0x002000 : 0x000020, place.x, place.y, place.z);
            lamp.setCastingShadows(false);
            equals.addChild(lamp);
        }
        DynamicLight strong = Lamps.point(RED, 0, 0, 100);
        Picture still = show(square(1), equals, strong);
        for (int frame = 0; frame < 100; frame++) {
            rig.viewer().frame();
        }
        rig.frame().assertSameAs(still);
        for (int step = 1; step <= 5; step++) {
            strong.setPosition(new Vector3d(0.1 * step, 0, 100));
            rig.frame().assertColor(RED | still.at(0, 0), 0, 0);
        }
    }

    @Test
    void aSpotListedLastFollowsItsTransformInTheSameFrame() {
        DynamicLight spot = Lamps.spot(Lamps.point(RED, 1, 0, 0), new Vector3d(1, 0, 0), 30);
        for (Node light : List.of(Lamps.numbered(spot), spot)) {
            var turn = new MatrixTransform(new Matrix4d(), light);
            show(at(0, 0, -1, Shapes.grid(10, 10, 20, 20)), turn).assertColor(BLACK, 0, 4);
            turn.setMatrix(new Matrix4d().rotationZ(Math.PI / 2));
            Picture picture = rig.frame();
            picture.assertColor((int) (255 / Math.sqrt(10)) << 16, 0, 4);
            picture.assertColor(BLACK, 4, 0);
        }
        PlacedLight placed = rig.viewer().getLighting().getSceneLights().get(0);
        assertTrue(placed.getPosition().equals(new Vector3d(0, 1, 0), 1e-12));
        assertTrue(placed.getDirection().equals(new Vector3d(0, 1, 0), 1e-12));
    }

    @Test
    void aLimitedLightNeverReachesAnOutsiderUnderAnyManager() {
        var managers = new ArrayList<>(MANAGERS);
        managers.add(() -> new LightManager() {});
        var company = new Group();
        for (int i = 0; i < 9; i++) {
            company.addChild(Lamps.sun(0x000001, Lamps.DOWN.negate(new Vector3d())));
        }
        DynamicLight lamp = Lamps.point(RED, 0, 0, 40);
        LightSource source = Lamps.numbered(lamp);
        source.addChild(at(-3, 0, 0, square(1)));
        var off = new Group(source, at(0, 0, 1, square(1)));
        off.getOrCreateStateSet().setMode(Mode.LIGHT1, StateValue.OFF);
        var zoned = new Group(new LightZone(lamp, at(-3, 0, 0, square(1))), at(0, 0, 1, square(1)));
        for (Supplier<LightManager> manager : managers) {
            rig.each(viewer -> viewer.getLighting().setManager(manager.get()));
            for (Node limited : List.of(off, zoned)) {
                Picture picture = show(limited, company);
                picture.assertColor(RED, -3, 0);
                picture.assertColor(BLACK, 0, 0);
            }
        }
    }

    @Test
    void manyNestedZonesEachGetTheirOwnLightsAndThoseAround() {
        var house = new LightZone(Lamps.sun(BLUE, Lamps.DOWN));
        Geometry tile = square(0.2);
        for (int i = 0; i < 40; i++) {
            DynamicLight lamp = Lamps.sun(i % 2 == 0 ? RED : GREEN, Lamps.DOWN);
            lamp.setCastingShadows(false);
            house.addChild(new LightZone(lamp, at(i / 4.0 - 4.875, 0, 0, tile)));
        }
        for (Supplier<LightManager> manager : MANAGERS) {
            rig.each(viewer -> viewer.getLighting().setManager(manager.get()));
            Picture picture = show(house, at(0, 2, 0, square(1)));
            for (int i = 0; i < 40; i++) {
                picture.assertColor(BLUE | (i % 2 == 0 ? RED : GREEN), i / 4.0 - 4.875, 0);
            }
            picture.assertColor(BLACK, 0, 2);
        }
    }

    @Test
    void aManagerSwitchesLightsForEachNode() {
        var row = new Group(Lamps.sun(RED, Lamps.DOWN), Lamps.sun(BLUE, Lamps.DOWN));
        Geometry tile = square(0.2);
        for (int i = 0; i < 40; i++) {
            row.addChild(at(i / 4.0 - 5, 0, 0, tile));
        }
        rig.each(viewer -> viewer.getLighting().setManager(new LightManager() {
            @Override
            public void onNodePreRender(LitNode node, DriverLights driver) {
                driver.turnOff(node.getEyeCenter().x() < 0 ? 1 : 0);
            }

            @Override
            public void onNodePostRender(LitNode node, DriverLights driver) {
                driver.turnOn(0);
                driver.turnOn(1);
            }
        }));
        Picture picture = show(row);
        picture.assertColor(RED, -2, 0);
        picture.assertColor(BLUE, 2, 0);
    }

    @Test
    void wideConesReachBehindAndFarOffAxisFromOutOfView() {
        for (double cutoff : new double[] {180, 90}) {
            var axis = new Vector3d(1, 0, cutoff == 180 ? 1 : -Math.tan(Math.toRadians(1)));
            DynamicLight spot = Lamps.spot(Lamps.point(RED, -900, 0, 90), axis, cutoff);
            for (Node light : List.of(Lamps.numbered(spot), spot)) {
                rig.each(viewer -> viewer.getCamera().setCullSettings(null));
                Picture culled = show(square(1), at(900, 0, 0, light, square(1)));
                culled.assertColor(RED, 0, 0);
                rig.each(viewer -> viewer.getCamera().getOrCreateCullSettings().setViewFrustumCulling(false));
                rig.frame().assertSameAs(culled);
            }
        }
    }

    @Test
    void aSmallSceneFarFromTheOriginLooksAsAtIt() {
        DynamicLight lamp = Lamps.point(WHITE, 0.1, 0.05, 0.2);
        lamp.setRadius(0.15);
        lamp.setRange(0.6);
        Group model = company.around(lamp, Shapes.box(0.1), at(0, 0, -0.05, Shapes.grid(0.5, 0.5, 8, 8)));
        var offset = new Vector3d(501_027.524, 2_488_718.808, 0);
        rig.each(viewer -> viewer.getCamera().setProjectionMatrixAsOrtho(-0.3, 0.3, -0.3, 0.3, 1, 100));
        for (int step = 0; step < 2; step++) {
            var eye = new Vector3d(0.3 + 0.001 * step, -0.4, 1);
            rig.looking(eye, new Vector3d(), new Vector3d(0, 0, 1));
            Picture near = show(model);
            rig.looking(eye.add(offset), offset, new Vector3d(0, 0, 1));
            show(at(offset.x, offset.y, 0, model)).assertMatches(near, 0.002);
        }
        rig.each(viewer -> viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100));
    }

    @Test
    void stretchedAndMirroredModelsAreLitByTheirTrueNormals() {
        var slope = new MatrixTransform(new Matrix4d().scaling(2, 1, 1).rotateY(Math.PI / 4), square(1));
        Node mirrored = Scenes.with(
                new MatrixTransform(new Matrix4d().translation(3, 0, 0).scale(-1, 1, 1), Shapes.box(1)),
                new CullFace());
        Picture picture = show(slope, mirrored, Lamps.sun(GREEN, Lamps.DOWN));
        picture.assertColor((int) (0.894 * 255) << 8, 0, 0);
        picture.assertColor(GREEN, 3, 0);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        var lamps = new Group(Lamps.numbered(Lamps.sun(0x101010, Lamps.DOWN)));
        for (int i = 0; i < 12; i++) {
            DynamicLight lamp = Lamps.point(0x402010, 0, 0, 0);
            lamp.setRange(3);
            lamp.setCastingShadows(i == 0);
            lamp.addUpdateCallback(new FlyCircleAnimator(new Vector3d(0, 0, 1), i / 3.0, i, Lamps.DOWN));
            lamps.addChild(i % 4 == 0 ? new LightZone(lamp, at(i / 4.0, 0, 0, square(0.2))) : lamp);
        }
        show(lamps, new MatrixTransform(new Matrix4d().scaling(0.1), Scenes.field(6)));
        Allocation.assertNoneInSteadyFrames(frame -> rig.viewer().frame(frame / 10.0));
    }
}
