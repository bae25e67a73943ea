package dev.lucerna.cull;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Switch;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any edit may strike any node of a small, heavily shared graph, between frames or in the middle of a cull. */
class TangledEditsTest {
    private static final int NODES = 70;

    private final List<Node> nodes = new ArrayList<>();
    private final List<StateSet> stateSets = List.of(new StateSet(), new StateSet(), new StateSet());
    private Random random = new Random(0);
    private int editsInCull;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theNextFrameShowsEveryEdit(int seed) {
        random = new Random(seed);
        stateSets.get(0).setMode(Mode.BLEND, StateValue.ON);
        stateSets.get(1).setMode(Mode.CULL_FACE, StateValue.ON);
        var root = new Group();
        nodes.add(root);
        while (nodes.size() < NODES) {
            nodes.add(nodes.size() < NODES - 15 ? group() : Shapes.box(random.nextDouble(0.1, 2)));
        }
        for (int i = 0; i < 2 * NODES; i++) {
            addChild(i < 10 ? 0 : random.nextInt(NODES));
        }
        Camera camera = Culled.camera(root, new Vector3d(0, -30, 0));
        var retained = new SceneCuller();
        var plain = new SceneCuller();
        plain.setRetained(false);

        for (int frame = 0; frame < 100; frame++) {
            camera.setViewMatrixAsLookAt(vector(40), new Vector3d(), new Vector3d(0, 0, 1));
            camera.getOrCreateCullSettings().setSmallFeatureCulling(frame % 5 == 4);
            camera.getOrCreateCullSettings().setSmallFeaturePixelSize(30);
            editsInCull = frame % 3 == 0 ? 10 : 0;
            retained.cull(camera);
            editsInCull = 0;
            IntStream.range(0, frame % 8).forEach(i -> edit());
            Culled.by(retained, camera).assertEqualTo(Culled.by(plain, camera));
        }
    }

    private Group group() {
        return switch (random.nextInt(10)) {
            case 0 -> new Switch();
            case 1, 2 -> new LOD();
            case 3 -> new ProxyNode();
            case 4 -> new PositionAttitudeTransform();
            case 5, 6 -> new Group();
            default -> new MatrixTransform(matrix());
        };
    }

    private void edit() {
        int index = random.nextInt(NODES);
        Node node = nodes.get(index);
        switch (random.nextInt(10)) {
            case 0 -> node.setNodeMask(index > 0 && random.nextInt(4) == 0 ? 0 : ~0);
            case 1 -> node.setStateSet(random.nextBoolean() ? null : stateSets.get(random.nextInt(3)));
            case 2 -> toggleCallback(node);
            case 3 -> addChild(index);
            case 4 -> {
                if (node instanceof Group group && group.getNumChildren() > 0) {
                    group.removeChildren(random.nextInt(group.getNumChildren()), 1);
                }
            }
            default -> editByClass(node);
        }
    }

    private void editByClass(Node node) {
        if (node instanceof MatrixTransform transform) {
            transform.setMatrix(matrix());
        } else if (node instanceof PositionAttitudeTransform transform) {
            transform.setPosition(vector(5));
        } else if (node instanceof Switch choice) {
            choice.setValue(random.nextInt(3), random.nextBoolean());
        } else if (node instanceof LOD lod && random.nextInt(4) > 0) {
            lod.setRange(random.nextInt(3), random.nextDouble(20), random.nextDouble(20, 80));
        } else if (node instanceof CenteredGroup centered) {
            centered.setCenter(vector(20));
            centered.setRadius(random.nextBoolean() ? -1 : 2);
        } else if (node instanceof Geometry geometry) {
            geometry.getVertexArray().set(random.nextInt(8), vector(3));
        }
    }

    private void toggleCallback(Node node) {
        if (!node.getCullCallbacks().isEmpty()) {
            node.removeCullCallback(node.getCullCallbacks().get(0));
        } else if (random.nextInt(3) == 0) {
            node.addCullCallback((visited, visitor) -> {
                if (editsInCull-- > 0) {
                    edit();
                }
                visitor.traverse(visited);
            });
        }
    }

    /** A group takes only later nodes, which rules out cycles. */
    private void addChild(int index) {
        if (nodes.get(index) instanceof Group group) {
            Node child = nodes.get(random.nextInt(index + 1, NODES));
            if (group instanceof LOD lod) {
                lod.addChild(child, random.nextDouble(20), random.nextDouble(20, 80));
            } else {
                group.insertChild(random.nextInt(group.getNumChildren() + 1), child);
            }
        }
    }

    private Matrix4d matrix() {
        Matrix4d matrix = new Matrix4d().translation(vector(5)).rotateX(random.nextDouble(3));
        return random.nextBoolean() ? matrix : matrix.scale(1, random.nextDouble(0.5, 1), 1);
    }

    private Vector3d vector(double reach) {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).mul(reach);
    }
}
