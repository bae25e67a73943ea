package dev.lucerna.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.Animator;
import dev.lucerna.animation.FlyCircleAnimator;
import dev.lucerna.animation.FlyStraightAnimator;
import dev.lucerna.animation.FollowSplineAnimator;
import dev.lucerna.animation.RotationAnimator;
import dev.lucerna.data.Copier;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Transform;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.testing.Allocation;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each animator, on each kind of transform, against Irrlicht's. */
class IrrlichtAnimatorsTest {
    private static final Vector3dc START = new Vector3d(1, 2, 3);

    static Stream<Supplier<Transform>> transforms() {
        return Stream.of(
                MatrixTransform::new,
                PositionAttitudeTransform::new,
                DynamicLight::new,
                AutoTransform::new,
                Camera::new);
    }

    @ParameterizedTest
    @MethodSource("transforms")
    void flyCircle(Supplier<Transform> kind) throws IOException {
        checkWays("fly_circle", kind, name -> {
            Vector3d axis = switch (name) {
                case "axis(0 0 1)" -> new Vector3d(0, 0, 1);
                case "axis(1 2 3)" -> new Vector3d(1, 2, 3);
                default -> new Vector3d(0, 1, 0);
            };
            var animator = new FlyCircleAnimator(START, 10, 1, axis);
            animator.setStartPosition(name.equals("start(0.25)") ? 0.25 : 0);
            animator.setSecondRadius(name.equals("ellipse") ? 4 : 10);
            return animator;
        });
    }

    @ParameterizedTest
    @MethodSource("transforms")
    void flyStraight(Supplier<Transform> kind) throws IOException {
        checkWays("fly_straight", kind, name -> {
            var animator = new FlyStraightAnimator(START, new Vector3d(11, 22, -27), 1);
            animator.setLooping(name.contains("loop"));
            animator.setPingPong(name.contains("pingpong"));
            return animator;
        });
    }

    @ParameterizedTest
    @MethodSource("transforms")
    void followSpline(Supplier<Transform> kind) throws IOException {
        var points = List.of(new Vector3d(), new Vector3d(10, 0, 0), new Vector3d(10, 10, 5), new Vector3d(0, 10, -5));
        checkWays("follow_spline", kind, name -> {
            var animator = new FollowSplineAnimator(points, name.contains("speed(2.5)") ? 2.5 : 1);
            animator.setTightness(name.contains("tightness(1)") ? 1 : 0.5);
            animator.setLooping(name.contains("loop"));
            animator.setPingPong(name.contains("pingpong"));
            return animator;
        });
    }

    @ParameterizedTest
    @MethodSource("transforms")
    void rotation(Supplier<Transform> kind) throws IOException {
        try (var facts = new IrrlichtFacts("rotation")) {
            for (String key : facts.keys()) {
                // Irrlicht's speeds are degrees in 10 ms.
                var animator = new RotationAnimator(new Vector3d(0.3, 1, -0.5).mul(Math.toRadians(100)));
                Matrix4d expected = new Matrix4d().rotation(IrrlichtFacts.rotation(facts.numbers(key)));
                assertTrue(expected.equals(poseAfter(secondsOf(key), kind.get(), animator), 1e-5), key);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 40, 90, -90})
    void animatorsStartFromTheNodesRotationAndKeepTheRestOfItsMatrix(double pitch) {
        Matrix4d start =
                new Matrix4d().rotation(IrrlichtFacts.rotation(20, pitch, 30)).scale(2, 3, 4);
        Matrix4d pose = poseAfter(
                2,
                new MatrixTransform(start),
                new FlyStraightAnimator(new Vector3d(), START, 1),
                new RotationAnimator(new Vector3d(0, 0, 0.5)));
        assertTrue(new Matrix4d().translation(START).rotateZ(1).mul(start).equals(pose, 1e-9), pose::toString);
    }

    @Test
    void aCopyGoesOnAlikeAndWithoutAllocating() {
        var original = new Group();
        for (Animator animator : List.of(
                new FlyCircleAnimator(START, 2, 3, START),
                new FlyStraightAnimator(new Vector3d(), START, 9),
                new FollowSplineAnimator(List.of(START, new Vector3d()), 2),
                new RotationAnimator(START))) {
            var node = new MatrixTransform();
            poseAfter(1, node, animator);
            original.addChild(node);
        }
        Group copy = Copier.deep().copy(original);
        var both = new Group(original, copy);
        var update = new UpdateVisitor();
        Allocation.assertNoneInSteadyFrames(frame -> {
            update.getFrameStamp().advance(100.1 + frame);
            both.accept(update);
        });
        for (int i = 0; i < original.getNumChildren(); i++) {
            assertEquals(
                    ((MatrixTransform) original.getChild(i)).getMatrix(),
                    ((MatrixTransform) copy.getChild(i)).getMatrix());
        }
    }

    @Test
    void whatCannotBeAnimatedIsRefusedByName() {
        var group = new Group();
        group.setName("shelf");
        group.addUpdateCallback(new RotationAnimator(START));
        String message = assertThrows(CallbackException.class, () -> group.accept(new UpdateVisitor()))
                .getMessage();
        assertTrue(message.contains("shelf") && message.contains("MatrixTransform"), message);
        assertThrows(IllegalArgumentException.class, () -> new FlyCircleAnimator(START, 1, 1, new Vector3d()));
        assertThrows(IllegalArgumentException.class, () -> new FlyStraightAnimator(START, START, 0));
        assertThrows(IllegalArgumentException.class, () -> new FollowSplineAnimator(List.of(), 1));
    }

    private static void checkWays(String section, Supplier<Transform> kind, Function<String, Animator> named)
            throws IOException {
        try (var facts = new IrrlichtFacts(section)) {
            for (String key : facts.keys()) {
                Animator animator = named.apply(key.substring(0, key.indexOf('@')));
                facts.check(key, poseAfter(secondsOf(key), kind.get(), animator).getTranslation(new Vector3d()));
                assertEquals(facts.text(key).endsWith("finished"), animator.hasFinished(), key);
            }
        }
    }

    private static double secondsOf(String key) {
        return Integer.parseInt(key.substring(key.indexOf('@') + 1)) / 1000.0;
    }

    /** Starts the animators at time 100, and returns where the node, or a camera's eye, stands some seconds later. */
    private static Matrix4d poseAfter(double seconds, Transform node, Animator... animators) {
        Stream.of(animators).forEach(node::addUpdateCallback);
        var update = new UpdateVisitor();
        for (double time : new double[] {0, seconds / 2, seconds}) {
            update.getFrameStamp().advance(100 + time);
            node.accept(update);
        }
        Matrix4d matrix = node.computeLocalToWorldMatrix(new Matrix4d(), null);
        return node instanceof Camera ? matrix.invert() : matrix;
    }
}
