package dev.lucerna.light;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.PlacedLight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How one viewer lights its scene with dynamic lights, and which it had in its last frame. Use it between frames. */
public final class Lighting {
    private final List<PlacedLight> sceneLights = new ArrayList<>();
    private final List<PlacedLight> sceneLightsView = Collections.unmodifiableList(sceneLights);
    private final DriverLights driverLights = new DriverLights();
    private LightManager manager = new StrongestLightManager();

    public LightManager getManager() {
        return manager;
    }

    /** Replaces the manager, at first a {@link StrongestLightManager}. A manager serves one viewer. */
    public void setManager(LightManager value) {
        manager = requireNonNull(value, "manager");
    }

    /** Returns the visible dynamic lights of the viewer's camera in the order of the graph, as a live view. */
    public List<PlacedLight> getSceneLights() {
        return sceneLightsView;
    }

    /** Returns the driver's list for the viewer's camera, switched as the last drawable left it. */
    public DriverLights getDriverLights() {
        return driverLights;
    }

    /** Takes note of what a frame has registered. The renderer calls it. */
    public void register(List<PlacedLight> lights) {
        sceneLights.clear();
        for (int i = 0; i < lights.size(); i++) {
            sceneLights.add(lights.get(i));
        }
    }
}
