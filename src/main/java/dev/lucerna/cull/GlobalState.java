package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Uniform;
import org.joml.Vector4d;

/** What holds before any camera's own state, as in OSG's viewer: depth test, lighting, and the viewer's light 0. */
public final class GlobalState {
    private static final String RECEIVES_SHADOWS = "lucerna_ReceivesShadows";

    /** Marks what the receive mask leaves out. Being state, it keeps that apart from the rest in any batch. */
    static final StateSet UNSHADOWED = unshadowed();

    private final StateSet stateSet = new StateSet();
    private final Light light = new Light();
    private LightingMode lightingMode = LightingMode.HEADLIGHT;

    StatePath path = new StatePath(null, stateSet, Zone.OUTSIDE, ~0);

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

    /** Returns whether shadows fall on what is drawn under a state. */
    public static boolean receivesShadows(State state) {
        return state.getUniform(RECEIVES_SHADOWS) == null;
    }

    /** Starts new paths if the mask is another, and returns whether it is. */
    boolean setReceiveMask(int mask) {
        boolean changed = mask != path.receiveMask;
        if (changed) {
            path = new StatePath(null, stateSet, Zone.OUTSIDE, mask);
        }
        return changed;
    }

    void placeLight(RenderStage stage) {
        if (lightingMode != LightingMode.NO_LIGHT) {
            var frame = lightingMode == LightingMode.HEADLIGHT ? ReferenceFrame.ABSOLUTE : ReferenceFrame.RELATIVE;
            stage.lights().place(light.getLightNum(), light, frame, stage.view());
        }
    }

    private static StateSet unshadowed() {
        var set = new StateSet();
        set.addUniform(new Uniform(RECEIVES_SHADOWS, false));
        return set;
    }
}
