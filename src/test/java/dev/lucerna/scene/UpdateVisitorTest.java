package dev.lucerna.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Allocation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class UpdateVisitorTest {
    private final List<String> calls = new ArrayList<>();
    private final UpdateVisitor visitor = new UpdateVisitor();

    @Test
    void callbacksRunInOrderAroundTheChildrenOnceForEachPath() {
        Node leaf = noting("leaf");
        var root = new Group(leaf, new Group(leaf));
        root.addUpdateCallback((node, each) -> {
            calls.add("before");
            each.traverse(node);
            calls.add("after");
        });
        root.addUpdateCallback(note("second"));
        assertEquals(List.of("before", "second", "leaf", "leaf", "after"), update(root));
    }

    @Test
    void aCallbackThatDoesNotTraverseStopsLaterOnesAndTheSubtree() {
        var stopped = new Group(noting("child"));
        stopped.addUpdateCallback((node, each) -> calls.add("stop"));
        stopped.addUpdateCallback(note("later"));
        assertEquals(List.of("stop", "sibling"), update(new Group(stopped, noting("sibling"))));
    }

    @Test
    void aMaskStopsUpdatesButASwitchDoesNot() {
        Node masked = noting("masked");
        masked.setNodeMask(0);
        var root = new Switch();
        root.addChild(masked);
        root.addChild(noting("off"), false);
        assertEquals(List.of("off"), update(root));
    }

    @Test
    void onlySubtreesThatHoldCallbacksAreEntered() {
        var leaf = new Node();
        var root = new Group(new Group(leaf) {
            @Override
            public void traverse(NodeVisitor each) {
                calls.add("entered");
                super.traverse(each);
            }
        });
        assertEquals(List.of(), update(root));
        NodeCallback callback = note("leaf");
        leaf.addUpdateCallback(callback);
        assertEquals(List.of("entered", "leaf"), update(root));
        leaf.removeUpdateCallback(callback);
        assertEquals(List.of(), update(root));
    }

    @Test
    void aNodeMayReplaceItselfWithoutASiblingMissingItsTurn() {
        var leaving = new Node();
        var root = new Group(leaving, noting("sibling"));
        leaving.addUpdateCallback((node, each) -> {
            root.removeChild(node);
            root.addChild(noting("new"));
        });
        assertEquals(List.of("sibling"), update(root));
        assertEquals(List.of("sibling", "new"), update(root));
    }

    @Test
    void aVisitorCanBeUsedAgainAfterACallbackHasThrown() {
        var failing = new Node();
        failing.addUpdateCallback(new NodeCallback() {
            @Override
            public void run(Node node, NodeVisitor each) {
                node.removeUpdateCallback(this);
                throw new IllegalStateException("once");
            }
        });
        var root = new Group(failing, noting("sibling"));
        assertThrows(CallbackException.class, () -> update(root));
        assertEquals(List.of(), visitor.getNodePath().nodes());
        assertEquals(List.of("sibling"), update(root));
    }

    @Test
    void steadyFramesAllocateNothing() {
        var spin = new AnimationPathCallback(new Vector3d(1), new Vector3d(0, 0, 1), 1);
        var sequence = new Sequence();
        var billboard = new Billboard();
        billboard.addDrawable(Shapes.box(1));
        var label = new AutoTransform();
        label.setAutoRotateMode(AutoTransform.AutoRotateMode.ROTATE_TO_SCREEN);
        label.setAutoScaleToScreen(true);
        var lod = new PagedLOD();
        lod.addChild(billboard, 0, 100);
        for (Transform moving : List.of(new MatrixTransform(), new PositionAttitudeTransform(), new Camera())) {
            moving.addUpdateCallback(spin);
            moving.addChild(lod);
            sequence.addChild(moving);
        }
        sequence.setMode(Sequence.Mode.START);
        Eye eye = Eye.atHeight(10);
        var matrix = new Matrix4d();
        Allocation.assertNoneInSteadyFrames(frame -> {
            visitor.getFrameStamp().advance(frame / 60.0);
            sequence.accept(visitor);
            sequence.getBound();
            sequence.accept(eye);
            billboard.computeMatrix(label.computeLocalToWorldMatrix(matrix.identity(), eye), eye.getEyeLocal(), 0);
        });
    }

    private NodeCallback note(String name) {
        return NodeCallback.timed(time -> calls.add(name));
    }

    private Node noting(String name) {
        var node = new Node();
        node.addUpdateCallback(note(name));
        return node;
    }

    private List<String> update(Node root) {
        calls.clear();
        root.accept(visitor);
        return calls;
    }
}
