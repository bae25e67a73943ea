package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Recorded levels and layers show what a traversal would choose. */
class ChoicesTest {
    private static final Vector3dc FAR_ABOVE = new Vector3d(0, -1, 600);

    @Test
    void aCallbackMayEmptyAStretchedLodThatIsYetToBeCulled() {
        var lod = new LOD();
        lod.addChild(Shapes.box(1), 0, 1000);
        Geometry editor = Shapes.box(1);
        editor.addCullCallback((node, visitor) -> lod.removeChildren(0, lod.getNumChildren()));
        var root = new Group(editor, Scenes.field(5), new MatrixTransform(new Matrix4d().scaling(1, 2, 3), lod));

        assertEquals(
                25,
                Culled.by(new SceneCuller(), Culled.camera(root, FAR_ABOVE))
                        .draws()
                        .size());
    }

    @ParameterizedTest
    @EnumSource
    void levelsThatMoveAndGrowAreChosenAsATraversalChoosesThem(LOD.RangeMode mode) {
        var random = new Random(5);
        var root = new Group();
        var shown = new HashSet<Integer>();
        for (int i = 0; i < 600; i++) {
            var lod = new LOD();
            lod.setRangeMode(mode);
            if (i % 3 == 0) {
                // A given bound hides the levels while it is out of view itself.
                lod.setCenter(new Vector3d(i % 2 * 150, 0, 0));
                lod.setRadius(1.5);
                lod.setInitialBound(new BoundingSphere(new Vector3d(), i % 5 == 0 ? 1 : -1));
            }
            double limit = mode == LOD.RangeMode.PIXEL_SIZE_ON_SCREEN ? 3 : FAR_ABOVE.length();
            lod.addChild(i % 5 == 0 ? Scenes.at(3, 0, 0, Shapes.box(1)) : Shapes.box(1), 0, limit);
            lod.addChild(new Group(Shapes.box(2), Shapes.box(0.5)), limit, Double.POSITIVE_INFINITY);
            root.addChild(new MatrixTransform(new Matrix4d(), lod));
        }
        Camera camera = Culled.camera(root, FAR_ABOVE);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);

        for (int frame = 0; frame < 6; frame++) {
            for (MatrixTransform placement : root.findAll(MatrixTransform.class)) {
                double size = random.nextDouble(0.3, 3);
                placement.setMatrix(new Matrix4d()
                        .translation(random.nextDouble(-9, 9), 0, random.nextDouble(-9, 9))
                        .rotateX(frame)
                        .scale(size, size, random.nextInt(8) == 0 ? 1 : size));
            }
            Culled expected = Culled.by(plain, camera);
            Culled.by(retained, camera).assertEqualTo(expected);
            shown.add(expected.draws().size());
        }
        assertTrue(shown.size() > 1 && shown.stream().allMatch(count -> count > 650 && count < 1150), shown::toString);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void smallChoicesShowWhatATraversalWould(long seed) {
        var dice = new Dice(seed);
        var root = new Group();
        var choices = new ArrayList<Group>();
        for (int i = 0; i < 60; i++) {
            root.addChild(Scenes.at(i, 0, 0, choice(dice, choices, 2)));
        }
        Camera camera = Culled.camera(root, FAR_ABOVE);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);
        for (int frame = 0; frame < 60; frame++) {
            Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
            for (int edit = 0; edit < (frame % 5 == 0 ? 200 : 12); edit++) {
                Group choice = dice.pick(choices);
                int index = dice.nextInt(choice.getNumChildren());
                switch (dice.nextInt(30)) {
                    case 0 -> choice.insertChild(index, choice(dice, choices, 1));
                    case 1 -> choice.setChild(index, Shapes.box(2));
                    case 2 -> choice.removeChildren(index, choice.getNumChildren() > 1 ? 1 : 0);
                    case 3 ->
                        choice.getChild(index)
                                .setNodeMask(~choice.getChild(index).getNodeMask());
                    case 4 -> {
                        if (choice instanceof Sequence sequence) {
                            sequence.setMode(dice.pick(List.of(Sequence.Mode.values())));
                        }
                    }
                    default -> choose(choice, index);
                }
            }
        }
    }

    @Test
    void smallChoicesThatKeepChangingAllocateNothing() {
        var root = new Group();
        var choices = new ArrayList<Group>();
        var dice = new Dice(4);
        for (int i = 0; i < 100; i++) {
            root.addChild(Scenes.at(i, 0, 0, choice(dice, choices, 1)));
        }
        List<Camera> cameras = List.of(Culled.camera(root, FAR_ABOVE));
        var culler = new SceneCuller();
        Allocation.assertNoneInSteadyFrames(frame -> {
            for (int i = 0; i < choices.size(); i++) {
                choose(choices.get(i), frame % choices.get(i).getNumChildren());
            }
            culler.cullOneOfSeveral(cameras.get(0));
            culler.endFrame(cameras);
        });
    }

    @Test
    void largeLayersThatAreEditedWhileHiddenComeBackAsTheyAreNow() {
        List<Group> layers = Stream.generate(() -> Scenes.field(24)).limit(3).toList();
        var choice = new Switch();
        choice.addChild(layers.get(0));
        choice.addChild(layers.get(1));
        Camera camera = Culled.camera(new Group(Scenes.field(6), choice, layers.get(2)), FAR_ABOVE);
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);

        for (int frame = 0; frame < 12; frame++) {
            choice.setSingleChildOn(frame % 2);
            layers.get(2).setNodeMask(frame % 3 == 0 ? 0 : ~0);
            for (Group layer : layers) {
                layer.removeChildren(frame, 1);
                ((MatrixTransform) layer.getChild(frame)).setMatrix(new Matrix4d().translation(frame, 0, 9));
            }
            Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
        }
    }

    @Test
    void aMoveInALayerThatWasShownDoesNotMeasureTheWholeLayer() {
        var measured = new AtomicInteger();
        var layer = new Group() {
            @Override
            protected void computeBound(BoundingSphere dest) {
                measured.incrementAndGet();
                super.computeBound(dest);
            }
        };
        MatrixTransform mover = Scenes.at(0, 0, 0, Shapes.box(1));
        layer.addChild(Scenes.field(24));
        layer.addChild(mover);
        layer.setNodeMask(0);
        Camera camera = Culled.camera(layer, FAR_ABOVE);
        var visitor = new SceneCuller();
        visitor.cull(camera);
        layer.setNodeMask(~0);
        visitor.cull(camera);
        measured.set(0);

        mover.setMatrix(new Matrix4d().translation(1, 0, 0));
        visitor.cull(camera);

        assertEquals(0, measured.get());
    }

    private static Node choice(Dice dice, List<Group> choices, int depth) {
        if (depth == 0) {
            return dice.nextInt(20) == 0 ? new LightSource() : Scenes.at(0, dice.nextInt(9), 0, Shapes.box(1));
        }
        Group choice = dice.nextBoolean() ? new Switch() : new Sequence();
        for (int count = dice.nextInt(3); count >= 0; count--) {
            choice.addChild(choice(dice, choices, dice.nextInt(depth)));
        }
        if (choice instanceof Sequence sequence) {
            sequence.setMode(Sequence.Mode.START);
        }
        choices.add(choice);
        return choice;
    }

    private static void choose(Group choice, int index) {
        if (choice instanceof Switch toggle) {
            toggle.setValue(index, !toggle.getValue(index));
        } else {
            ((Sequence) choice).setValue(index);
        }
    }
}
