package dev.lucerna.draw;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.LitNode;
import dev.lucerna.light.RenderPass;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Mode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Takes a light manager through a stage, and works out which dynamic lights the next drawable gets. */
final class LightPass {
    private final Pipeline pipeline;
    private final DriverLights nestedDriver = new DriverLights();
    private final List<PlacedLight> sceneLights = new ArrayList<>();
    private final LitNode node = new LitNode();
    private final ShiningLights shining = new ShiningLights();

    /** By OpenGL number, the driver's index of the light that the next drawable gets, and of that in the pipeline. */
    private final int[] chosen = new int[Mode.LIGHTS];

    private final int[] bound = new int[Mode.LIGHTS];

    private Lighting lighting = new Lighting();
    private LightManager manager = lighting.getManager();
    private DriverLights driver = nestedDriver;

    /** Null while vertices are lit. */
    private @Nullable PixelShading pixels;

    private Lighting.Assignment assignment = Lighting.Assignment.NUMBERS;

    /** Whether a light has a range that the pipeline does not heed by itself. */
    private boolean anyRange;

    private boolean watched;
    private @Nullable Zone chosenFor;

    LightPass(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    void beginFrame(Lighting settings) {
        lighting = settings;
        manager = settings.getManager();
        pixels = settings.isPerPixel() ? pipeline.pixelShading() : null;
        assignment = settings.getAssignment();
    }

    void beginStage(RenderStage stage, boolean top) {
        driver = top ? lighting.getDriverLights() : nestedDriver;
        if (top) {
            lighting.register(stage.dynamicLights());
        }
        sceneLights.clear();
        anyRange = false;
        for (int i = 0; i < stage.dynamicLights().size(); i++) {
            sceneLights.add(stage.dynamicLights().get(i));
            anyRange |= pixels == null && sceneLights.get(i).getRange() < Double.POSITIVE_INFINITY;
        }
        Arrays.fill(chosen, DriverLights.NONE);
        Arrays.fill(bound, DriverLights.NONE);
        shining.reset(0);
        if (choosesByNumber()) {
            driver.offerAllBut(stage.lights());
        } else {
            driver.offerRoomFor(sceneLights.size());
        }
        manager.onPreRender(sceneLights, driver);
    }

    void beginPass(RenderPass pass) {
        manager.onRenderPassPreRender(pass, driver);
        if (pass == RenderPass.LIGHT) {
            driver.refill(sceneLights);
            pipeline.setDynamicLights(driver);
            shining.reset(driver.size());
            if (pixels != null) {
                pixels.begin(assignment, driver);
            }
        }
        watched = pass.compareTo(RenderPass.LIGHT) > 0 && manager.watchesNodes(driver);
        chosenFor = null;
    }

    void endPass(RenderPass pass) {
        manager.onRenderPassPostRender(pass, driver);
    }

    void endStage() {
        manager.onPostRender(driver);
        node.clear();
        shining.reset(0);
        chosenFor = null;
    }

    /**
     * Returns whether each drawable of this pass needs {@link #enter} and {@link #leave}, or only {@link #enterZone}.
     */
    boolean isPerNode() {
        return watched || anyRange;
    }

    /** Returns whether each instance is to bring its {@link #chosen} lights, where others have them bound. */
    boolean goWithInstances() {
        return isPerNode() && choosesByNumber();
    }

    /** Chooses the lights for any number of drawables. */
    void enterZone(Zone zone) {
        if (zone != chosenFor) {
            choose(zone, false);
            chosenFor = zone;
        }
    }

    /** Chooses the lights for one drawable. */
    void enter(Drawable drawable, Zone zone, Matrix4dc modelView) {
        node.set(drawable, zone, modelView);
        if (watched) {
            manager.onNodePreRender(node, driver);
        }
        choose(zone, anyRange);
    }

    void leave() {
        if (watched) {
            manager.onNodePostRender(node, driver);
        }
    }

    /** Returns the driver's index of the light chosen for a number, or {@link DriverLights#NONE}. */
    int chosen(int number) {
        return chosen[number];
    }

    /** Returns whether the pipeline has the chosen lights. */
    boolean isBound() {
        return driver.size() == 0 || (Arrays.equals(chosen, bound) && shining.isSent());
    }

    /** Gives the pipeline the chosen lights. What was gathered under the others must have been drawn. */
    void bind() {
        if (pixels == null) {
            for (int number = 0; number < Mode.LIGHTS; number++) {
                bind(number, chosen[number]);
            }
        } else if (choosesByNumber()) {
            System.arraycopy(chosen, 0, bound, 0, Mode.LIGHTS);
            pixels.setChosen(chosen);
        } else {
            shining.sendTo(pixels);
        }
    }

    /** Makes way for instances that bring their own lights. A lit pixel then ignores the pipeline's anyway. */
    void unbind() {
        for (int number = 0; number < Mode.LIGHTS && pixels == null; number++) {
            bind(number, DriverLights.NONE);
        }
    }

    private boolean choosesByNumber() {
        return assignment == Lighting.Assignment.NUMBERS;
    }

    private void bind(int number, int index) {
        if (index != bound[number]) {
            bound[number] = index;
            pipeline.setLight(
                    number,
                    index == DriverLights.NONE ? null : driver.get(index).getEyeLight());
        }
    }

    private void choose(Zone zone, boolean byRange) {
        if (!choosesByNumber()) {
            shining.choose(driver, zone);
            return;
        }
        for (int number = 0; number < Mode.LIGHTS; number++) {
            int index = driver.indexOf(number);
            PlacedLight light = index == DriverLights.NONE ? null : driver.get(index);
            boolean reaches = light != null
                    && zone.isWithin(light.getZone())
                    && (!byRange || light.isInRange(node.getEyeCenter(), node.getRadius()));
            chosen[number] = reaches ? index : DriverLights.NONE;
        }
    }
}
