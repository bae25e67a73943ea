package dev.lucerna.light;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.cull.SceneCuller;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Viewport;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LightClustersTest {
    private static final int LIGHTS = 300;

    private final Random random = new Random(3);

    static Stream<Matrix4d> projections() {
        return Stream.of(
                new Matrix4d().perspective(1, 1.5, 0.1, 100),
                new Matrix4d().perspective(2.5, 1, 1, Double.POSITIVE_INFINITY),
                new Matrix4d().frustum(0.2, 1, -1, 0.1, 1, 30),
                new Matrix4d().rotationZ(0.5).perspective(1, 1, 2, 20),
                new Matrix4d().ortho(-10, 20, -10, 10, -5, 40));
    }

    @ParameterizedTest
    @MethodSource("projections")
    void aPointsListsHoldEachLightThatReachesItOnceAndFewOthers(Matrix4d projection) {
        DriverLights lights = scatter();
        for (int room : new int[] {1 << 22, LightClusters.EVERYWHERE + 2000}) {
            var clusters = new LightClusters(room);
            clusters.build(lights, projection);
            assertTrue(clusters.length() <= room);
            int inCells = 0;
            int listed = 0;
            for (int trial = 0; trial < 500; trial++) {
                Vector3d point = somewhere();
                int list = listAt(clusters, point);
                var counts = new int[LIGHTS];
                IntStream.concat(entries(clusters, list), entries(clusters, LightClusters.EVERYWHERE))
                        .forEach(index -> counts[index]++);
                for (int index = 0; index < LIGHTS; index++) {
                    assertTrue(counts[index] == 1
                            || (counts[index] == 0 && !lights.get(index).isInRange(point, 0)));
                }
                inCells += list == LightClusters.OUTSIDE ? 0 : 1;
                listed += list == LightClusters.OUTSIDE
                        ? 0
                        : (int) entries(clusters, list).count();
            }
            assertTrue(listed < inCells * LIGHTS / 20, listed + " in " + inCells);
        }
    }

    private DriverLights scatter() {
        var camera = new Camera();
        camera.setViewport(new Viewport(0, 0, 1, 1));
        for (int i = 0; i < LIGHTS; i++) {
            var light = new DynamicLight();
            light.setPosition(somewhere());
            light.setRange(i == 0 ? Double.POSITIVE_INFINITY : i == 1 ? 1e300 : i == 2 ? 0 : random.nextDouble(5));
            camera.addChild(light);
        }
        var lights = new DriverLights();
        lights.refill(new SceneCuller().cull(camera).dynamicLights());
        return lights;
    }

    private Vector3d somewhere() {
        return new Vector3d(random.nextGaussian(0, 8), random.nextGaussian(0, 8), random.nextDouble(-45, 8));
    }

    /** Does as the shader does. */
    private static int listAt(LightClusters clusters, Vector3dc point) {
        Vector4d clip = clusters.projection().transform(new Vector4d(point, 1));
        if (Math.max(Math.abs(clip.x), Math.abs(clip.y)) >= clip.w) {
            return LightClusters.OUTSIDE;
        }
        Vector3dc slicing = clusters.slicing();
        double depth = slicing.z() == 0 ? -point.z() : Math.log(-point.z()) / Math.log(2);
        int slice = (int) Math.max(0, Math.min(depth * slicing.x() + slicing.y(), LightClusters.SLICES - 1));
        int tiles = LightClusters.TILES;
        return (slice * tiles + (int) ((clip.y / clip.w + 1) * tiles / 2)) * tiles
                + (int) ((clip.x / clip.w + 1) * tiles / 2);
    }

    private static IntStream entries(LightClusters clusters, int list) {
        return Arrays.stream(clusters.words(), clusters.words()[list], clusters.words()[list + 1]);
    }
}
