package dev.lucerna.viewer;

import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.state.Face;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a viewer does with the keys that no handler or manipulator wants. */
final class StandardKeys {
    private static final System.Logger LOG = System.getLogger(Viewer.class.getName());

    private final Viewer viewer;
    private final boolean tools;
    private boolean screenshotWanted;

    /** Made when it is first wanted, since it loads a font. */
    private @Nullable Overlay overlay;

    StandardKeys(Viewer viewer, boolean tools) {
        this.viewer = viewer;
        this.tools = tools;
    }

    /** Acts on a key that was pressed over a view. */
    void press(Key key, View view) {
        if (key == Key.SPACE) {
            view.home();
        } else if (key == Key.ESCAPE) {
            viewer.setDone(true);
        } else if (tools) {
            Tool.on(key).ifPresent(tool -> use(tool, view));
        }
    }

    void drawOverlay(SceneRenderer renderer) {
        if (overlay != null) {
            overlay.draw(renderer);
        }
    }

    /** Takes the screenshot that was asked for. Waiting for a frame makes sure that there is a picture. */
    void frameDrawn() {
        if (screenshotWanted && viewer.getWidth() > 0 && viewer.getHeight() > 0) {
            screenshotWanted = false;
            saveScreenshot();
        }
    }

    private void use(Tool tool, View view) {
        switch (tool) {
            case HELP -> overlay().toggleHelp(help(view));
            case STATISTICS -> overlay().toggleStatistics();
            case WIREFRAME -> toggleWireframe(view.getCamera().getOrCreateStateSet());
            case LIGHTING -> toggleLighting(view.getCamera().getOrCreateStateSet());
            case FULL_SCREEN -> viewer.setFullScreen(!viewer.isFullScreen());
            case SCREENSHOT -> screenshotWanted = true;
        }
    }

    private Overlay overlay() {
        if (overlay == null) {
            overlay = new Overlay(viewer);
        }
        return overlay;
    }

    private List<String> help(View view) {
        Map<Key, String> taken = view.handlers.keys();
        viewer.handlers.keys().forEach(taken::putIfAbsent);
        taken.putIfAbsent(Key.SPACE, "home view");
        taken.putIfAbsent(Key.ESCAPE, "quit");
        var lines = new ArrayList<String>();
        for (Tool tool : Tool.values()) {
            String alternative = taken.containsKey(tool.letter) ? "" : " or " + tool.letter;
            lines.add(tool.functionKey + alternative + ": " + tool.description());
        }
        taken.values().removeIf(String::isEmpty);
        taken.forEach((key, description) -> lines.add(key.name().replace("DIGIT_", "") + ": " + description));
        return lines;
    }

    private static void toggleWireframe(StateSet state) {
        if (state.getAttribute(StateAttribute.Type.POLYGON_MODE) == null) {
            state.setAttribute(new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE), StateValue.OVERRIDE);
        } else {
            state.removeAttribute(StateAttribute.Type.POLYGON_MODE);
        }
    }

    private static void toggleLighting(StateSet state) {
        boolean forcedOff = state.getMode(Mode.LIGHTING).equals(StateValue.OVERRIDE);
        state.setMode(Mode.LIGHTING, forcedOff ? StateValue.INHERIT : StateValue.OFF.with(StateValue.OVERRIDE));
    }

    private void saveScreenshot() {
        Path file = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Path.of("lucerna-" + number + ".png").toAbsolutePath())
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try {
            viewer.saveSnapshot(file);
            LOG.log(Level.INFO, "Saved " + file);
        } catch (IOException e) {
            LOG.log(Level.WARNING, e.getMessage());
        }
    }
}
