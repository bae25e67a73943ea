package dev.lucerna.pick;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.SceneCuller;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Scenes;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judges picks by testing every primitive of everything that a plain cull would draw. */
class BruteForceTest {
    private static final int SIZE = 200;
    private static final double TOLERANCE = 1e-6;

    /** A point, line or triangle in eye space. */
    private record Primitive(Geometry geometry, List<Vector3d> corners) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void picksAgreeAfterRandomEdits(long seed) {
        var random = new Random(seed);
        // The brute force reads a single stage.
        var graph = new RandomGraph(seed, 150, List.of(Camera.RenderOrder.NESTED_RENDER));
        Geometry cloth = Shapes.grid(12, 12, 20, 20);
        var crowd = new Group();
        var camera = new Camera();
        camera.addChild(new Group(graph.root(), cloth, crowd));
        camera.setViewport(new Viewport(0, 0, SIZE, SIZE));
        var picker = Picker.through(camera);
        int hits = 0;
        for (int round = 0; round < 12; round++) {
            for (int i = 0; i < 3; i++) {
                graph.edit();
                crumple(cloth, random);
                shuffle(crowd, random);
            }
            camera.setViewMatrixAsLookAt(graph.eye(), new Vector3d(), new Vector3d(0, 0, 1));
            camera.setProjectionMatrixAsPerspective(50, 1, 1, 100);
            List<Primitive> all = drawnPrimitives(camera);
            for (int i = 0; i < 12; i++) {
                hits += checkPoint(picker, camera, all, random.nextDouble(-0.7, 0.7), random.nextDouble(-0.7, 0.7));
            }
            checkRectangle(picker, camera, all, random.nextDouble(-0.7, 0.4), random.nextDouble(-0.7, 0.4));
        }
        assertTrue(hits > 100, "only " + hits + " hits");
    }

    private static void crumple(Geometry cloth, Random random) {
        Vec3Array vertices = cloth.getVertexArray();
        for (int i = random.nextInt(8); i > 0; i--) {
            vertices.set(random.nextInt(vertices.size()), somewhere(random));
        }
        if (random.nextInt(10) == 0) {
            PrimitiveMode mode = PrimitiveMode.values()[random.nextInt(PrimitiveMode.POLYGON.ordinal() + 1)];
            cloth.addPrimitiveSet(PrimitiveSet.drawArrays(mode, random.nextInt(400), 12));
        }
    }

    private static void shuffle(Group crowd, Random random) {
        Vector3d place = somewhere(random);
        if (crowd.getNumChildren() < 15 || random.nextInt(4) == 0) {
            crowd.insertChild(0, Scenes.at(place.x, place.y, place.z, Shapes.box(2)));
        } else if (random.nextInt(4) == 0) {
            crowd.removeChildren(random.nextInt(crowd.getNumChildren()), 1);
        } else {
            ((MatrixTransform) crowd.getChild(random.nextInt(15))).setMatrix(new Matrix4d().translation(place));
        }
    }

    private static Vector3d somewhere(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(4);
    }

    private static int checkPoint(Picker picker, Camera camera, List<Primitive> all, double x, double y) {
        Matrix4dc projection = camera.getProjectionMatrix();
        Vector3d direction = new Vector3d(x / projection.m00(), y / projection.m11(), -1).normalize();
        var distances = new ArrayList<Double>();
        var offsets = new ArrayList<Double>();
        for (Primitive primitive : all) {
            List<Vector3d> c = primitive.corners();
            if (c.size() == 3) {
                distances.add(Intersectiond.intersectRayTriangle(
                        new Vector3d(), direction, c.get(0), c.get(1), c.get(2), 1e-14));
            } else {
                offsets.add(pixelsFromLine(projection, c.get(0), c.get(c.size() - 1), x, y));
            }
        }
        double[] faces = distances.stream()
                .mapToDouble(d -> d)
                .filter(d -> d >= 0)
                .sorted()
                .toArray();
        double[] strokes = offsets.stream()
                .mapToDouble(d -> d)
                .filter(d -> d <= picker.getTolerance())
                .sorted()
                .toArray();
        List<Hit> hits = picker.pickAt(x, y);
        Map<Boolean, List<Hit>> byFace = hits.stream()
                .collect(Collectors.partitioningBy(hit -> hit.vertexIndices().size() == 3));
        assertArrayEquals(
                faces, byFace.get(true).stream().mapToDouble(Hit::distance).toArray(), TOLERANCE);
        assertArrayEquals(
                strokes,
                byFace.get(false).stream()
                        .mapToDouble(Hit::pixelOffset)
                        .sorted()
                        .toArray(),
                1e-4);
        assertEquals(hits.stream().findFirst(), picker.nearestAt(x, y));
        Ray ray = Ray.through(camera, x, y);
        assertArrayEquals(
                faces, picker.pick(ray).stream().mapToDouble(Hit::distance).toArray(), TOLERANCE);
        double nearest = faces.length == 0 ? Double.POSITIVE_INFINITY : faces[0];
        assertEquals(nearest, picker.distance(ray), TOLERANCE);
        assertEquals(nearest, picker.nearest(ray).map(Hit::distance).orElse(Double.POSITIVE_INFINITY), TOLERANCE);
        return hits.size();
    }

