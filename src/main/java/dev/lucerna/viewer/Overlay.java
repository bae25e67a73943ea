package dev.lucerna.viewer;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.text.Text;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The help and the statistics, drawn over all views. Its units are the desktop's, from the top left with Y up. */
final class Overlay {
    static final double MARGIN = 10;
    static final double TEXT_SIZE = 13;

    private final Viewer viewer;
    private final Camera camera = new Camera();
    private final Switch panels = new Switch();
    private final StatisticsPanel statistics = new StatisticsPanel();
    private final PositionAttitudeTransform help = new PositionAttitudeTransform();
    private final Vector3d helpCorner = new Vector3d();
    private double helpWidth;

    Overlay(Viewer viewer) {
        this.viewer = viewer;
        panels.addChild(statistics.node(), false);
        panels.addChild(help, false);
        camera.addChild(panels);
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        // The scene's depths stay as they are, for whoever reads them back.
        camera.setClearMask(Set.of());
        camera.getOrCreateCullSettings().setComputeNearFar(false);
        StateSet state = camera.getOrCreateStateSet();
        state.setMode(Mode.LIGHTING, StateValue.OFF);
        state.setMode(Mode.DEPTH_TEST, StateValue.OFF);
        state.setAttributeAndModes(new BlendFunc());
    }

    /** Returns a line or block of text with its top left corner at a point. */
    static Text label(String words, double x, double y) {
        var label = new Text(words, new Vector3d(x, y, 0));
        label.setSize(TEXT_SIZE, Text.SizeMode.SCREEN);
        label.setAlignment(Text.Horizontal.LEFT, Text.Vertical.TOP);
        label.setAlwaysOnTop(true);
        return label;
    }

    /** Returns a dark sheet that hangs from the origin. */
    static Geometry backdrop(double width, double height) {
        float right = (float) width;
        float bottom = (float) -height;
        var sheet =
                new Geometry(PrimitiveMode.QUADS, new Vec3Array(0, 0, 0, 0, bottom, 0, right, bottom, 0, right, 0, 0));
        sheet.setColor(new Vector4d(0, 0, 0, 0.75));
        return sheet;
    }

    void toggleStatistics() {
        panels.setValue(0, !panels.getValue(0));
    }

    void toggleHelp(List<String> lines) {
        Text text = label(String.join("\n", lines), MARGIN, -MARGIN);
        BoxView box = text.getLayoutBox();
        helpWidth = box.max().x() * TEXT_SIZE + 2 * MARGIN;
        help.removeChildren(0, help.getNumChildren());
        help.addChild(backdrop(helpWidth, 2 * MARGIN - box.min().y() * TEXT_SIZE));
        help.addChild(text);
        panels.setValue(1, !panels.getValue(1));
    }

    /** Draws whatever is switched on. Call it when the views have been drawn. */
    void draw(SceneRenderer renderer) {
        if (!(panels.getValue(0) || panels.getValue(1)) || viewer.getWidth() == 0 || viewer.getHeight() == 0) {
            return;
        }
        double ratio = viewer.getPixelRatio();
        camera.setPixelRatio(ratio);
        camera.setViewport(new Viewport(0, 0, viewer.getWidth(), viewer.getHeight()));
        camera.setProjectionMatrixAsOrtho(0, viewer.getWidth() / ratio, -viewer.getHeight() / ratio, 0, -1, 1);
        help.setPosition(helpCorner.set(viewer.getWidth() / ratio - helpWidth, 0, 0));
        if (panels.getValue(0)) {
            statistics.add(renderer.getStatistics());
        }
        renderer.drawOverlay(camera, viewer.getFrameStamp());
    }
}
