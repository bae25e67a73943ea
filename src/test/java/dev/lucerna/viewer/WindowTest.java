package dev.lucerna.viewer;

import static dev.lucerna.testing.Desktop.xdotool;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL30.GL_NO_ERROR;
import static org.lwjgl.opengl.GL30.glGetError;

import dev.lucerna.pick.Hit;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Drives a real window with real input, and reads its pixels back from the screen. */
@Timeout(60)
class WindowTest {
    private final List<Event> events = new ArrayList<>();
    private final EventHandler recorder = event -> !events.add(event);
    private Viewer viewer;
    private String window;
    private Picture atHome;

    @BeforeEach
    void open() {
        Desktop.require();
        String title = "Window test " + ProcessHandle.current().pid();
        viewer = Viewer.window(title, 200, 150);
        viewer.setSceneData(Cube.create());
        viewer.addEventHandler(recorder);
        window = Desktop.focus(title);
        moveTo(100, 75);
        atHome = shown();
    }

    @AfterEach
    void close() {
        if (viewer != null) {
            viewer.close();
        }
    }

    @Test
    void itShowsWhatAnOffscreenViewerDrawsWhileBothAreOpen() {
        try (Viewer offscreen = Viewer.builder().size(200, 150).samples(4).offscreen()) {
            offscreen.setSceneData(viewer.getSceneData());
            for (int i = 0; i < 3; i++) {
                offscreen.frame();
                shown().assertSameAs(Picture.of(offscreen));
            }
        }
        Picture.of(viewer).assertSameAs(atHome);
    }

    @Test
    void soDoesOneWithoutAntialiasingAtAnySize() {
        viewer.close();
        String title = "Plain window test " + ProcessHandle.current().pid();
        ViewerBuilder builder = Viewer.builder().size(200, 150).samples(1);
        viewer = builder.window(title);
        window = Desktop.focus(title);
        try (Viewer offscreen = builder.offscreen()) {
            for (Viewer each : List.of(viewer, offscreen)) {
                each.setSceneData(Scenes.with(Cube.create(), Scenes.texture(1, Scenes.RED)));
                each.getCamera().setViewMatrixAsLookAt(new Vector3d(2, -4, 3), new Vector3d(1), new Vector3d(0, 0, 1));
            }
            viewer.addEventHandler(recorder);
            for (int height : new int[] {170, 120}) {
                send(Event.Resized.class, "windowsize", window, 200, height);
                offscreen.resize(200, height);
                offscreen.frame();
                Picture shown = shown();
                assertTrue(shown.drawn() > 500);
                shown.assertMatches(Picture.of(offscreen), 0);
                Picture.of(viewer).assertSameAs(shown);
            }
        }
    }

    @Test
    void draggingTurnsTheSceneAndSpaceBringsItHome() {
        assertEquals(Cube.FRONT, atHome.middle());
        drag(1, 190, 75);
        assertEquals(Cube.LEFT, shown().middle());
        press("space");
        shown().assertSameAs(atHome);
        drag(1, 100, 145);
        assertEquals(Cube.TOP, shown().middle());
    }

    @Test
    void theMiddleButtonPans() {
        assertEquals(Rig.BACKGROUND, atHome.rgb(190, 10));
        drag(2, 160, 40);
        assertEquals(Cube.FRONT, shown().rgb(190, 10));
        assertEquals(Rig.BACKGROUND, shown().rgb(60, 110));
    }

    @Test
    void theWheelZoomsInAndOut() {
        send(Event.Scrolled.class, "click", 4);
        assertTrue(shown().drawn() > 1.2 * atHome.drawn());
        send(Event.Scrolled.class, "click", 5);
        shown().assertSameAs(atHome);
    }

    @Test
    void thePictureAndThePointerFollowAResize() {
        send(Event.Resized.class, "windowsize", window, 400, 150);
        assertTrue(events.contains(new Event.Resized(400, 150)));
        viewer.frame();
        shown().crop(100, 0, 200, 150).assertSameAs(atHome);
        assertEquals(Rig.BACKGROUND, shown().rgb(399, 0));

        send(Event.Resized.class, "windowsize", window, 400, 300);
        moveTo(300, 75);
        send(Event.ButtonReleased.class, "click", 1);
        assertTrue(events.contains(new Event.ButtonPressed(Event.Button.LEFT, 0.5, 0.5, false)), events::toString);
    }

    @Test
    void keysReachTheirHandlers() {
        viewer.onKey(Key.H, () -> viewer.getSceneData().setNodeMask(0));
        press("h");
        assertEquals(0, shown().drawn());
        press("7");
        assertEquals(List.of(new Event.KeyPressed(Key.DIGIT_7), new Event.KeyReleased(Key.DIGIT_7)), events);
    }

