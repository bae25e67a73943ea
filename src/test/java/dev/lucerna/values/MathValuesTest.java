package dev.lucerna.values;

import static dev.lucerna.values.Case.DOUBLE;
import static dev.lucerna.values.Case.FLOAT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.Decomposition;
import dev.lucerna.math.Quaternions;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MathValuesTest {
    @TestFactory
    Stream<DynamicTest> everyRecordedCaseHolds() {
        return Case.load("math.jsonl").stream()
                .map(given -> dynamicTest(given + " " + given.op() + " " + given.note(), () -> check(given)));
    }

    private static void check(Case given) {
        Case expect = given.get("expect");
        switch (given.op()) {
            case "inverse_singular" -> checkSingular(given.matrix("m"));
            case "point_times_matrix" ->
                expect.check(DOUBLE, RowMajor.transform(given.vector("v"), given.matrix("m"), new Vector3d()));
            case "matrix_times_point" ->
                expect.check(DOUBLE, RowMajor.transform(given.matrix("m"), given.vector("v"), new Vector3d()));
            case "vec4_times_matrix" -> {
                Vector4d product = new Vector4d(given.get("v").numbers()).mul(given.matrix("m"));
                expect.check(DOUBLE, product.x, product.y, product.z, product.w);
            }
            case "transform3x3" -> {
                expect.get("vm").check(DOUBLE, given.vector("v").mulDirection(given.matrix("m")));
                expect.get("mv").check(DOUBLE, given.vector("v").mulTransposeDirection(given.matrix("m")));
            }
            case "rotate_angle_axis" ->
                checkTurn(
                        expect,
                        DOUBLE,
                        Quaternions.angleAxis(given.number("angle"), given.vector("axis"), new Quaterniond()));
            case "rotate_from_to" -> checkFromTo(given, expect);
            case "rotate_quat" -> checkRotateQuat(given, expect);
            case "get_rotate" -> checkGetRotate(given, expect);
            case "decompose" -> checkDecomposition(given, expect);
            case "look_at" -> checkLookAt(given, expect);
            case "quat_mul" ->
                expect.check(
                        DOUBLE, Quaternions.multiply(given.quaternion("a"), given.quaternion("b"), new Quaterniond()));
            case "quat_times_vec" -> expect.check(DOUBLE, given.quaternion("q").transform(given.vector("v")));
            case "slerp" -> {
                Quaterniond from = given.quaternion("from");
                expect.check(DOUBLE, Quaternions.slerp(given.number("t"), from, given.quaternion("to"), from));
            }
            case "pick" -> GraphCases.checkPick(given, expect);
            case "box" -> checkBox(given.box("box"), expect);
            case "box_expand_sphere" -> expect.check(FLOAT, given.box("box").expandBy(given.sphere("sphere")));
            case "sphere_expand_point" -> {
                expect.get("expand_by").check(FLOAT, given.sphere("sphere").expandBy(given.vector("point")));
                expect.get("expand_radius_by")
                        .check(FLOAT, given.sphere("sphere").expandRadiusBy(given.vector("point")));
            }
            case "sphere_expand_sphere" -> {
                expect.get("expand_by").check(FLOAT, given.sphere("sphere").expandBy(given.sphere("other")));
                expect.get("expand_radius_by")
                        .check(FLOAT, given.sphere("sphere").expandRadiusBy(given.sphere("other")));
            }
            case "sphere_expand_box" -> checkSphereGrownByBox(given, expect);
            case "matrix_transform", "pat" -> GraphCases.checkTransform(given, expect);
            case "chain" -> GraphCases.checkChain(given, expect);
            case "bound_geometry", "bound_geode", "bound_group", "bound_transform", "bound_light" ->
                GraphCases.checkBound(given, expect);
            case "animation_path" -> GraphCases.checkAnimationPath(given, expect);
            case "animation_matrix" -> GraphCases.checkControlPoint(given, expect);
            case "smooth_normals" -> GraphCases.checkSmoothing(given, expect);
            default -> expect.check(DOUBLE, matrixResult(given));
        }
    }

    private static Matrix4dc matrixResult(Case given) {
        return switch (given.op()) {
            case "mat_mul" -> RowMajor.product(given.matrix("a"), given.matrix("b"));
            case "pre_mult" -> RowMajor.preMult(given.matrix("m"), given.matrix("other"));
            case "post_mult" -> RowMajor.postMult(given.matrix("m"), given.matrix("other"));
            case "pre_mult_translate" -> RowMajor.preMultTranslate(given.matrix("m"), given.vector("v"));
            case "post_mult_translate" -> RowMajor.postMultTranslate(given.matrix("m"), given.vector("v"));
            case "pre_mult_scale" -> RowMajor.preMultScale(given.matrix("m"), given.vector("v"));
            case "post_mult_scale" -> RowMajor.postMultScale(given.matrix("m"), given.vector("v"));
            case "pre_mult_rotate" -> RowMajor.preMultRotate(given.matrix("m"), given.quaternion("q"));
            case "post_mult_rotate" -> RowMajor.postMultRotate(given.matrix("m"), given.quaternion("q"));
            case "inverse" ->
                Optional.of(given.matrix("m")).filter(RowMajor::invert).orElseThrow();
            default -> projection(given, given.number("near"), given.number("far"));
        };
    }

    private static Matrix4dc projection(Case given, double near, double far) {
        var camera = new Camera();
        if (given.op().equals("perspective")) {
            camera.setProjectionMatrixAsPerspective(given.number("fovy"), given.number("aspect"), near, far);
            return camera.getProjectionMatrix();
        }
        double left = given.number("left");
        double right = given.number("right");
        double bottom = given.number("bottom");
        double top = given.number("top");
        switch (given.op()) {
            case "ortho" -> camera.setProjectionMatrixAsOrtho(left, right, bottom, top, near, far);
            case "frustum" -> camera.setProjectionMatrixAsFrustum(left, right, bottom, top, near, far);
            default -> throw new AssertionError("No check for " + given.op());
        }
        return camera.getProjectionMatrix();
    }

    /** OSG answers with numbers that are not finite; Lucerna reports it. */
    private static void checkSingular(Matrix4d matrix) {
        var before = new Matrix4d(matrix);
        assertFalse(RowMajor.invert(matrix));
        assertEquals(before, matrix);
    }

    private static void checkTurn(Case expect, double tolerance, Quaterniondc actual) {
        expect.get("quat").check(tolerance, actual);
        expect.get("matrix").check(tolerance, RowMajor.rotate(actual));
    }

    private static void checkFromTo(Case given, Case expect) {
        Quaterniond turn = Quaternions.fromTo(given.vector("from"), given.vector("to"), new Quaterniond());
        assertTrue(turn.transform(given.vector("from").normalize())
                .equals(given.vector("to").normalize(), 1e-12));
        // OSG rounds to a half turn, which misses the target by the 1e-4 that the directions are short of opposite.
        checkTurn(expect, given.note().equals("almost opposite") ? 2e-4 : DOUBLE, turn);
    }

    private static void checkRotateQuat(Case given, Case expect) {
        if (given.note().equals("zero")) {
            assertThrows(IllegalArgumentException.class, () -> RowMajor.rotate(given.quaternion("q")));
        } else {
            expect.check(DOUBLE, RowMajor.rotate(given.quaternion("q")));
        }
    }

    private static void checkGetRotate(Case given, Case expect) {
        var parts = new Decomposition();
        assertTrue(parts.set(given.matrix("m")));
        if (given.note().startsWith("scaled")) {
            // OSG's answer is not a rotation at all.
            assertTrue(RowMajor.rotate(parts.rotation()).scale(2).equals(given.matrix("m"), DOUBLE));
        } else {
            expect.checkRotation(parts.rotation());
        }
    }

    private static void checkDecomposition(Case given, Case expect) {
        var parts = new Decomposition();
        assertTrue(parts.set(given.matrix("m")));
        expect.get("translation").check(DOUBLE, parts.translation());
        expect.get("rotation").checkRotation(parts.rotation());
        expect.get("scale").check(DOUBLE, parts.scale());
        expect.get("so").checkRotation(parts.scaleOrientation());
    }

    private static void checkLookAt(Case given, Case expect) {
        var camera = new Camera();
        Runnable look =
                () -> camera.setViewMatrixAsLookAt(given.vector("eye"), given.vector("center"), given.vector("up"));
        if (given.note().equals("up along the view")) {
            assertThrows(IllegalArgumentException.class, look::run);
        } else {
            look.run();
            expect.check(DOUBLE, camera.getViewMatrix());
        }
    }

    private static void checkBox(BoxView box, Case expect) {
        for (int i = 0; i < 8; i++) {
            expect.get("corners").items().get(i).check(FLOAT, box.corner(i));
        }
        expect.get("center").check(FLOAT, box.center(new Vector3d()));
        expect.get("radius").check(FLOAT, box.radius());
    }

    /** The result is OSG's, widened where that has lost a part of the old sphere. */
    private static void checkSphereGrownByBox(Case given, Case expect) {
        BoundingSphere grown = given.sphere("sphere").expandBy(given.box("box"));
        BoundingSphere wanted = expect.sphere("expand_by").expandRadiusBy(given.sphere("sphere"));
        expect.get("expand_by").get("center").check(FLOAT, grown.center());
        assertEquals(wanted.radius(), grown.radius(), FLOAT * wanted.radius());
        expect.get("expand_radius_by").check(FLOAT, given.sphere("sphere").expandRadiusBy(given.box("box")));
    }
}
