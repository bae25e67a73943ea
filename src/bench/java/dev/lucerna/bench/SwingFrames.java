package dev.lucerna.bench;

import dev.lucerna.examples.Glider;
import dev.lucerna.examples.Osglight;
import dev.lucerna.examples.Spinner;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.viewer.Viewer;
import dev.lucerna.viewer.ViewerBuilder;
import dev.lucerna.viewer.swing.ViewerPanel;
import java.awt.EventQueue;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.JFrame;

/** Times the frames of a Swing panel beside those of a window. It needs a display of at least 1280 x 720. */
public final class SwingFrames {
    private static final int ROUNDS = 3;
    private static final int WARM_UP = 30;
    private static final int FRAMES = 60;

    private SwingFrames() {}

    public static void main(String[] arguments) {
        System.out.println("| Scene | Samples | Window, ms | Panel, ms | Ratio |");
        System.out.println("|---|---|---|---|---|");
        for (int samples : new int[] {1, 4}) {
            compare("spinner", samples, viewer -> viewer.setSceneData(Spinner.scene()));
            compare("osglight", samples, viewer -> Osglight.show(viewer, Glider.create()));
        }
    }

    private static void compare(String name, int samples, Consumer<Viewer> scene) {
        ViewerBuilder builder = Viewer.builder().size(1280, 720).samples(samples);
        double window = Double.POSITIVE_INFINITY;
        double panel = Double.POSITIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            window = Math.min(window, inWindow(builder, scene));
            panel = Math.min(panel, inPanel(builder, scene));
        }
        System.out.printf(
                Locale.ROOT, "| %s | %d | %.1f | %.1f | %.2f |%n", name, samples, window, panel, panel / window);
    }

    private static double inWindow(ViewerBuilder builder, Consumer<Viewer> scene) {
        try (Viewer viewer = builder.window("Window")) {
            scene.accept(viewer);
            var millis = new CompletableFuture<Double>();
            time(viewer, mean -> {
                viewer.setDone(true);
                millis.complete(mean);
            });
            viewer.run();
            return millis.join();
        }
    }

    private static double inPanel(ViewerBuilder builder, Consumer<Viewer> scene) {
        var millis = new CompletableFuture<Double>();
        Runnable opening = () -> {
            var panel = new ViewerPanel(builder);
            panel.setMaximumFrameRate(1e6);
            scene.accept(panel.getViewer());
            var frame = new JFrame("Panel");
            frame.add(panel);
            frame.pack();
            frame.setVisible(true);
            time(
                    panel.getViewer(),
                    mean -> EventQueue.invokeLater(() -> {
                        frame.dispose();
                        millis.complete(mean);
                    }));
        };
        CompletableFuture.runAsync(opening, EventQueue::invokeLater).join();
        return millis.join();
    }

    /** Reports the mean milliseconds from the start of one frame to that of the next, so showing it counts too. */
    private static void time(Viewer viewer, DoubleConsumer whenDone) {
        var start = new long[1];
        viewer.getCamera().addUpdateCallback(NodeCallback.timed(time -> {
            long number = viewer.getFrameStamp().getFrameNumber();
            if (number == WARM_UP) {
                start[0] = System.nanoTime();
            } else if (number == WARM_UP + FRAMES) {
                whenDone.accept((System.nanoTime() - start[0]) / 1e6 / FRAMES);
            }
        }));
    }
}
