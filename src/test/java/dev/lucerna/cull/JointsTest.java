package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trees of moving transforms that are large enough to be shared among threads. The plain cull judges. */
class JointsTest {
    private static final int DEPTH = 11;

    private final Geode link = new Geode(Shapes.box(1));
    private final List<MatrixTransform> joints = new ArrayList<>();
    private final List<AnimationPathCallback> motions = new ArrayList<>();
    private final UpdateVisitor update = new UpdateVisitor();
    private final SceneCuller retained = new SceneCuller();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyLinkFollowsTheJointsAboveItWhoeverMovesThem(long seed) {
        var dice = new Dice(seed);
        Camera camera = Culled.camera(limb(DEPTH, dice), new Vector3d(0, -150, 60));
        var plain = new SceneCuller();
        plain.setRetained(false);
        for (int frame = 0; frame < 18; frame++) {
            meddle(dice);
            advance(camera, frame);
            meddle(dice);
            Culled actual = Culled.by(retained, camera);
            // The plain cull reads the bounds, after which a move is reported in a slower way.
            if (frame % 3 == 2) {
                Culled expected = Culled.by(plain, camera);
                assertTrue(expected.draws().size() > 1000, "the view must show something");
                actual.assertEqualTo(expected);
            }
        }
    }

    @Test
    void steadyFramesAllocateNothing() {
        Camera camera = Culled.camera(limb(DEPTH - 1, new Dice(1)), new Vector3d(0, -900, 60));
        List<Camera> cameras = List.of(camera);
        Allocation.assertNoneInSteadyFrames(frame -> {
            advance(camera, frame);
            retained.cullOneOfSeveral(camera);
            retained.endFrame(cameras);
        });
    }

    private void advance(Camera camera, int frame) {
        update.getFrameStamp().advance(frame / 7.0);
        camera.accept(update);
    }

    /** Sets joints in no order, most often near the top, and pauses some or puts new limbs on them. */
    private void meddle(Dice dice) {
        for (int i = dice.nextInt(40); i > 0; i--) {
            MatrixTransform joint = joints.get(dice.nextInt(1 + dice.nextInt(i % 2 == 0 ? DEPTH : joints.size())));
            joint.setMatrix(new Matrix4d().translation(dice.vector(5)));
            dice.pick(motions).setPause(dice.nextBoolean());
            if (i % 16 == 0) {
                joint.setChild(0, limb(2, dice));
            }
        }
    }

    private MatrixTransform limb(int depth, Dice dice) {
        var joint = new MatrixTransform(new Matrix4d().translation(dice.vector(5)), link);
        joints.add(joint);
        if (depth >= DEPTH - 1 || dice.nextInt(8) > 0) {
            var motion = new AnimationPathCallback(dice.vector(5), dice.vector(1), 1);
            motions.add(motion);
            joint.addUpdateCallback(motion);
        }
        if (depth > 0) {
            joint.addChild(limb(depth - 1, dice));
            joint.addChild(depth == 1 ? nearOnly(limb(0, dice)) : new Group(limb(depth - 1, dice)));
        }
        return joint;
    }

    private static LOD nearOnly(MatrixTransform limb) {
        var lod = new LOD();
        lod.addChild(limb, 0, 160);
        return lod;
    }
}
