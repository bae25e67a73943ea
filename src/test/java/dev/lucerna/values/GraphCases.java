package dev.lucerna.values;

import static dev.lucerna.values.Case.DOUBLE;
import static dev.lucerna.values.Case.FLOAT;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.SphereView;
import dev.lucerna.pick.Hit;
import dev.lucerna.pick.Picker;
import dev.lucerna.pick.Ray;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Transform;
import dev.lucerna.shape.SmoothingVisitor;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The checks of {@link MathValuesTest} that build nodes or paths. */
final class GraphCases {
    private GraphCases() {}

    static void checkTransform(Case given, Case expect) {
        var transform = (Transform) node(given.get("node"));
        expect.get("local_to_world").check(DOUBLE, transform.computeLocalToWorldMatrix(given.matrix("incoming"), null));
        Matrix4d inverse = given.matrix("incoming");
        boolean singular = expect.get("world_to_local").isNull();
        assertEquals(!singular, transform.computeWorldToLocalMatrix(inverse, null));
        (singular ? given.get("incoming") : expect.get("world_to_local")).check(DOUBLE, inverse);
    }

    static void checkChain(Case given, Case expect) {
        var path = new NodePath(
                given.get("nodes").items().stream().map(GraphCases::node).toList());
        expect.get("local_to_world").check(DOUBLE, path.computeLocalToWorld());
        expect.get("world_to_local").check(DOUBLE, path.computeWorldToLocal().orElseThrow());
    }

    static void checkBound(Case given, Case expect) {
        Node node = node(given.get("node"));
        SphereView bound = node.getBound();
        if (!(node instanceof MatrixTransform transform) || expect.isNull()) {
            expect.check(FLOAT, bound);
            return;
        }
        // Under shear OSG's sphere is too small. Ours just reaches the farthest point of the child's.
        expect.get("center").check(FLOAT, bound.center());
        double stretch = 0;
        var random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            var direction = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            stretch = Math.max(
                    stretch,
                    direction.normalize().mulDirection(transform.getMatrix()).length());
        }
        double farthest = stretch * transform.getChild(0).getBound().radius();
        assertTrue(bound.radius() >= Math.max(farthest * (1 - DOUBLE), expect.number("radius") * (1 - FLOAT)));
        assertEquals(farthest, bound.radius(), 1e-3 * farthest);
    }

    static void checkAnimationPath(Case given, Case expect) {
        var path = new AnimationPath(AnimationPath.LoopMode.valueOf(given.text("mode")));
        for (Case key : given.get("keys").items()) {
            path.insert(key.number("time"), controlPoint(key));
        }
        double[] times = given.get("times").numbers();
        for (int i = 0; i < times.length; i++) {
            ControlPoint point = path.getInterpolatedControlPoint(times[i]).orElseThrow();
            Case wanted = expect.items().get(i);
            wanted.get("position").check(DOUBLE, point.position());
            wanted.get("rotation").checkRotation(point.rotation());
            wanted.get("scale").check(DOUBLE, point.scale());
        }
    }

    static void checkControlPoint(Case given, Case expect) {
        expect.get("matrix").check(DOUBLE, controlPoint(given).getMatrix(new Matrix4d()));
        expect.get("inverse").check(DOUBLE, controlPoint(given).getInverse(new Matrix4d()));
    }

    static void checkSmoothing(Case given, Case expect) {
        Geometry geometry = geometry(given.get("node"));
        SmoothingVisitor.smooth(geometry);
        Vec3Array normals = requireNonNull(geometry.getNormalArray());
        assertEquals(expect.items().size(), normals.size());
        for (int i = 0; i < normals.size(); i++) {
            expect.items().get(i).check(FLOAT, normals.get(i, new Vector3d()));
        }
    }

    static void checkPick(Case given, Case expect) {
        Ray ray = Ray.between(given.vector("start"), given.vector("end"));
        List<Hit> hits = Picker.of(node(given.get("node"))).pick(ray);
        assertEquals(expect.items().size(), hits.size());
        for (int i = 0; i < hits.size(); i++) {
            Hit hit = hits.get(i);
            Case wanted = expect.items().get(i);
            assertEquals(wanted.number("ratio"), hit.distance() / ray.length(), FLOAT);
            wanted.get("point").check(FLOAT, hit.point());
            wanted.get("local_point").check(FLOAT, hit.localPoint());
            wanted.get("local_normal").check(FLOAT, hit.localNormal());
            // OSG's world normal is not of unit length.
            assertEquals(0, wanted.vector("normal").normalize().distance(hit.normal()), FLOAT);
            assertEquals(wanted.integer("primitive"), hit.primitiveIndex());
            // OSG leaves out the vertices that have no share in the point.
            List<Integer> weighty = IntStream.range(0, 3)
                    .filter(corner -> hit.weights().get(corner) != 0)
                    .mapToObj(hit.vertexIndices()::get)
                    .toList();
            assertEquals(wanted.get("indices").integers(), weighty);
        }
    }

    private static ControlPoint controlPoint(Case given) {
        return new ControlPoint(given.vector("position"), given.quaternion("rotation"), given.vector("scale"));
    }

    private static Node node(Case given) {
        if (given.text("type").equals("geometry")) {
            return geometry(given);
        }
        Group group = switch (given.text("type")) {
            case "geode" -> new Geode();
            case "light_source" -> lightSource(given);
            case "matrix_transform" -> new MatrixTransform(given.matrix("matrix"));
            case "pat" -> positionAttitude(given);
            default -> new Group();
        };
        if (group instanceof Transform transform) {
            transform.setReferenceFrame(frame(given));
        }
        if (given.has("children")) {
            given.get("children").items().forEach(child -> group.addChild(node(child)));
        }
        return group;
    }

    private static Geometry geometry(Case given) {
        var vertices = new Vec3Array();
        given.get("vertices").items().forEach(vertex -> vertices.add(new Vector3d(vertex.numbers())));
        int[] indices = given.get("indices").integers().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        var geometry = new Geometry();
        geometry.setVertexArray(vertices);
        geometry.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.valueOf(given.text("mode")), indices));
        return geometry;
    }

    private static LightSource lightSource(Case given) {
        var source = new LightSource();
        source.getLight().setPosition(new Vector4d(given.get("position").numbers()));
        source.setReferenceFrame(frame(given));
        return source;
    }

    private static Transform positionAttitude(Case given) {
        var transform = new PositionAttitudeTransform();
        transform.set(
                given.vector("position"), given.quaternion("attitude"), given.vector("scale"), given.vector("pivot"));
        return transform;
    }

    private static ReferenceFrame frame(Case given) {
        return ReferenceFrame.valueOf(given.text("frame").replace("_RF", ""));
    }
}