    private static double pixelsFromLine(Matrix4dc projection, Vector3d start, Vector3d end, double x, double y) {
        if (start.z >= 0 && end.z >= 0) {
            return Double.POSITIVE_INFINITY;
        }
        Vector3d a = onScreen(projection, start, end);
        Vector3d b = onScreen(projection, end, start);
        return Line2D.ptSegDist(a.x, a.y, b.x, b.y, x, y) * SIZE / 2;
    }

    /** Projects a corner, having moved it along its line to just in front of the eye if it is behind. */
    private static Vector3d onScreen(Matrix4dc projection, Vector3d corner, Vector3d other) {
        double share = corner.z < 0 ? 0 : (corner.z + 1e-3) / (corner.z - other.z);
        return projection.transformProject(new Vector3d(corner).lerp(other, share));
    }

    private static void checkRectangle(Picker picker, Camera camera, List<Primitive> all, double x, double y) {
        Matrix4dc projection = camera.getProjectionMatrix();
        var area = new Rectangle2D.Double(x, y, 0.3, 0.2);
        var surely = new HashSet<Drawable>();
        int least = 0;
        int doubtful = 0;
        for (Primitive primitive : all) {
            if (primitive.corners().stream().anyMatch(corner -> corner.z >= 0)) {
                doubtful++;
            } else if (overlaps(
                    area,
                    primitive.corners().stream()
                            .map(corner -> onScreen(projection, corner, corner))
                            .toList())) {
                least++;
                surely.add(primitive.geometry());
            }
        }
        List<Hit> hits = picker.selectPrimitives(x, y, area.getMaxX(), area.getMaxY());
        assertTrue(hits.size() >= least && hits.size() <= least + doubtful, hits.size() + " instead of " + least);
        for (Hit hit : hits) {
            Vector3d point = camera.getViewMatrix()
                    .transformPosition(new Vector3d(hit.point()))
                    .mulProject(projection);
            assertEquals(0.15, point.x - x, 0.15 + TOLERANCE);
            assertEquals(0.1, point.y - y, 0.1 + TOLERANCE);
        }
        List<Hit> occurrences = picker.select(x, y, area.getMaxX(), area.getMaxY());
        assertTrue(Cameras.drawables(occurrences).containsAll(surely));
        assertEquals(nearestByPath(hits), nearestByPath(occurrences));
    }

    private static Map<NodePath, Double> nearestByPath(List<Hit> hits) {
        return hits.stream().collect(Collectors.toMap(Hit::path, Hit::distance, Math::min));
    }

    private static boolean overlaps(Rectangle2D area, List<Vector3d> corners) {
        var outline = new Path2D.Double();
        Vector3d previous = corners.get(corners.size() - 1);
        outline.moveTo(previous.x, previous.y);
        for (Vector3d corner : corners) {
            if (area.intersectsLine(previous.x, previous.y, corner.x, corner.y)) {
                return true;
            }
            outline.lineTo(corner.x, corner.y);
            previous = corner;
        }
        return outline.contains(area.getCenterX(), area.getCenterY());
    }

    private static List<Primitive> drawnPrimitives(Camera camera) {
        var cull = new SceneCuller();
        cull.setRetained(false);
        RenderStage stage = cull.cull(camera);
        var all = new ArrayList<Primitive>();
        for (int leaf = 0; leaf < stage.leafCount(); leaf++) {
            var geometry = (Geometry) stage.leaf(leaf).drawable();
            Matrix4dc modelView = stage.leaf(leaf).space().getModelViewMatrix();
            for (PrimitiveSet set : geometry.getPrimitiveSets()) {
                for (int i = 0; i < set.simpleCount(); i++) {
                    var corners = new ArrayList<Vector3d>();
                    for (int corner = 0; corner < set.mode().corners(); corner++) {
                        corners.add(geometry.getVertexArray()
                                .get(set.simpleIndex(i, corner), new Vector3d())
                                .mulPosition(modelView));
                    }
                    all.add(new Primitive(geometry, corners));
                }
            }
        }
        return all;
    }
}
