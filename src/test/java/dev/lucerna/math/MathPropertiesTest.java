package dev.lucerna.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MathPropertiesTest {
    private static final double TOLERANCE = 1e-9;

    static IntStream seeds() {
        return IntStream.range(0, 40).map(seed -> seed * 7919);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void productsApplyFromLeftToRight(int seed) {
        var random = new Random(seed);
        Matrix4d first = sheared(random);
        Matrix4d second = sheared(random);
        Vector3d point = vector(random);
        Vector3d stepwise =
                RowMajor.transform(RowMajor.transform(point, first, new Vector3d()), second, new Vector3d());
        assertTrue(stepwise.equals(RowMajor.transform(point, RowMajor.product(first, second), point), TOLERANCE));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void shortcutsEqualFullProductsOnEveryKindOfMatrix(int seed) {
        var random = new Random(seed);
        Vector3d vector = vector(random);
        Quaterniond turn = rotation(random);
        List<Matrix4dc> kinds = List.of(
                new Matrix4d(),
                new Matrix4d().translation(vector(random)),
                new Matrix4d().rotation(rotation(random)),
                new Matrix4d().setPerspective(1, 1.5, 1, 100),
                new Matrix4d().setFrustum(0, 1, 0, 2, 1, 100),
                sheared(random));
        for (Matrix4dc matrix : kinds) {
            assertProduct(
                    new Matrix4d().translation(vector),
                    matrix,
                    RowMajor.preMultTranslate(new Matrix4d(matrix), vector));
            assertProduct(
                    matrix,
                    new Matrix4d().translation(vector),
                    RowMajor.postMultTranslate(new Matrix4d(matrix), vector));
            assertProduct(new Matrix4d().scaling(vector), matrix, RowMajor.preMultScale(new Matrix4d(matrix), vector));
            assertProduct(matrix, new Matrix4d().scaling(vector), RowMajor.postMultScale(new Matrix4d(matrix), vector));
            assertProduct(RowMajor.rotate(turn), matrix, RowMajor.preMultRotate(new Matrix4d(matrix), turn));
            assertProduct(matrix, RowMajor.rotate(turn), RowMajor.postMultRotate(new Matrix4d(matrix), turn));
            for (Matrix4dc other : kinds) {
                assertProduct(matrix, other, RowMajor.product(matrix, other));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aZeroScaleBetweenRotationsIsSingularButATinyOneIsNot(int seed) {
        var random = new Random(seed);
        Quaterniond turn = rotation(random);
        assertFalse(RowMajor.invert(new Matrix4d().rotation(turn).scale(2, 0, 3).rotate(rotation(random))));
        assertTrue(RowMajor.invert(new Matrix4d().rotation(turn).scale(1e-20)));
        assertTrue(RowMajor.invert(new Matrix4d().scaling(1e-9, 1e-9, 1e6).rotate(turn)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePartsOfAMatrixMakeItAgain(int seed) {
        Matrix4d matrix = sheared(new Random(seed));
        var parts = new Decomposition();
        assertTrue(parts.set(matrix));
        Matrix4d again = RowMajor.product(
                RowMajor.rotate(parts.scaleOrientation().conjugate(new Quaterniond())),
                new Matrix4d().scaling(parts.scale()),
                RowMajor.rotate(parts.scaleOrientation()),
                RowMajor.rotate(parts.rotation()),
                new Matrix4d().translation(parts.translation()));
        assertTrue(again.equals(matrix, TOLERANCE));
        Vector3d sizes = parts.scale().absolute(new Vector3d());
        assertEquals(sizes.get(sizes.maxComponent()), RowMajor.largestStretch(matrix), TOLERANCE);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDirectionIsTurnedIntoAnyOtherHoweverNearlyOpposite(int seed) {
        var random = new Random(seed);
        Vector3d from = vector(random);
        for (double miss = 100; miss > 1e-18; miss /= 10) {
            assertTurns(from, vector(random).mul(miss).sub(from));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void anAxisIsTurnedIntoItsOpposite(int axis) {
        assertTurns(new Vector3d().setComponent(axis, 2), new Vector3d().setComponent(axis, -3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aGrowingSphereKeepsAllItWasGiven(int seed) {
        var random = new Random(seed);
        var sphere = new BoundingSphere();
        var points = new ArrayList<Vector3d>();
        for (int i = 0; i < 12; i++) {
            Vector3d point = vector(random);
            Vector3d other = vector(random);
            switch (random.nextInt(3)) {
                case 0 -> sphere.expandBy(point).expandRadiusBy(other);
                case 1 -> sphere.expandBy(new BoundingSphere(point, point.distance(other)));
                default -> sphere.expandBy(new BoundingBox().expandBy(point).expandBy(other));
            }
            points.addAll(List.of(point, other));
            points.forEach(each -> assertTrue(each.distance(sphere.center()) <= sphere.radius() + TOLERANCE));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFrustumAgreesWithClipSpace(int seed) {
        var random = new Random(seed);
        Matrix4d projection = new Matrix4d().setPerspective(2, 1.5, 1, 100);
        Matrix4d model = sheared(random);
        Frustum frustum = new Frustum().setLocal(new Frustum().addSides(projection), model);
        for (int i = 0; i < 50; i++) {
            Vector3d point = vector(random);
            Vector4d clip = new Vector4d(point, 1).mul(model).mul(projection);
            boolean inside = Math.abs(clip.x) <= clip.w && Math.abs(clip.y) <= clip.w;
            assertEquals(!inside, frustum.excludes(new BoundingSphere(point, 0)));
            assertEquals(inside, frustum.test(new BoundingBox(point, point)) == Frustum.Containment.INSIDE);
            if (inside) {
                Vector3d other = vector(random);
                assertFalse(frustum.excludes(new BoundingSphere(other, other.distance(point))));
                assertNotEquals(
                        Frustum.Containment.OUTSIDE, frustum.test(new BoundingBox(point, point).expandBy(other)));
            }
        }
    }

    private static void assertTurns(Vector3dc from, Vector3dc to) {
        Quaterniond turn = Quaternions.fromTo(from, to, new Quaterniond());
        assertEquals(1, turn.lengthSquared(), 1e-14);
        assertTrue(turn.transform(from.normalize(new Vector3d())).equals(to.normalize(new Vector3d()), 1e-7));
    }

    /** Multiplies by the definition, and also asks for the inverse, which JOML takes from flags that could be stale. */
    private static void assertProduct(Matrix4dc first, Matrix4dc second, Matrix4d actual) {
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                double sum = 0;
                for (int i = 0; i < 4; i++) {
                    sum += RowMajor.at(first, row, i) * RowMajor.at(second, i, column);
                }
                assertEquals(sum, RowMajor.at(actual, row, column), TOLERANCE);
            }
        }
        var inverse = new Matrix4d(actual);
        assertTrue(RowMajor.invert(inverse));
        assertTrue(inverse.mul0(actual).equals(new Matrix4d(), 1e-6));
    }

    private static Vector3d vector(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(3);
    }

    private static Quaterniond rotation(Random random) {
        return Quaternions.angleAxis(random.nextDouble(-7, 7), vector(random), new Quaterniond());
    }

    private static Matrix4d sheared(Random random) {
        return new Matrix4d()
                .translation(vector(random))
                .rotate(rotation(random))
                .scale(vector(random))
                .rotate(rotation(random));
    }
}
