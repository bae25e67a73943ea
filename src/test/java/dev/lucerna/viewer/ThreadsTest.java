package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.CallbackException;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class ThreadsTest {
    private final Viewer viewer = Viewer.offscreen(40, 30);
    private final Node cube = Cube.create();
    private final MatrixTransform stand = Scenes.at(0, 0, 0, cube);
    private final AtomicInteger frames = new AtomicInteger();

    @BeforeEach
    void countFrames() {
        viewer.setSceneData(stand);
        viewer.getCamera().addCullCallback((node, visitor) -> {
            frames.incrementAndGet();
            visitor.traverse(node);
        });
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    private static CompletableFuture<Void> inBackground(Runnable work) {
        return CompletableFuture.runAsync(work, task -> new Thread(task, "worker").start());
    }

    private void runOnDemandWhile(Runnable work) {
        viewer.setOnDemand(true);
        var worker = inBackground(work).whenComplete((result, failure) -> viewer.setDone(true));
        viewer.run();
        worker.join();
    }

    private void duringAFrame(Runnable work) {
        NodeCallback waiting = NodeCallback.timed(time -> inBackground(work).join());
        stand.addUpdateCallback(waiting);
        viewer.frame();
        stand.removeUpdateCallback(waiting);
    }

    @Test
    void anIdleViewerParksItsThreadAndDrawsOneFrameForEachRequest() {
        Thread owner = Thread.currentThread();
        runOnDemandWhile(() -> {
            for (int expected = 1; expected < 50; expected++) {
                int least = expected;
                Desktop.await(() -> frames.get() >= least && LockSupport.getBlocker(owner) instanceof FrameLoop);
                assertEquals(expected, frames.get());
                if (expected % 2 == 0) {
                    viewer.requestRedraw();
                } else {
                    viewer.post(() -> {});
                }
            }
        });
    }

    @Test
    void onlyWhatMayChangeThePictureNeedsAFrame() {
        viewer.frame();
        viewer.dispatch(new Event.PointerMoved(0.1, 0.2));
        assertFalse(viewer.poll());
        viewer.dispatch(new Event.Scrolled(1, 0, 0));
        assertTrue(viewer.poll());

        cube.addUpdateCallback(NodeCallback.timed(time -> {}));
        viewer.frame();
        assertTrue(viewer.poll());
        viewer.setPaused(true);
        viewer.frame();
        assertFalse(viewer.poll());
    }

    @Test
    void tasksFromManyThreadsRunOnTheViewersInEachPostersOrder() {
        Thread owner = Thread.currentThread();
        var next = new int[4];
        runOnDemandWhile(() -> {
            Stream<CompletableFuture<Void>> posters = IntStream.range(0, next.length)
                    .mapToObj(poster -> inBackground(() -> IntStream.range(0, 5000)
                            .forEach(i -> viewer.post(() -> {
                                assertSame(owner, Thread.currentThread());
                                assertEquals(next[poster]++, i);
                            }))));
            posters.toList().forEach(CompletableFuture::join);
        });
        viewer.poll();
        assertArrayEquals(new int[] {5000, 5000, 5000, 5000}, next);
    }

    @Test
    void aTaskThatPostsItselfLetsFramesThroughAndOneThatFailsLosesNoOther() {
        var runs = new AtomicInteger();
        viewer.post(() -> {
            throw new ArithmeticException();
        });
        viewer.post(new Runnable() {
            @Override
            public void run() {
                runs.incrementAndGet();
                viewer.post(this);
            }
        });
        assertThrows(ArithmeticException.class, viewer::frame);
        viewer.frame();
        viewer.frame();
        assertEquals(2, runs.get());
    }

    @Test
    void anEditFromAnotherThreadDuringAFrameIsRefusedAndChangesNothing() {
        viewer.frame();
        Picture before = Picture.of(viewer);
        Geometry face = cube.findAll(Geometry.class).get(0);
        List<Runnable> edits = List.of(
                () -> stand.setMatrix(new Matrix4d().translation(1, 0, 0)),
                () -> stand.addChild(Shapes.box(5)),
                () -> stand.removeChild(cube),
                () -> cube.setNodeMask(0),
                () -> face.getColorArray().set(0, 0, 1, 1, 1),
                () -> face.getVertexArray().resize(0),
                () -> face.setPrimitiveSets(List.of()),
                () -> viewer.getCamera().setViewMatrix(new Matrix4d()));
        duringAFrame(() -> edits.forEach(edit -> {
            String message =
                    assertThrows(IllegalStateException.class, edit::run).getMessage();
            assertTrue(message.contains("'worker'") && message.contains("viewer.post"), message);
        }));
        viewer.setRetained(false);
        viewer.frame();
        Picture.of(viewer).assertSameAs(before);
    }

    @Test
    void aRunningViewerRefusesEditsEvenWhileAsleep() {
        runOnDemandWhile(() -> {
            Desktop.await(() -> frames.get() > 0);
            assertThrows(IllegalStateException.class, () -> cube.setNodeMask(0));
        });
        inBackground(() -> cube.setNodeMask(0)).join();
    }

    @Test
    void anotherThreadMayBuildADetachedGraphThatSharesAPartAndIsItselfMuchShared() {
        duringAFrame(() -> {
            var bottom = new Group();
            Group top = bottom;
            for (int level = 0; level < 16; level++) {
                top = new Group(top, top);
            }
            bottom.addChild(cube);
            assertTrue(top.contains(bottom));
        });
    }

    @Test
    void aSceneThatIsBeingDrawnIsRefusedToAViewerOfAnotherThread() {
        duringAFrame(() -> {
            try (Viewer other = Viewer.offscreen(8, 8)) {
                assertThrows(IllegalStateException.class, () -> other.setSceneData(stand));
            }
        });
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    void aSuspendedViewerGoesOnWithItsSettingsOnAnotherThread(PipelineKind pipeline) {
        Viewer moving = Viewer.builder().size(40, 30).pipeline(pipeline).offscreen();
        moving.setSceneData(Scenes.with(Scenes.field(8), Scenes.texture(1, 0x8080FF)));
        moving.getLight().setDiffuse(Scenes.color(0xFF8040));
        moving.frame();
        Picture before = Picture.of(moving);
        moving.suspend();
        assertEquals(0, moving.getStatistics().getGlObjects());
        inBackground(() -> {
                    try (moving) {
                        moving.frame();
                        Picture.of(moving).assertSameAs(before);
                    }
                })
                .join();
    }

    @ParameterizedTest
    @CsvSource({"update, FIXED", "cull, FIXED", "draw, FIXED", "draw, CORE"})
    void aFailingCallbackIsNamedByItsPathAndTheViewerGoesOn(String phase, PipelineKind pipeline) {
        Group field = Scenes.field(8);
        Geometry part = Scenes.square(2, Scenes.RED);
        field.setName("field");
        part.setName("part");
        field.addChild(Scenes.at(0, 0, 3, part));
        var failure = new ArithmeticException("no luck");
        var failures = new ArrayDeque<RuntimeException>();
        Runnable action = () -> Optional.ofNullable(failures.poll()).ifPresent(e -> {
            throw e;
        });
        switch (phase) {
            case "update" -> part.addUpdateCallback(NodeCallback.timed(time -> action.run()));
            case "cull" -> part.addCullCallback(NodeCallback.timed(time -> action.run()));
            default ->
                part.setDrawCallback((drawable, info) -> {
                    drawable.drawImplementation(info);
                    action.run();
                });
        }
        try (var rig = Rig.above(pipeline, field)) {
            Picture before = rig.frame();
            failures.add(failure);
            var thrown = assertThrows(CallbackException.class, rig.viewer()::frame);
            assertSame(failure, thrown.getCause());
            String place = "Group 'field' / MatrixTransform / Geometry 'part'";
            assertTrue(thrown.getMessage().contains(place), thrown.getMessage());
            rig.frame().assertSameAs(before);
        }
    }
}
