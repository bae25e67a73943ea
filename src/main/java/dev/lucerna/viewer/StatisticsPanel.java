package dev.lucerna.viewer;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Shows a frame's counts, and the update, cull and draw times of the latest frames as stacked bars. */
final class StatisticsPanel {
    private static final List<String> PHASES = List.of("update", "cull", "draw");
    private static final List<Vector4dc> COLORS =
            List.of(new Vector4d(0.3, 0.9, 0.3, 1), new Vector4d(0.3, 0.8, 1, 1), new Vector4d(1, 0.8, 0.2, 1));
    private static final int FRAMES = 100;
    private static final double BAR_WIDTH = 2;
    private static final double GRAPH_HEIGHT = 60;
    private static final double LINE = 17;
    private static final double GRAPH_TOP = -Overlay.MARGIN - 7.5 * LINE;

    /** Milliseconds by phase and then by frame, oldest first. */
    private final double[][] history = new double[PHASES.size()][FRAMES];

    private final List<Text> times = new ArrayList<>();
    private final List<Vec3Array> bars = new ArrayList<>();
    private final Text counts = Overlay.label("", Overlay.MARGIN, -Overlay.MARGIN - PHASES.size() * LINE);
    private final Text scale = Overlay.label("", Overlay.MARGIN, GRAPH_TOP);
    private final Group node = new Group(
            Overlay.backdrop(FRAMES * BAR_WIDTH + 2 * Overlay.MARGIN, Overlay.MARGIN + GRAPH_HEIGHT - GRAPH_TOP),
            counts,
            scale);

    StatisticsPanel() {
        for (int phase = 0; phase < PHASES.size(); phase++) {
            Text time = Overlay.label("", Overlay.MARGIN, -Overlay.MARGIN - phase * LINE);
            time.setColor(COLORS.get(phase));
            times.add(time);
            bars.add(new Vec3Array(new float[FRAMES * 4 * 3]));
            var graph = new Geometry(PrimitiveMode.QUADS, bars.get(phase));
            graph.setColor(COLORS.get(phase));
            node.addChild(time);
            node.addChild(graph);
        }
    }

    Node node() {
        return node;
    }

    void add(FrameStatistics frame) {
        double[] latest = {frame.getUpdateMillis(), frame.getCullMillis(), frame.getDrawMillis()};
        for (int phase = 0; phase < latest.length; phase++) {
            System.arraycopy(history[phase], 1, history[phase], 0, FRAMES - 1);
            history[phase][FRAMES - 1] = latest[phase];
            times.get(phase).setText(String.format(Locale.ROOT, "%s %.2f ms", PHASES.get(phase), latest[phase]));
        }
        counts.setText(String.format(
                Locale.ROOT,
                "drawables %,d\ndraw calls %,d\ntriangles %,d\nlights %,d",
                frame.getDrawables(),
                frame.getDrawCalls(),
                frame.getTriangles(),
                frame.getLights()));
        plot();
    }

    private void plot() {
        // Powers of two, so that the scale seldom changes.
        long topMillis = 1;
        for (int frame = 0; frame < FRAMES; frame++) {
            while (topMillis < history[0][frame] + history[1][frame] + history[2][frame]) {
                topMillis *= 2;
            }
        }
        scale.setText(topMillis + " ms");
        for (int frame = 0; frame < FRAMES; frame++) {
            double left = Overlay.MARGIN + frame * BAR_WIDTH;
            double bottom = GRAPH_TOP - GRAPH_HEIGHT;
            for (int phase = 0; phase < PHASES.size(); phase++) {
                double top = bottom + history[phase][frame] / topMillis * GRAPH_HEIGHT;
                Vec3Array corners = bars.get(phase);
                corners.set(4 * frame, left, bottom, 0);
                corners.set(4 * frame + 1, left + BAR_WIDTH, bottom, 0);
                corners.set(4 * frame + 2, left + BAR_WIDTH, top, 0);
                corners.set(4 * frame + 3, left, top, 0);
                bottom = top;
            }
        }
    }
}
