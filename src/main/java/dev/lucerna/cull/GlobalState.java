package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import org.joml.Vector4d;

/** What holds before any camera's own state, as in OSG's viewer: depth test, lighting, and the viewer's light 0. */
public final class GlobalState {
    private final StateSet stateSet = new StateSet();
    private final Light light = new Light();
    private LightingMode lightingMode = LightingMode.HEADLIGHT;

    final StatePath path = new StatePath(null, stateSet, Zone.OUTSIDE);

    GlobalState() {
        light.setAmbient(new Vector4d(0, 0, 0, 1));
        light.setSpecular(new Vector4d(1));
        var vertexColors = new Material();
        vertexColors.setColorMode(Material.ColorMode.AMBIENT_AND_DIFFUSE);
        var model = new LightModel();
        model.setAmbientIntensity(new Vector4d(0.1, 0.1, 0.1, 1));
        stateSet.setAttribute(vertexColors);
        stateSet.setAttribute(model);
        stateSet.setMode(Mode.DEPTH_TEST, StateValue.ON);
        setLightingMode(lightingMode);
    }

    /** Returns the viewer's light, which may be edited. */
    public Light getLight() {
        return light;
    }

    public LightingMode getLightingMode() {
        return lightingMode;
    }

    public void setLightingMode(LightingMode mode) {
        lightingMode = requireNonNull(mode, "mode");
        StateValue lit = StateValue.of(mode != LightingMode.NO_LIGHT);
        stateSet.setMode(Mode.LIGHTING, lit);
        stateSet.setMode(Mode.LIGHT0, lit);
    }

    void placeLight(RenderStage stage) {
        if (lightingMode != LightingMode.NO_LIGHT) {
            var frame = lightingMode == LightingMode.HEADLIGHT ? ReferenceFrame.ABSOLUTE : ReferenceFrame.RELATIVE;
            stage.lights().place(light.getLightNum(), light, frame, stage.view());
        }
    }
}
