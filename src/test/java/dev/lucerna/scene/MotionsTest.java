package dev.lucerna.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Crowd;
import dev.lucerna.testing.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A visitor that calls every callback in turn judges the one that places transforms in bulk. */
class MotionsTest {
    private final UpdateVisitor inBulk = new UpdateVisitor();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void nobodyCanTellThatTransformsArePlacedInBulk(long seed) {
        var fast = new Crowd(seed);
        var slow = new Crowd(seed);
        var inTurn = new UpdateVisitor() {};
        for (int frame = 0; frame < 60; frame++) {
            for (UpdateVisitor visitor : List.of(inBulk, inTurn)) {
                visitor.setTraversalMask(frame % 11 == 10 ? 1 : ~0);
                update((visitor == inBulk ? fast : slow).root(), visitor, frame / 7.0);
            }
            List<Matrix4d> expected = slow.matrices();
            List<Matrix4d> actual = fast.matrices();
            assertEquals(expected.size(), actual.size());
            for (int i = 0; i < expected.size(); i++) {
                assertTrue(expected.get(i).equals(actual.get(i), 1e-12), "frame " + frame + ", matrix " + i);
            }
            for (int edit = frame % 3; edit > 0; edit--) {
                fast.edit();
                slow.edit();
            }
        }
        assertEquals(slow.root().getBound().radius(), fast.root().getBound().radius(), 1e-9);
    }

    @Test
    void norThatSequencesAre() {
        Group fast = flipBooks();
        Group slow = flipBooks();
        var inTurn = new UpdateVisitor() {};
        var shown = new HashSet<List<Integer>>();
        for (int frame = 0; frame < 40; frame++) {
            for (Group root : List.of(fast, slow)) {
                update(root, root == fast ? inBulk : inTurn, frame / 7.0);
                List<Sequence> books = root.findAll(Sequence.class);
                for (int i = frame; i < books.size(); i += 17) {
                    books.get(i).setMode(Sequence.Mode.values()[(i + frame) % 4]);
                    books.get(i - frame).setNodeMask(frame % 3 == 0 ? 0 : ~0);
                }
            }
            assertEquals(values(slow), values(fast), "frame " + frame);
            shown.add(values(fast));
        }
        assertEquals(40, shown.size());
    }

    @Test
    void aSharedModelMovesOnceButItsSequenceStepsForEachPath() {
        Group mill = spinners(3);
        var book = new Sequence();
        IntStream.range(0, 1000).forEach(page -> book.addChild(new Group(), 0.001));
        book.setMode(Sequence.Mode.START);
        var sign = new Group(book);
        var root = new Group();
        IntStream.range(0, 600).forEach(i -> root.addChild(new Group(i < 300 ? mill : sign)));
        update(root, inBulk, 0);
        var heard = new ArrayList<Change>();
        listenTo(mill.getChild(0), heard);
        update(root, inBulk, 2);
        assertEquals(List.of(Change.TRANSFORM), heard);
        assertEquals(
                Math.cos(2), ((MatrixTransform) mill.getChild(0)).getMatrix().m00(), 1e-9);
        assertEquals(300, book.getValue());
    }

    @Test
    void aSubclassOfTheVisitorStillSeesEveryNode() {
        Group root = spinners(1000);
        var visited = new HashSet<Node>();
        var counter = new UpdateVisitor() {
            @Override
            public void apply(Node node) {
                visited.add(node);
                super.apply(node);
            }
        };
        update(root, counter, 0);
        assertEquals(1001, visited.size());
    }

    @Test
    void aPlacementThatIsNotFiniteIsRefusedByName() {
        Group root = spinners(1000);
        update(root, inBulk, 0);
        Node runaway = root.getChild(500);
        runaway.setName("runaway");
        var callback = (AnimationPathCallback) runaway.getUpdateCallbacks().get(0);
        callback.setPivotPoint(new Vector3d(1e300));
        callback.getAnimationPath().clear();
        callback.getAnimationPath().insert(0, new ControlPoint(new Vector3d(), new Quaterniond(), new Vector3d(1e300)));
        var failure = assertThrows(CallbackException.class, () -> update(root, inBulk, 10));
        assertTrue(failure.getMessage().contains("runaway"), failure.getMessage());
        assertTrue(((MatrixTransform) runaway).getMatrix().isFinite());
    }

