package dev.lucerna.viewer.swing;

import static dev.lucerna.testing.Desktop.await;
import static dev.lucerna.testing.Desktop.xdotool;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.math.RowMajor;
import dev.lucerna.pick.Hit;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.testing.Cube;
import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Picture;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.Viewer;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.WindowConstants;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Drives a panel in a real window with real input, and reads its pixels back from the screen. */
@Timeout(60)
class ViewerPanelTest {
    private final AtomicInteger frames = new AtomicInteger();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Node cube = Cube.create();
    private JFrame frame;
    private ViewerPanel panel;
    private Viewer viewer;
    private String window;
    private int scale;
    private Picture atHome;

    /** Runs tests in a JVM whose screen has another scale. */
    public static void main(String[] arguments) {
        List<Consumer<ViewerPanelTest>> tests =
                List.of(ViewerPanelTest::dragsAndTheWheelMoveTheCamera, ViewerPanelTest::aClickPicksWhatIsUnderIt);
        for (Consumer<ViewerPanelTest> test : tests) {
            var instance = new ViewerPanelTest();
            instance.open();
            assertEquals(2, instance.scale);
            test.accept(instance);
            instance.close();
        }
    }

    @BeforeEach
    void open() {
        Desktop.require();
        String title = "Panel test " + System.nanoTime();
        inSwing(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            panel = new ViewerPanel(Viewer.builder().size(200, 150));
            viewer = panel.getViewer();
            viewer.setSceneData(cube);
            viewer.getCamera().addCullCallback((node, visitor) -> {
                frames.incrementAndGet();
                visitor.traverse(node);
            });
            frame = new JFrame(title);
            frame.setUndecorated(true);
            frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
            frame.add(panel, BorderLayout.CENTER);
            frame.pack();
            frame.setVisible(true);
            scale = (int) frame.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        });
        window = Desktop.focus(title);
        atHome = expected(200, 150);
        awaitShown(atHome);
    }

    @AfterEach
    void close() {
        if (frame != null) {
            inSwing(frame::dispose);
            inSwing(() -> {});
            assertEquals(List.of(), failures);
        }
    }

    @Test
    void dragsAndTheWheelMoveTheCamera() {
        moveTo(100, 75);
        xdotool("mousedown", 1);
        moveTo(190, 75);
        xdotool("mouseup", 1);
        await(() -> shown().middle() == Cube.LEFT);
        await(panel::isFocusOwner);
        xdotool("key", "space");
        awaitShown(atHome);
        xdotool("click", 4);
        await(() -> shown().drawn() > 1.2 * atHome.drawn());
    }

    @Test
    void aClickPicksWhatIsUnderIt() {
        var hit = new CompletableFuture<Hit>();
        inSwing(() -> viewer.on(Event.Clicked.class, click -> viewer.pick(click).ifPresent(hit::complete)));
        moveTo(125, 45);
        xdotool("click", 1);
        await(hit::isDone);
        Camera camera = viewer.getCamera();
        Vector3d onScreen = RowMajor.product(camera.getViewMatrix(), camera.getProjectionMatrix())
                .transformProject(hit.join().point(), new Vector3d());
        assertEquals(0, Math.hypot(onScreen.x - 0.25, onScreen.y - 0.4), 1e-9);
    }

    @Test
    void itFollowsAResizeEvenThroughNothing() {
        xdotool("windowsize", window, 400, 150);
        await(() -> panel.getWidth() == 400);
        await(() -> shown().crop(100, 0, 200, 150).isSameAs(atHome));
        for (var size : List.of(new Dimension(0, 0), new Dimension(200, 0), new Dimension(200, 150))) {
            inSwing(() -> {
                panel.setSize(size);
                panel.paintComponent(panel.getGraphics());
            });
        }
        awaitShown(atHome);
    }

    @Test
    void outOfItsWindowItHoldsNoContextButRunsPostsAndItComesBack() {
        inSwing(() -> frame.remove(panel));
        CompletableFuture.runAsync(() -> {}, viewer::post).join();
        inSwing(() -> assertEquals(0, viewer.getStatistics().getGlObjects()));
        inSwing(() -> {
            frame.getContentPane().paint(frame.getContentPane().getGraphics());
            frame.add(panel);
            frame.revalidate();
            frame.repaint();
        });
        awaitShown(atHome);
        Desktop.pressCloseButton(window);
        await(() -> !frame.isDisplayable() && viewer.getStatistics().getGlObjects() == 0);
    }

    @Test
    void aMenuStaysOverAnAnimation() {
        inSwing(() -> {
            var patch = new JPanel();
            patch.setBackground(Color.YELLOW);
            patch.setPreferredSize(new Dimension(40, 40));
            var menu = new JPopupMenu();
            menu.add(patch);
            menu.show(panel, 80, 55);
            cube.addUpdateCallback(NodeCallback.timed(time -> {}));
            panel.repaint();
        });
        int before = frames.get();
        await(() -> frames.get() > before + 5);
        assertEquals(0xFFFF00, shown().middle());
        assertEquals(Cube.FRONT, shown().rgb(70, 75));
    }

    @Test
    void whileIdleItDrawsNothingAndAPostShows() {
        moveTo(10, 10);
        xdotool("sleep", 0.1);
        int before = frames.get();
        xdotool("mousemove", "--window", window, 90, 70, "sleep", 0.2);
        assertEquals(before, frames.get());
        viewer.post(() -> cube.setNodeMask(0));
        await(() -> shown().drawn() == 0);
    }

    @Test
    void aClosedViewerShowsBlack() {
        inSwing(() -> {
            viewer.close();
            panel.repaint();
        });
        moveTo(20, 20);
        await(() -> shown().count(0) == 200 * 150);
    }

    @Test
    void onAHiDpiScreenEveryPixelIsDrawnAndThePointerIsRight() throws Exception {
        inSwing(frame::dispose);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        "timeout",
                        "50",
                        java,
                        "-Dsun.java2d.uiScale=2",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, child.waitFor(), output);
    }

    private Picture expected(int width, int height) {
        try (Viewer offscreen = Viewer.offscreen(scale * width, scale * height)) {
            offscreen.setSceneData(Cube.create());
            offscreen.frame();
            return Picture.of(offscreen);
        }
    }

    private void moveTo(int x, int y) {
        xdotool("mousemove", "--window", window, scale * x, scale * y);
    }

    private Picture shown() {
        return Desktop.capture(new Rectangle(panel.getLocationOnScreen(), panel.getSize()));
    }

    private void awaitShown(Picture picture) {
        await(() -> shown().isSameAs(picture));
    }

    private static void inSwing(Runnable work) {
        CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
    }
}