    @Test
    void escapeEndsTheRun() {
        xdotool("key", "Escape");
        viewer.run();
        assertTrue(viewer.isDone());
    }

    @Test
    void theCloseButtonEndsARunThatIsAsleep() {
        viewer.setOnDemand(true);
        Desktop.pressCloseButton(window);
        viewer.run();
        assertTrue(viewer.isDone());
    }

    @Test
    void aClickPicksAndADragDoesNot() {
        var hits = new ArrayList<Hit>();
        viewer.on(Event.Clicked.class, click -> viewer.pick(click).ifPresent(hits::add));
        send(Event.Clicked.class, "click", 1);
        drag(1, 130, 75);
        assertEquals(1, hits.size());
        assertEquals(0, hits.get(0).point().distance(0, -1, 0), 1e-9);
    }

    @Test
    void onDemandItSleepsUntilInputOrAPostWakesIt() {
        var frames = new AtomicInteger();
        viewer.getCamera().addCullCallback((node, visitor) -> {
            frames.incrementAndGet();
            visitor.traverse(node);
        });
        viewer.removeEventHandler(recorder);
        viewer.setOnDemand(true);
        var user = CompletableFuture.runAsync(() -> {
            try {
                Desktop.await(() -> frames.get() > 0);
                xdotool("mousemove", "--window", window, 90, 70, "sleep", 0.2);
                assertEquals(1, frames.get());
                xdotool("click", 4);
                Desktop.await(() -> Desktop.capture(window).drawn() > 1.2 * atHome.drawn());
                viewer.post(viewer::home);
                Desktop.await(() -> Desktop.capture(window).isSameAs(atHome));
            } finally {
                viewer.setDone(true);
            }
        });
        viewer.run();
        user.join();
    }

    @Test
    void theFullScreenKeyFillsTheScreenAndComesBack() {
        int screenWidth = Integer.parseInt(xdotool("getdisplaygeometry").split(" ")[0]);
        send(Event.Resized.class, "key", "f");
        assertTrue(viewer.isFullScreen());
        assertEquals(screenWidth, viewer.getWidth());
        viewer.setFullScreen(false);
        Desktop.await(() -> viewer.poll() && viewer.getWidth() == 200);
        viewer.frame();
        Picture.of(viewer).assertSameAs(atHome);
    }

    @Test
    void twoWindowsRunTogetherOnOneScene() {
        try (Viewer second = Viewer.window("Second window", 40, 30)) {
            second.setSceneData(viewer.getSceneData());
            viewer.setOnDemand(true);
            second.setOnDemand(true);
            second.frame();
            assertEquals(Cube.FRONT, Picture.of(second).middle());
            viewer.post(() -> viewer.getSceneData().setNodeMask(0));
            second.getCamera().addCullCallback((node, visitor) -> {
                visitor.traverse(node);
                second.setDone(true);
            });
            Viewer.runAll(viewer, second);
            assertEquals(0, Picture.of(viewer).drawn() + Picture.of(second).drawn());
        }
    }

    @Test
    void aHandlerMayCloseTheViewer() {
        viewer.onKey(Key.Q, viewer::close);
        xdotool("key", "q");
        viewer.run();
        assertThrows(IllegalStateException.class, viewer::frame);
    }

    @Test
    void itOutlivesASecondWindow() {
        try (Viewer second = Viewer.window("Second window", 40, 30)) {
            second.frame();
            assertEquals(0, Picture.of(second).drawn());
        }
        shown().assertSameAs(atHome);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Allocation.assertNoneInSteadyFrames(frame -> viewer.frame());
    }

    private void drag(int button, int x, int y) {
        moveTo(100, 75);
        send(Event.ButtonPressed.class, "mousedown", button);
        moveTo(x, y);
        send(Event.ButtonReleased.class, "mouseup", button);
    }

    /** Goes by way of another point, since X reports no move to where the pointer already is. */
    private void moveTo(int x, int y) {
        xdotool("mousemove", "--window", window, x + 1, y, "mousemove", "--window", window, x, y);
        press("F9");
    }

    private void press(String key) {
        send(Event.KeyReleased.class, "key", key);
    }

    /** Runs an xdotool command, and draws until its last event has come. */
    private void send(Class<? extends Event> last, Object... command) {
        events.clear();
        xdotool(command);
        while (events.stream().noneMatch(last::isInstance)) {
            assertFalse(Thread.currentThread().isInterrupted(), "no " + last.getSimpleName() + " came");
            viewer.frame();
        }
    }

    private Picture shown() {
        viewer.frame();
        viewer.finish();
        assertEquals(GL_NO_ERROR, glGetError());
        return Desktop.capture(window);
    }
}