    @Test
    void anEditOfAPathShowsAtOnce() {
        Group root = spinners(1000);
        var spinner = (MatrixTransform) root.getChild(7);
        var callback = (AnimationPathCallback) spinner.getUpdateCallbacks().get(0);
        callback.setPivotPoint(new Vector3d());
        update(root, inBulk, 0);
        update(root, inBulk, 0.5);
        callback.getAnimationPath().insert(0.5, new ControlPoint(new Vector3d(3)));
        callback.getAnimationPath().insert(1, new ControlPoint(new Vector3d(5)));
        update(root, inBulk, 0.75);
        assertEquals(4, spinner.getMatrix().m30());
        var other = new AnimationPath();
        other.insert(0, new ControlPoint(new Vector3d()));
        other.insert(1, new ControlPoint(new Vector3d(8)));
        callback.setAnimationPath(other);
        update(root, inBulk, 0.75);
        assertEquals(6, spinner.getMatrix().m30());
    }

    @Test
    void aWidelySharedTransformReportsOnlyTheFirstOfARunOfMoves() {
        var wheel = new MatrixTransform();
        var heard = new ArrayList<Change>();
        IntStream.range(0, 100).forEach(i -> listenTo(wheel, heard));
        for (int frame = 1; frame <= 2; frame++) {
            for (int path = 0; path < 100; path++) {
                wheel.setMatrix(new Matrix4d().rotationZ(path));
            }
            assertEquals(100 * frame, heard.size());
            NodeObserver.readMove(wheel);
        }
    }

    @Test
    void anotherThreadMayBorrowAnAnimatedNodeDuringUpdates() {
        Group root = spinners(1000);
        Node mill = root.getChild(500);
        var builder = CompletableFuture.runAsync(
                () -> IntStream.range(0, 20_000).forEach(i -> new Group(mill)), task -> new Thread(task).start());
        while (!builder.isDone()) {
            update(root, inBulk, 0);
        }
        builder.join();
        var late = (MatrixTransform) spinners(1).getChild(0);
        root.addChild(late);
        update(root, inBulk, 1);
        update(root, inBulk, 2);
        assertEquals(Math.cos(1), late.getMatrix().m00(), 1e-9);
    }

    @Test
    void steadyFramesAllocateNothing() {
        Group root = spinners(1100);
        Allocation.assertNoneInSteadyFrames(frame -> update(root, inBulk, frame / 60.0));
    }

    private static void listenTo(Node node, List<Change> heard) {
        new NodeObserver() {
            @Override
            protected void nodeChanged(Change change) {
                heard.add(change);
            }
        }.observe(node);
    }

    private static Group spinners(int count) {
        var root = new Group();
        for (int i = 0; i < count; i++) {
            var spinner = new MatrixTransform();
            spinner.addUpdateCallback(new AnimationPathCallback(new Vector3d(i), new Vector3d(0, 0, 1), 1));
            root.addChild(spinner);
        }
        return root;
    }

    private static void update(Node root, UpdateVisitor visitor, double time) {
        visitor.getFrameStamp().advance(time);
        root.accept(visitor);
    }

    private static Group flipBooks() {
        var dice = new Dice(1);
        var root = new Group();
        for (int i = 0; i < 600; i++) {
            var book = new Sequence();
            for (int page = dice.nextInt(4); page > 0; page--) {
                book.addChild(new Group(), dice.nextDouble());
            }
            book.setInterval(dice.pick(List.of(Sequence.LoopMode.values())), 0, -1);
            book.setDuration(dice.nextInt(3), dice.nextInt(4) - 1);
            book.setSync(dice.nextBoolean());
            book.setClearOnStop(dice.nextBoolean());
            book.setMode(Sequence.Mode.START);
            root.addChild(new Group(book));
        }
        return root;
    }

    private static List<Integer> values(Group root) {
        return root.findAll(Sequence.class).stream()
                .map(book -> 4 * book.getValue() + book.getMode().ordinal())
                .toList();
    }
}
