package dev.lucerna.examples;

import dev.lucerna.light.Lighting;
import dev.lucerna.light.Shadows;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.Viewer;

/** The keys for what only the core pipeline can do. On the fixed one they say so. */
final class LightingKeys {
    static final String KEYS = "With --pipeline core, X: light by pixel. K: clustered lights. Z: shadows.";

    private LightingKeys() {}

    static void addTo(Viewer viewer) {
        Lighting lighting = viewer.getLighting();
        Shadows shadows = lighting.getShadows();
        onKey(viewer, Key.X, "light by pixel", () -> togglePixels(lighting));
        onKey(viewer, Key.Z, "shadows", () -> shadows.setEnabled(!shadows.isEnabled()));
        onKey(viewer, Key.K, "clustered lights", () -> {
            boolean clustered = lighting.getAssignment() == Lighting.Assignment.CLUSTERS;
            lighting.setAssignment(clustered ? Lighting.Assignment.NUMBERS : Lighting.Assignment.CLUSTERS);
        });
    }

    /** Going back to vertices ends all that needs pixels. */
    private static void togglePixels(Lighting lighting) {
        lighting.setPerPixel(!lighting.isPerPixel());
        lighting.setAssignment(Lighting.Assignment.NUMBERS);
        lighting.getShadows().setEnabled(false);
    }

    private static void onKey(Viewer viewer, Key key, String description, Runnable action) {
        viewer.onKey(key, description, () -> {
            try {
                action.run();
            } catch (UnsupportedOperationException refusal) {
                System.out.println(refusal.getMessage());
            }
        });
    }
}
