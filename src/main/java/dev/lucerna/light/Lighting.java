package dev.lucerna.light;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Internal;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.PlacedLight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How one viewer lights its scene, and which dynamic lights it had in its last frame. Use it between frames. */
public final class Lighting {
    private final List<PlacedLight> sceneLights = new ArrayList<>();
    private final List<PlacedLight> sceneLightsView = Collections.unmodifiableList(sceneLights);
    private final DriverLights driverLights = new DriverLights();
    private final Shadows shadows = new Shadows(this);
    private final boolean perPixelAvailable;
    private LightManager manager = new StrongestLightManager();
    private Assignment assignment = Assignment.NUMBERS;
    private boolean perPixel;

    /** How dynamic lights find the surfaces that they shine on. Under each, zones and a manager's switches hold. */
    public enum Assignment {
        /** A drawable gets those that have an OpenGL number, so at most eight. */
        NUMBERS,
        /** Each pixel tries every light. This is the slow and plain judge of {@link #CLUSTERS}. */
        ALL,
        /** Each pixel tries the lights whose {@link DynamicLight#setRange range} reaches its part of the view. */
        CLUSTERS
    }

    /**
     * Settings for a pipeline that lights only vertices.
     */
    @Internal
    public Lighting() {
        this(false);
    }

    @Internal
    public Lighting(boolean perPixelAvailable) {
        this.perPixelAvailable = perPixelAvailable;
    }

    /** Returns whether the pipeline can light pixels, as all assignments but the first and shadows need. */
    public boolean isPerPixelAvailable() {
        return perPixelAvailable;
    }

    /** Returns whether light is worked out for each pixel, be it on request or because another setting needs that. */
    public boolean isPerPixel() {
        return perPixel || assignment != Assignment.NUMBERS || shadows.isEnabled();
    }

    /**
     * Sets whether light is worked out for each pixel, and not as at first for each vertex.
     *
     * @throws UnsupportedOperationException if it is turned on for the fixed pipeline
     */
    public void setPerPixel(boolean on) {
        requirePixels(on, "Per-pixel lighting");
        perPixel = on;
    }

    public Assignment getAssignment() {
        return assignment;
    }

    /**
     * Sets the assignment, at first {@link Assignment#NUMBERS}.
     *
     * @throws UnsupportedOperationException if the fixed pipeline is given any other
     */
    public void setAssignment(Assignment value) {
        requirePixels(requireNonNull(value, "assignment") != Assignment.NUMBERS, "The light assignment " + value);
        assignment = value;
    }

    /** Returns the settings of shadows, to edit. */
    public Shadows getShadows() {
        return shadows;
    }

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

    /**
     * Takes note of what a frame has registered. The renderer calls it.
     */
    @Internal
    public void register(List<PlacedLight> lights) {
        sceneLights.clear();
        for (int i = 0; i < lights.size(); i++) {
            sceneLights.add(lights.get(i));
        }
    }

    void requirePixels(boolean wanted, String feature) {
        if (wanted && !perPixelAvailable) {
            throw new UnsupportedOperationException(
                    feature + " needs the core pipeline, but this viewer has the fixed one."
                            + " Open it with Viewer.builder().pipeline(PipelineKind.CORE), or with --pipeline core.");
        }
    }
}
