package dev.lucerna.light;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.state.Light;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrongestLightManagerTest {
    @ParameterizedTest
    @EnumSource
    void lightsEveryTileOfARingOfTwelveSpots(PipelineKind pipeline) {
        var ring = new Group();
        for (int i = 0; i < 12; i++) {
            var spot = new DynamicLight(DynamicLight.Type.SPOT, color(0xFF0000), 4);
            spot.setPosition(new Vector3d(0, 0, 2));
            spot.setDirection(new Vector3d(0, 0, -1));
            spot.getLight().setSpotCutoff(25);
            ring.addChild(at(4 * Math.cos(i * Math.PI / 6), 4 * Math.sin(i * Math.PI / 6), 0, square(1), spot));
        }
        try (Rig rig = Rig.above(pipeline, ring)) {
            Picture picture = rig.frame();
            for (int i = 0; i < 12; i++) {
                picture.assertColor(0xFFB8B8, 4 * Math.cos(i * Math.PI / 6), 4 * Math.sin(i * Math.PI / 6));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void choosesWhatALoopOverAllLightsWould(long seed) {
        var random = new Random(seed);
        Group scene = Scenes.field(12);
        for (int i = 0; i < 150; i++) {
            scene.addChild(randomLight(random));
        }
        assertChoosesAsALoop(scene, 144);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void choosesAlikeAmongNestedZonesAndNarrowSpots(long seed) {
        var random = new Random(seed);
        var groups = new ArrayList<Group>(List.of(Scenes.field(12)));
        for (int i = 0; i < 6; i++) {
            var zone = new LightZone(at(random.nextDouble(), 0, i, Scenes.field(6)));
            groups.get(random.nextInt(groups.size())).addChild(zone);
            groups.add(zone);
        }
        for (int i = 0; i < 300; i++) {
            DynamicLight light = randomLight(random);
            if (i % 16 != 0) {
                light.setType(DynamicLight.Type.SPOT);
                light.setDirection(new Vector3d(random.nextGaussian(), random.nextGaussian(), -8));
                light.getLight().setSpotCutoff(random.nextDouble(seed * 30));
            }
            groups.get(random.nextInt(1 + random.nextInt(groups.size()))).addChild(light);
        }
        assertChoosesAsALoop(groups.get(0), 144 + 6 * 36);
    }

    private static void assertChoosesAsALoop(Group scene, int drawables) {
        var checker = new Checker();
        try (Rig rig = Rig.showing(scene, new Vector3d(20, -50, 60), new Vector3d())) {
            rig.viewer().getLighting().setManager(checker);
            rig.frame();
        }
        assertEquals(drawables, checker.nodes);
    }

    private static DynamicLight randomLight(Random random) {
        var type = DynamicLight.Type.values()[random.nextInt(40) == 0 ? 2 : random.nextInt(2)];
        var light = new DynamicLight(type, color(random.nextInt(1 << 24)), random.nextDouble(0.1, 1));
        light.setPosition(new Vector3d(random.nextDouble(-12, 12), random.nextDouble(-12, 12), random.nextDouble(4)));
        light.setDirection(new Vector3d(random.nextGaussian(), random.nextGaussian(), -1));
        light.setRange(random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextDouble(6));
        light.getLight().setQuadraticAttenuation(random.nextInt(3) * 0.1);
        return light;
    }

    /** Runs the manager, and ranks all lights for each node to see that it chose the same. */
    private static final class Checker implements LightManager {
        private final LightManager manager = new StrongestLightManager();
        int nodes;

        @Override
        public void onRenderPassPostRender(RenderPass pass, DriverLights driver) {
            manager.onRenderPassPostRender(pass, driver);
        }

        @Override
        public void onNodePreRender(LitNode node, DriverLights driver) {
            manager.onNodePreRender(node, driver);
            List<Integer> all = IntStream.range(0, driver.size()).boxed().toList();
            Set<Integer> strongest = all.stream()
                    .filter(index -> node.getZone().isWithin(driver.get(index).getZone()))
                    .filter(index -> driver.get(index).isInRange(node.getEyeCenter(), node.getRadius()))
                    .filter(index -> driver.get(index).isInCone(node.getEyeCenter(), node.getRadius()))
                    .sorted(Comparator.comparingDouble(index -> -strength(driver.get(index), node)))
                    .limit(7)
                    .collect(Collectors.toSet());
            assertEquals(strongest, all.stream().filter(driver::isOn).collect(Collectors.toSet()));
            nodes++;
        }

        private static double strength(PlacedLight placed, LitNode node) {
            Light light = placed.getEyeLight();
            double brightness =
                    light.getDiffuse().dot(1, 1, 1, 0) + light.getSpecular().dot(1, 1, 1, 0) / 8;
            double toCenter = placed.getEyePosition().distance(node.getEyeCenter());
            double d = Math.max(toCenter - node.getRadius(), toCenter / 4);
            double attenuation = d * light.getLinearAttenuation() + d * d * light.getQuadraticAttenuation();
            return placed.isDirectional() ? brightness : brightness / attenuation;
        }
    }
}
