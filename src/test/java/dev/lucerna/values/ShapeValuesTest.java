package dev.lucerna.values;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.TessellationHints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShapeValuesTest {
    private static final int FIRST_TEXTURE_NUMBER = 9;

    static Stream<Case> shapes() {
        return NodeValuesTest.cases("shape");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void shapesHaveOsgsTriangles(Case given) {
        Set<TessellationHints.Part> parts = given.get("parts").items().stream()
                .map(part -> TessellationHints.Part.valueOf(part.json().getAsString()))
                .collect(Collectors.toSet());
        Shape shape = shape(given.get("shape"));
        var drawable = new ShapeDrawable(shape, new TessellationHints(given.number("ratio"), parts));
        Case expect = given.get("expect");
        List<double[]> triangles = triangles(drawable);
        assertEquals(expect.integer("count"), triangles.size());
        expect.get("box").check(Case.FLOAT, drawable.getBoundingBox());
        if (!expect.has("triangles")) {
            return;
        }
        int otherTexture = 0;
        for (Case triangle : expect.get("triangles").items()) {
            double[] wanted = triangle.numbers();
            double[] match = triangles.stream()
                    .filter(each -> agree(wanted, each, 0, FIRST_TEXTURE_NUMBER))
                    .findAny()
                    .orElseThrow(() -> new AssertionError("No triangle " + Arrays.toString(wanted)));
            otherTexture += agree(wanted, match, FIRST_TEXTURE_NUMBER, wanted.length) ? 0 : 1;
        }
        // OSG misplaces one texture coordinate on the base of a cone.
        assertEquals(shape instanceof Shape.Cone ? 1 : 0, otherTexture);
    }

    private static boolean agree(double[] first, double[] second, int from, int to) {
        return IntStream.range(from, to).allMatch(i -> Math.abs(first[i] - second[i]) < 1e-3);
    }

    /** For each triangle with an area: its corners' sum, its edges' cross product, its summed normals and u, v. */
    private static List<double[]> triangles(Geometry geometry) {
        PrimitiveSet set = geometry.getPrimitiveSet(0);
        Vec3Array vertices = requireNonNull(geometry.getVertexArray());
        var triangles = new ArrayList<double[]>();
        for (int face = 0; face < set.simpleCount(); face++) {
            Vector3d origin = vertices.get(set.simpleIndex(face, 0), new Vector3d());
            Vector3d edge =
                    vertices.get(set.simpleIndex(face, 2), new Vector3d()).sub(origin);
            Vector3d area = vertices.get(set.simpleIndex(face, 1), new Vector3d())
                    .sub(origin)
                    .cross(edge);
            double[] numbers = {0, 0, 0, area.x, area.y, area.z, 0, 0, 0, 0, 0};
            for (int corner = 0; corner < 3; corner++) {
                int index = set.simpleIndex(face, corner);
                add(vertices, index, numbers, 0);
                add(requireNonNull(geometry.getNormalArray()), index, numbers, 6);
                add(requireNonNull(geometry.getTexCoordArray(0)), index, numbers, FIRST_TEXTURE_NUMBER);
            }
            if (area.length() >= 1e-5) {
                triangles.add(numbers);
            }
        }
        return triangles;
    }

    private static void add(VertexArray array, int index, double[] sums, int at) {
        for (int i = 0; i < array.components(); i++) {
            sums[at + i] += array.get(index, i);
        }
    }

    private static Shape shape(Case given) {
        if (given.has("children")) {
            return new Shape.Composite(given.get("children").items().stream()
                    .map(ShapeValuesTest::shape)
                    .toList());
        }
        Vector3d center = given.vector("center");
        return switch (given.text("type")) {
            case "sphere" -> new Shape.Sphere(center, given.number("radius"));
            case "box" -> new Shape.Box(center, given.vector("half"), given.quaternion("rotation"));
            case "cone" ->
                new Shape.Cone(center, given.number("radius"), given.number("height"), given.quaternion("rotation"));
            case "cylinder" ->
                new Shape.Cylinder(
                        center, given.number("radius"), given.number("height"), given.quaternion("rotation"));
            default ->
                new Shape.Capsule(center, given.number("radius"), given.number("height"), given.quaternion("rotation"));
        };
    }
}
