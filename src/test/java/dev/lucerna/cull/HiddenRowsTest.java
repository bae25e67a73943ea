package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.Switch;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a mask or a switch hides keeps its rows. The visitor that keeps nothing judges. */
class HiddenRowsTest {
    private static final Vector3dc FAR_ABOVE = new Vector3d(0, -1, 600);

    private final SceneCuller retained = new SceneCuller();
    private final List<Node> nodes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void whatIsEditedWhileHiddenComesBackAsItIsNow(long seed) {
        var dice = new Dice(seed);
        Group root = seed % 2 == 0 ? new Switch() : new Group();
        for (int i = 0; i < 200; i++) {
            root.addChild(assembly(dice, 3));
        }
        nodes.add(root);
        Camera camera = Culled.camera(new Group(root), new Vector3d(0, -110, 60));
        var plain = new SceneCuller();
        plain.setRetained(false);
        for (int frame = 0; frame < 50; frame++) {
            for (int i = 0; frame == 25 && i < 80; i++) {
                retained.cull(camera);
            }
            for (int i = frame % 10 == 0 ? 1500 : 40; i > 0; i--) {
                edit(i % 8 == 0 ? root : dice.pick(nodes), dice);
            }
            root.setNodeMask(~0);
            Culled expected = Culled.by(plain, camera);
            assertTrue(expected.draws().size() > 20, "the view must show something");
            Culled.by(retained, camera).assertEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void showingEachHalfOfASceneInTurnAllocatesNothing(boolean bySwitch) {
        var root = new Switch();
        Scenes.field(40).getChildren().forEach(root::addChild);
        List<Camera> cameras = List.of(Culled.camera(root, FAR_ABOVE));
        Allocation.assertNoneInSteadyFrames(frame -> {
            for (int i = 0; i < root.getNumChildren(); i++) {
                boolean shown = (i + frame) % 2 == 0;
                root.setValue(i, shown || !bySwitch);
                root.getChild(i).setNodeMask(shown || bySwitch ? ~0 : 0);
            }
            assertEquals(800, retained.cullOneOfSeveral(cameras.get(0)).drawableCount());
            retained.endFrame(cameras);
        });
    }

    @Test
    void aSwitchWithOneChildInSeveralPlacesShowsItAsOftenAsItIsOn() {
        var choice = new Switch();
        Node box = Shapes.box(1);
        for (int i = 0; i < 40; i++) {
            choice.addChild(box, false);
        }
        Camera camera = Culled.camera(choice, FAR_ABOVE);
        var dice = new Dice(1);
        for (int frame = 0; frame < 200; frame++) {
            choice.setValue(dice.nextInt(40), dice.nextBoolean());
            long shown = choice.getValueList().stream().filter(on -> on).count();
            assertEquals(shown, retained.cull(camera).drawableCount());
        }
    }

    @Test
    void hidingAPartLeavesItsChunkAsItIs() {
        Group field = Scenes.field(10);
        Camera camera = Culled.camera(field, FAR_ABOVE);
        Chunk chunk = retained.cull(camera).leaf(0).chunk();
        field.getChild(50).setNodeMask(0);
        RenderStage stage = retained.cull(camera);

        assertEquals(99, stage.drawableCount());
        assertSame(chunk, stage.leaf(0).chunk());
        assertEquals(100, chunk.slotCount());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatIsReleasedWhileHiddenLosesItsRows(boolean bySwitch) {
        var part = new Geode(Shapes.box(1));
        var layer = new Group(Scenes.at(0, 0, 0, part), Shapes.box(2));
        var choice = new Switch();
        choice.addChild(layer);
        Camera camera = Culled.camera(new Group(Scenes.field(10), choice), FAR_ABOVE);
        retained.cull(camera);
        choice.setValue(0, !bySwitch);
        layer.setNodeMask(bySwitch ? ~0 : 0);
        assertEquals(102, retained.cull(camera).leaf(0).chunk().slotCount());

        NodeObserver.reportRelease(part.getChild(0));
        assertEquals(100, retained.cull(camera).leaf(0).chunk().slotCount());
    }

    @ParameterizedTest
    @CsvSource({"1, false, 400", "1, true, 399", "100, false, 300"})
    void rowsThatStayHiddenGoIfTheyAreManyOrMove(int hidden, boolean moving, int slots) {
        Group field = Scenes.field(20);
        Camera camera = Culled.camera(field, FAR_ABOVE);
        retained.cull(camera);
        field.getChildren().subList(0, hidden).forEach(part -> part.setNodeMask(0));
        for (int frame = 0; frame < 100; frame++) {
            if (moving) {
                ((MatrixTransform) field.getChild(0)).setMatrix(new Matrix4d().translation(frame, 0, 0));
            }
            assertEquals(400 - hidden, retained.cull(camera).drawableCount());
        }
        assertEquals(slots, retained.cull(camera).leaf(0).chunk().slotCount());
    }

    @Test
    void showingEachPlaceOfAModelInTurnKeepsRowsForTheLastFewOnly() {
        Group model = Scenes.field(15);
        var root = new Group();
        for (int i = 0; i < 400; i++) {
            root.addChild(Scenes.at(0, 0, 0, model));
            root.getChild(i).setNodeMask(0);
        }
        Camera camera = Culled.camera(root, FAR_ABOVE);
        for (Node place : root.getChildren()) {
            place.setNodeMask(~0);
            assertEquals(225, retained.cull(camera).drawableCount());
            place.setNodeMask(0);
        }
        assertTrue(NodeObserver.countHearing(model, 400) < 100);
    }

    private Node assembly(Dice dice, int depth) {
        Node node;
        if (depth == 0) {
            node = dice.nextInt(200) == 0 ? new LightSource() : new Geode(Shapes.box(1));
        } else {
            Group group = switch (dice.nextInt(6)) {
                case 0 -> new Switch();
                case 1 -> new LOD();
                default -> new MatrixTransform(new Matrix4d().translation(dice.vector(5 * depth * depth)));
            };
            for (int i = dice.nextInt(4); i >= 0; i--) {
                add(group, assembly(dice, depth - 1), dice);
            }
            node = group;
        }
        nodes.add(node);
        return node;
    }

    private void edit(Node node, Dice dice) {
        int kind = dice.nextInt(20);
        if (kind == 0) {
            Scenes.with(node, new Material(Scenes.color(dice.nextInt(0xFFFFFF))));
        } else if (kind == 1 && node instanceof Group group) {
            add(group, assembly(dice, 0), dice);
        } else if (kind == 2 && node instanceof Group group && group.getNumChildren() > 1) {
            group.removeChildren(dice.nextInt(group.getNumChildren()), 1);
        } else if (kind < 12 && node instanceof Switch choice) {
            choice.setValue(dice.nextInt(choice.getNumChildren()), dice.nextInt(3) > 0);
        } else if (kind < 8 && node instanceof MatrixTransform transform) {
            transform.setMatrix(new Matrix4d().translation(dice.vector(30)));
        } else {
            node.setNodeMask(dice.nextInt(4) == 0 ? 0 : ~0);
        }
    }

    private static void add(Group group, Node child, Dice dice) {
        if (group instanceof LOD lod) {
            lod.addChild(child, dice.nextDouble(120), dice.nextDouble(120, 250));
        } else {
            group.insertChild(dice.nextInt(group.getNumChildren() + 1), child);
        }
    }
}
